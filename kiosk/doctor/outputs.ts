import { execFileSync } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { hasOutputs, MAME_METER, OUTPUTS, type Output } from "../../src/config/output-names.ts";
import type { OutputSettings } from "../../src/config/sections/outputs.ts";
import { takeLock } from "../books/lock.ts";
import { USER } from "../install/places.ts";
import { findLeds, LEDS_FOLDER, type Led, lastingName, ledNamed } from "../outputs/leds.ts";
import { readMeterState } from "../outputs/meter-record.ts";
import { describeTrouble, nameOfOutput } from "../outputs/troubles.ts";
import { type Finding, failure, ok, warning } from "./finding.ts";

const CHOOSE = "Choose it again in the service menu, under LAMPS AND COILS.";

/** Root may write anything, so on an installed cabinet the question is whether its user may. */
function mayWrite({ folder }: Led, isInstalled: boolean): boolean {
  const file = join(folder, "brightness");
  try {
    if (!isInstalled) return accessSync(file, constants.W_OK) === undefined;
    const ids = (option: string): number[] =>
      String(execFileSync("id", [option, USER]))
        .split(" ")
        .map(Number);
    const { mode, uid, gid } = statSync(file);
    return (mode & (ids("-u").includes(uid) ? 0o200 : ids("-G").includes(gid) ? 0o020 : 0o002)) !== 0;
  } catch {
    return false;
  }
}

function checkLed(settings: OutputSettings, output: Output, leds: readonly Led[], isInstalled: boolean): Finding {
  const name = settings[output];
  const led = ledNamed(name, leds);
  // A lock-out that cannot be worked refuses every coin.
  const bad = output === "lockOut" && settings.lockOutLit === "accepts" ? failure : warning;
  if (led === "twins") return bad(describeTrouble(settings, output, led), CHOOSE);
  if (led === "missing") {
    const present = leds.map((other) => lastingName(other, leds)).join(", ") || "none";
    return bad(describeTrouble(settings, output, led), `Plug it in, or choose another. The LEDs here are: ${present}.`);
  }
  if (!mayWrite(led, isInstalled)) {
    const remedy = isInstalled ? "Run `sudo stackade install` again." : "Add the udev rule in docs/outputs.md.";
    return bad(describeTrouble(settings, output, "denied"), remedy);
  }
  if (name !== led.byMake && name !== led.bySocket)
    return warning(`${nameOfOutput(output)}: ${name} has a number that changes between boots.`, CHOOSE);
  return ok(`${nameOfOutput(output)}: ${led.systemName}`);
}

function isDriverRunning(data: string): boolean {
  const [file, taken] = [join(data, "outputs.lock"), new Error("taken")];
  try {
    if (existsSync(file)) takeLock(file, taken).close();
    return false;
  } catch (error) {
    return error === taken;
  }
}

async function checkPort(settings: OutputSettings, data: string): Promise<Finding> {
  const server = createServer();
  const code = await new Promise<string | undefined>((resolve) => {
    server.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code));
    server.listen(settings.mamePort, "127.0.0.1", () => server.close(() => resolve(undefined)));
  });
  const found = `${nameOfOutput("mame")}: port ${settings.mamePort}`;
  if (code === undefined) return ok(`${found} is free`);
  if (code === "EADDRINUSE" && isDriverRunning(data)) return ok(`${found} is in use, and the cabinet is running`);
  const trouble = describeTrouble(settings, "mame", code === "EADDRINUSE" ? "port-taken" : "denied");
  return warning(trouble, "Choose another port, here and in the lighting program.");
}

function checkMeter({ meter, mame }: OutputSettings, data: string): Finding[] {
  const state = meter === "" ? null : readMeterState(data);
  const owed = typeof state === "object" ? (state?.owed ?? 0) : 0;
  if (meter === MAME_METER && !mame)
    return [warning("The coin meter is on MAME's network output, which is off.", "Set outputs.mame to true.")];
  return owed > 0
    ? [warning(`The coin meter is owed pulses: ${owed}.`, "The meter gets its pulses once it can be worked.")]
    : [];
}

export async function checkOutputs(
  settings: OutputSettings,
  data: string,
  isInstalled: boolean,
  root = LEDS_FOLDER,
): Promise<Finding> {
  const leds = await findLeds([], root);
  if (!hasOutputs(settings)) return ok(`None set. LEDs to choose from: ${leds.length}`);
  const onLeds = OUTPUTS.filter((output) => settings[output] !== "" && settings[output] !== MAME_METER);
  const findings = [
    ...onLeds.map((output) => checkLed(settings, output, leds, isInstalled)),
    ...checkMeter(settings, data),
    ...(settings.mame ? [await checkPort(settings, data)] : []),
  ];
  const found = findings.map(({ found }) => found).join("\n");
  const remedies = [...new Set(findings.flatMap(({ remedy }) => remedy ?? []))].join(" ");
  if (findings.some(({ verdict }) => verdict === "failure")) return failure(found, remedies);
  return remedies === "" ? ok(found) : warning(found, remedies);
}
