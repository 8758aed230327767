import { findBrowser, whyNoBrowser } from "../browser/find.ts";
import { type Supervisor, superviseBrowser } from "../browser/supervisor.ts";
import { NO_PICTURE_STATUS } from "../install/places.ts";
import { alsaDevice, chosenOutput } from "../machine/sound-output.ts";
import { PATIENCE } from "../options.ts";
import type { Part } from "./host.ts";

/** Opens the page once it is served, and keeps its picture on the screen. */
export const openBrowser: Part = ({ events, fault, log, options, ownScreen, settings }) => {
  if (!options.browser) return;
  let supervisor: Supervisor | undefined;
  let browserPath = settings.config.browser.path;
  let pageUrl: string | undefined;
  let hasStopped = false;

  function report(code: string, detail: string): void {
    console.error(detail);
    fault(code, detail);
  }

  function soundDevice(): string | undefined {
    const output = chosenOutput(options.data);
    return output === null ? undefined : alsaDevice(output);
  }

  function giveUp(): void {
    const hasSystemd = Boolean(process.env.NOTIFY_SOCKET);
    const next = hasSystemd ? "systemd will start the cabinet again" : "They will all be tried again";
    report("picture-failed", `No way of drawing gave a picture. ${next}.`);
    if (!hasSystemd) return;
    process.exitCode = NO_PICTURE_STATUS;
    events.emit("quit");
  }

  function open(url: string): void {
    pageUrl = url;
    const started = superviseBrowser({
      ...options,
      url: ownScreen.address(url),
      browserPath,
      get acceptsSoftware(): boolean {
        return settings.config.display.renderer === "webgpu";
      },
      soundDevice,
      patience: PATIENCE,
      log,
      onFault: report,
      onClosed: () => events.emit("quit"),
      onGiveUp: giveUp,
    });
    if (typeof started !== "string") {
      supervisor = started;
      events.emit("supervisor", started);
      return;
    }
    console.log(`${started}\nOpen ${url} in a browser to play.`);
    if (options.kiosk) fault("no-browser", started);
  }

  /** A browser that works is never given up for a name that is no program. */
  async function followPath(): Promise<void> {
    const { path } = settings.config.browser;
    if (path === browserPath || pageUrl === undefined) return;
    const before = findBrowser(browserPath);
    browserPath = path;
    const program = findBrowser(path);
    if (program === null) return report("no-browser", whyNoBrowser(path));
    if (program === before && supervisor !== undefined) return;
    await supervisor?.stop();
    if (!hasStopped && path === browserPath) open(pageUrl);
  }

  events.once("listening", open);
  events.on("config", () => {
    if (supervisor === undefined) void followPath();
  });
  events.on("page", () => supervisor?.connected());
  events.on("heartbeat", (beat) => {
    supervisor?.heartbeat(beat);
    if (beat.isIdle) void followPath();
  });
  return () => {
    hasStopped = true;
    return supervisor?.stop();
  };
};
