import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { starterConfig } from "../../src/config/starter.ts";
import { BadInput } from "../bad-input.ts";
import { loadConfigFile } from "../config-file.ts";
import { writeAtomically } from "../files.ts";
import { findProgram } from "../programs.ts";
import {
  CACHE_FOLDER,
  COMMAND,
  CONFIG_FILE,
  CONFIG_FOLDER,
  CURRENT,
  FIRST_BOOT_NAME,
  PREVIOUS,
  PROGRAM_FOLDER,
  UNIT,
  UNIT_FILE,
} from "./places.ts";
import { copyRelease, releaseName, type Source } from "./release.ts";
import { command, execute, isThere, link, remove, type Step, targetOf, write } from "./steps.ts";
import { SYSTEM_FILES, USERS_FILE } from "./system-files.ts";

// `root` is "/" for this machine. Under any other, no step acts on the running system.
// No plan names the data folder: systemd makes it, and nothing here can touch the books.

const AT_BOOT = `/etc/systemd/system/multi-user.target.wants/${UNIT}`;

function onThisMachine(root: string, ...steps: Step[]): Step[] {
  return root === "/" ? steps : [];
}

function addRelease(source: Source, release: string): Step[] {
  if (existsSync(release)) return [];
  function finish(draft: string): void {
    execute("chmod", "-R", "a+rX,go-w", draft);
    // A power cut must not leave `current` leading to empty files.
    execute("sync", "--file-system", draft);
  }
  return [{ says: `Copy Stackade and Node to ${release}`, run: () => copyRelease(source, release, finish) }];
}

/** Makes `release` current, keeps the one that was, and drops any older. */
function switchTo(root: string, release: string): Step[] {
  const outgoing = targetOf(join(root, CURRENT));
  if (outgoing === release) return [];
  const folder = dirname(release);
  const releases = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [
    ...(outgoing === null ? [] : link(join(root, PREVIOUS), outgoing)),
    ...link(join(root, CURRENT), release),
    ...releases.filter((other) => ![release, `${release}.copying`, outgoing].includes(other)).flatMap(remove),
  ];
}

// A unit suits only its own release: the first release's ran the host inside cage, and later ones run cage from the host.

/** Leaves the unit with the release that is on its way out, for a rollback. */
function keepUnit(root: string): Step[] {
  const [outgoing, unit] = [targetOf(join(root, CURRENT)), join(root, UNIT_FILE)];
  if (outgoing === null || !existsSync(outgoing) || !existsSync(unit) || existsSync(join(outgoing, UNIT))) return [];
  return write(outgoing, { path: UNIT, purpose: "its unit, for a rollback", text: readFileSync(unit, "utf8") });
}

function restoreUnit(root: string, release: string): Step[] {
  const kept = join(release, UNIT);
  if (!existsSync(kept)) return [];
  return write(root, { path: UNIT_FILE, purpose: "that release's unit", text: readFileSync(kept, "utf8") });
}

function addConfig(root: string): Step[] {
  const file = join(root, CONFIG_FILE);
  if (isThere(file)) {
    // An update must not bring in a release that refuses the cabinet's settings.
    loadConfigFile(file);
    return [];
  }
  function run(): void {
    mkdirSync(dirname(file), { recursive: true });
    // It may come to hold the service PIN and the venue's password.
    writeAtomically(file, Buffer.from(starterConfig(`file://${CURRENT}/docs`)), 0o640);
  }
  const firstBoot = {
    path: join(CONFIG_FOLDER, FIRST_BOOT_NAME),
    purpose: "it starts by asking its questions",
    text: "{}\n",
  };
  return [...write(root, firstBoot), { says: `Write ${file}: the settings`, run }];
}

function addUser(root: string): Step[] {
  if (root === "/") return [command("systemd-sysusers", USERS_FILE.path)];
  const can = process.getuid?.() === 0 && findProgram("systemd-sysusers") !== null;
  return can ? [command("systemd-sysusers", `--root=${root}`, "stackade.conf")] : [];
}

export function installPlan(root: string, source: Source): Step[] {
  const at = (path: string): string => join(root, path);
  const release = at(join(PROGRAM_FOLDER, "releases", releaseName(source)));
  const changes = [
    ...addRelease(source, release),
    ...(targetOf(at(CURRENT)) === release ? [] : keepUnit(root)),
    ...SYSTEM_FILES.flatMap((file) => write(root, file)),
    ...addConfig(root),
    ...switchTo(root, release),
    // One that is there already may be npm's.
    ...(isThere(at(COMMAND)) ? [] : link(at(COMMAND), at(`${CURRENT}/stackade`))),
    ...link(at(AT_BOOT), at(UNIT_FILE)),
  ];
  // These are harmless to repeat, and finish an install that was cut short.
  return [
    ...changes,
    ...addUser(root),
    ...onThisMachine(root, command("systemctl", "daemon-reload"), command("udevadm", "control", "--reload")),
    ...onThisMachine(root, command("udevadm", "trigger", "--subsystem-match=leds")),
    ...(changes.length > 0 ? onThisMachine(root, command("systemctl", "try-restart", "--no-block", UNIT)) : []),
  ];
}

export function rollbackPlan(root: string): Step[] {
  const previous = targetOf(join(root, PREVIOUS));
  if (previous === null || !existsSync(previous)) {
    throw new BadInput(`There is no earlier release to go back to: ${join(root, PREVIOUS)} leads nowhere.`);
  }
  const restart = [command("systemctl", "daemon-reload"), command("systemctl", "try-restart", "--no-block", UNIT)];
  const unit = [...keepUnit(root), ...restoreUnit(root, previous)];
  return [...unit, ...switchTo(root, previous), ...onThisMachine(root, ...restart)];
}

export function uninstallPlan(root: string): Step[] {
  const at = (path: string): string => join(root, path);
  const ours = targetOf(at(COMMAND)) === at(`${CURRENT}/stackade`) ? [COMMAND] : [];
  const paths = [AT_BOOT, ...SYSTEM_FILES.map(({ path }) => path), ...ours, CACHE_FOLDER, PROGRAM_FOLDER];
  const removals = paths.map(at).flatMap(remove);
  if (!isThere(at(UNIT_FILE))) return removals;
  return [
    ...onThisMachine(root, command("systemctl", "stop", UNIT)),
    ...removals,
    ...onThisMachine(root, command("systemctl", "daemon-reload"), command("udevadm", "control", "--reload")),
  ];
}
