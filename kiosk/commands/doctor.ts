import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Config, makeConfig } from "../../src/config/schema.ts";
import { BadInput } from "../bad-input.ts";
import { whyNoSqlite } from "../books/store.ts";
import { loadConfigFile } from "../config-file.ts";
import { checkBrowser } from "../doctor/browser.ts";
import { type Finding, failure, ok, unknown, warning } from "../doctor/finding.ts";
import { checkDevices, checkDisk, checkSound, judgeClock, judgeFonts } from "../doctor/machine.ts";
import { checkOutputs } from "../doctor/outputs.ts";
import { configToReportOn, missingPackages } from "../install/machine.ts";
import { UNIT, UNIT_FILE } from "../install/places.ts";
import { chosenOutput } from "../machine/sound-output.ts";
import { findProgram } from "../programs.ts";
import { printable } from "../terminal.ts";

export interface DoctorOptions {
  readonly config?: string;
  readonly data: string;
  readonly json?: boolean;
}

const IS_LINUX = process.platform === "linux";

/** What a program prints, or null if it fails. */
function outputOf(program: string, ...words: string[]): string | null {
  const { status, stdout } = spawnSync(program, words, { encoding: "utf8", timeout: 20_000 });
  return status === 0 ? stdout.trim() : null;
}

function checkConfig(file: string | null): { finding: Finding; config: Config } {
  try {
    return {
      finding: ok(file ?? "None, so the defaults"),
      config: file === null ? makeConfig() : loadConfigFile(file),
    };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return {
      finding: failure(error.message, "Mend the file, and try it with `stackade check`."),
      config: makeConfig(),
    };
  }
}

function checkBooks(): Finding {
  const why = whyNoSqlite();
  if (why === null) return ok("SQLite loads");
  return failure(`SQLite does not load, so play is free: ${why}`, "Install python3, make and g++, then run `npm ci`.");
}

function checkClock(): Finding {
  const isKept =
    !IS_LINUX ||
    existsSync("/dev/rtc0") ||
    outputOf("timedatectl", "show", "--value", "-p", "NTPSynchronized") === "yes";
  return judgeClock({ now: Date.now(), zone: Intl.DateTimeFormat().resolvedOptions().timeZone, isKept });
}

function checkService(): Finding {
  const missing = missingPackages();
  if (missing.length > 0) return failure("Packages are missing", `sudo apt install ${missing.join(" ")}`);
  if (outputOf("systemctl", "is-active", UNIT) === null) {
    return warning("Not running", "Reboot, or run `sudo systemctl start stackade`. For why: journalctl -u stackade");
  }
  if (findProgram("grim") === null) {
    return warning("Running, but a start that leaves the screen black is not noticed", "sudo apt install grim");
  }
  if (findProgram("pkaction") !== null) return ok("Running");
  return warning("Running, but the service menu cannot set the clock", "sudo apt install polkitd");
}

function linesOf([name, { verdict, found, remedy }]: [string, Finding]): string[] {
  const lines = [...found.split("\n"), ...(remedy === undefined ? [] : [`Remedy: ${remedy}`])];
  return lines.map((line, index) => (index === 0 ? name.padEnd(10) + verdict : "").padEnd(19) + printable(line));
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const { finding, config } = checkConfig(configToReportOn(options.config));
  const onlyLinux = (test: string): Finding => unknown("Checked only on Linux", `Use the service menu's ${test} test.`);
  const findings: Record<string, Finding> = {
    config: finding,
    ...(await checkBrowser(config, resolve(options.data))),
    devices: IS_LINUX ? checkDevices("/", config) : onlyLinux("input"),
    sound: IS_LINUX ? checkSound("/", chosenOutput(options.data)) : onlyLinux("sound"),
    ...(IS_LINUX ? { fonts: judgeFonts(config, outputOf("fc-list", ":lang=ja", "family")) } : {}),
    outputs: await checkOutputs(config.outputs, resolve(options.data), existsSync(UNIT_FILE)),
    disk: checkDisk(resolve(options.data)),
    books: checkBooks(),
    clock: checkClock(),
    ...(existsSync(UNIT_FILE) ? { service: checkService() } : {}),
  };
  console.log(options.json ? JSON.stringify(findings, null, 2) : Object.entries(findings).flatMap(linesOf).join("\n"));
  if (Object.values(findings).some(({ verdict }) => verdict === "failure")) process.exitCode = 1;
}
