import { stat } from "node:fs/promises";
import { isSameValue } from "../../src/config/same-value.ts";
import type { Host, Part } from "./host.ts";

const LOOK_MS = 250;
/** A file must stand still for this many looks before it is read, and for this many before it is called broken. */
const LOOKS_TO_SETTLE = 1;
const LOOKS_TO_COMPLAIN = 8;

/**
 * Changes whenever the file does. It is asked for by name each time, which follows a link and survives a rename or a
 * folder that goes and comes back, where the system's own notices of change do not.
 */
async function stampOf(file: string): Promise<string> {
  try {
    const { ino, size, mtimeMs, ctimeMs } = await stat(file);
    return `${file} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return `${file} ${(error as NodeJS.ErrnoException).code}`;
  }
}

/** Reads the file again, and tells whatever that has changed. */
function takeEdit(host: Host, mayComplain: boolean): void {
  const { events, log, settings } = host;
  const { config, problem, warnings } = settings;
  settings.reload(mayComplain);
  if (!isSameValue(config, settings.config)) {
    log.info({ config: settings.file }, "The config file was edited");
    console.log(`${settings.file} has changed. It takes effect between games.`);
    events.emit("news", { type: "config", config: settings.forPage(), waits: true });
    events.emit("config", settings.config);
  }
  if (settings.problem !== null && settings.problem !== problem) {
    console.error(`${settings.problem}\nThe last good settings stay in use.`);
    host.fault("config", settings.problem);
  }
  for (const warning of settings.warnings) if (!warnings.includes(warning)) host.fault("prices", warning);
  if (settings.problem !== problem || !isSameValue(settings.warnings, warnings))
    events.emit("news", { type: "alerts", alerts: host.alerts() });
}

/** Takes up edits to the config file while the cabinet runs. */
export const watchConfig: Part = (host) => {
  const { events, settings } = host;
  // None at first, so that an edit made while the host was starting is not missed.
  let stamp = "";
  let stillLooks = 0;
  let timer: NodeJS.Timeout | undefined;
  let hasStopped = false;

  async function look(): Promise<void> {
    const now = await stampOf(settings.locate());
    if (hasStopped) return;
    timer = setTimeout(look, LOOK_MS);
    if (now !== stamp) [stamp, stillLooks] = [now, 0];
    else stillLooks++;
    // A file that was sound is read a second time too, since some disks keep its time only to two seconds.
    if (stillLooks !== LOOKS_TO_SETTLE && stillLooks !== LOOKS_TO_COMPLAIN) return;
    try {
      takeEdit(host, stillLooks === LOOKS_TO_COMPLAIN);
    } catch (error) {
      host.fault("host-error", `An edit to the config file could not be taken up: ${error}`);
    }
  }

  events.on("request", ({ type }) => {
    if (type === "config-in-force") events.emit("config-in-force", settings.config);
  });
  void look();
  return () => {
    hasStopped = true;
    clearTimeout(timer);
  };
};
