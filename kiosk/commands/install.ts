import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { BadInput } from "../bad-input.ts";
import { findBrowser, isSnap, whyNoBrowser } from "../browser/find.ts";
import { loadConfigFile } from "../config-file.ts";
import { fileError } from "../files.ts";
import { missingPackages } from "../install/machine.ts";
import { CONFIG_FILE, DATA_FOLDER, USER } from "../install/places.ts";
import { installPlan, rollbackPlan, uninstallPlan } from "../install/plans.ts";
import { carryOut, type Step } from "../install/steps.ts";

export interface InstallOptions {
  readonly root?: string;
  readonly dryRun?: boolean;
  readonly rollback?: boolean;
}

function rootOf({ root = "/" }: InstallOptions): string {
  if (process.platform !== "linux") throw new BadInput("This is for Linux. For Windows, see docs/install.md.");
  // As from an unset variable in a script, which must not come to mean this machine.
  if (root === "") throw new BadInput("--root needs a folder.");
  if (!existsSync(root)) return resolve(root);
  if (!statSync(root).isDirectory()) throw new BadInput(`--root ${root} is not a folder.`);
  return realpathSync(root);
}

function whatStopsChanges(): string[] {
  return [
    ...(process.getuid?.() === 0 ? [] : ["This changes the system, so it needs sudo."]),
    ...(existsSync("/run/systemd/system") ? [] : ["This machine is not running systemd."]),
  ];
}

function whatStopsTheCabinet(): string[] {
  const missing = missingPackages();
  const setting = existsSync(CONFIG_FILE) ? loadConfigFile(CONFIG_FILE).browser.path : undefined;
  const browser = findBrowser(setting);
  return [
    ...(missing.length > 0 ? [`Packages are missing: sudo apt install ${missing.join(" ")}`] : []),
    ...(browser === null ? [whyNoBrowser(setting)] : []),
    ...(browser !== null && isSnap(browser) ? [`${browser} is a snap, which no service can run. Install Chrome.`] : []),
  ];
}

function follow(plan: () => Step[], obstacles: readonly string[], dryRun = false): void {
  if (obstacles.length > 0 && !dryRun) throw new BadInput(`Nothing was changed.\n${obstacles.join("\n")}`);
  try {
    carryOut(plan(), dryRun);
  } catch (error) {
    throw fileError((error as NodeJS.ErrnoException).path ?? "A file", "read", error);
  }
  for (const obstacle of obstacles) console.log(`But first: ${obstacle}`);
}

export function install(options: InstallOptions): void {
  const root = rootOf(options);
  if (options.rollback) {
    follow(() => rollbackPlan(root), root === "/" ? whatStopsChanges() : [], options.dryRun);
    return;
  }
  const folder = dirname(createRequire(import.meta.url).resolve("stackade/package.json"));
  const obstacles = root === "/" ? [...whatStopsChanges(), ...whatStopsTheCabinet()] : [];
  follow(() => installPlan(root, { folder, node: process.execPath }), obstacles, options.dryRun);
  if (options.dryRun) return;
  console.log(
    `Installed. The settings are in ${join(root, CONFIG_FILE)}, and the books in ${join(root, DATA_FOLDER)}.`,
  );
  if (root === "/") console.log("It starts at the next boot. Check it then with `sudo stackade doctor`.");
  else console.log(`If that system has no user ${USER} yet, run \`systemd-sysusers\` in it.`);
}

export function uninstall(options: InstallOptions): void {
  const root = rootOf(options);
  follow(() => uninstallPlan(root), root === "/" ? whatStopsChanges() : [], options.dryRun);
  console.log(`Kept: ${join(root, CONFIG_FILE)}, the books in ${join(root, DATA_FOLDER)}, and the user who owns them.`);
}
