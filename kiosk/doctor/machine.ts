import { accessSync, constants, existsSync, readdirSync, readFileSync, statfsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Config } from "../../src/config/schema.ts";
import { localTime } from "../books/calendar.ts";
import { MEGABYTE } from "../files.ts";
import { soundOutputs } from "../machine/sound-output.ts";
import { joystickSockets, placeEncoders } from "../machine/usb-sockets.ts";
import { type Finding, failure, ok, unknown, warning } from "./finding.ts";

// `root` is "/", but for the tests, which lay out a machine of their own.

const FEW_MEGABYTES = 1000;
const TOO_FEW_MEGABYTES = 100;
const TMPFS = 0x01021994;
/** The clock cannot be right if it is before this was written. */
const EARLIEST = Date.UTC(2026, 0);

function may(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

function namesIn(folder: string, pattern: RegExp): string[] {
  return may(folder, constants.R_OK) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
}

function textOf(file: string): string {
  return may(file, constants.R_OK) ? readFileSync(file, "utf8").trim() : "";
}

export function checkDevices(root: string, { controls }: Config): Finding {
  const sockets = namesIn(join(root, "dev/input/by-path"), /^(?!.*-usbv\d).*(?<!-event)-joystick$/).map(
    (name) => `/dev/input/by-path/${name}`,
  );
  const { paths } = placeEncoders(controls.pads, joystickSockets(root));
  const lost = paths.flatMap((path) => path ?? []).filter((path) => !existsSync(join(root, path)));
  if (lost.length > 0) {
    const present = sockets.length > 0 ? `, or name one of: ${sockets.join(", ")}` : "";
    return failure(`The config's ${lost.join(" and ")} is not there`, `Plug it into the same USB socket${present}.`);
  }
  const sticks = namesIn(join(root, "dev/input"), /^js\d+$/);
  if (sticks.length === 0) {
    return warning(
      "No joystick",
      "Plug in the encoder. One that acts as a keyboard, such as an I-PAC, is not listed here.",
    );
  }
  const barred = sticks.filter((stick) => !may(join(root, "dev/input", stick), constants.R_OK));
  if (barred.length > 0) return failure(`${barred.join(", ")} cannot be read`, "Add this user to the group input.");
  const names = sticks.map((stick) => textOf(join(root, "sys/class/input", stick, "device/name")) || stick);
  const found = [names.join(", "), ...sockets].join("\n");
  const hasTwins = new Set(names).size < names.length && !controls.pads.some(({ wired }) => wired);
  return hasTwins
    ? warning(found, "Identical encoders can swap sides at boot. Give their paths as controls.pads[].wired.")
    : ok(found);
}

/** `chosen` is the output that was chosen in the service menu, if one was. */
export function checkSound(root: string, chosen: string | null = null): Finding {
  const outputs = namesIn(join(root, "dev/snd"), /^pcmC\d+D\d+p$/);
  if (outputs.length === 0) {
    return warning(
      "No sound output",
      "Plug in a USB sound card, or install the firmware for this one. The game runs silent.",
    );
  }
  if (!outputs.some((output) => may(join(root, "dev/snd", output), constants.W_OK))) {
    return warning("The sound card cannot be opened", "Add this user to the group audio.");
  }
  const remedy = "Choose one in the service menu, under MACHINE.";
  if (chosen !== null) {
    const output = soundOutputs(root).find(({ id }) => id === chosen);
    return output ? ok(`${output.name} (${chosen})`) : warning(`The chosen output, ${chosen}, is not there`, remedy);
  }
  const cards = [...textOf(join(root, "proc/asound/cards")).matchAll(/^\s*(\d+) \[.*?\]: .* - (.*)$/gm)];
  const found = cards.map(([, number, name]) => `card ${number}: ${name}`).join(", ") || outputs.join(", ");
  // HDMI is seldom device 0 of card 0, which is where sound goes unless it is told otherwise.
  if (outputs.includes("pcmC0D0p") || existsSync(join(root, "etc/asound.conf"))) return ok(found);
  return warning(`${found}, but none is the default`, remedy);
}

/** `families` is what fontconfig has for Japanese, or null if it could not be asked. */
export function judgeFonts({ cabinet }: Config, families: string | null): Finding {
  const family = families?.split(/[\n,]/).find((name) => /Sans CJK JP$/.test(name)) ?? families?.split(/[\n,]/)[0];
  if (family) return ok(`${family}, for Japanese`);
  const remedy = "sudo apt install fontconfig fonts-noto-cjk";
  if (![cabinet.language, cabinet.secondLanguage].includes("ja"))
    return ok("The game's own. Japanese would need fonts-noto-cjk");
  return families === null
    ? unknown("The fonts could not be listed", remedy)
    : failure("None has Japanese, which would show as boxes", remedy);
}

export function judgeSpace(folder: string, megabytes: number, isMemory: boolean): Finding {
  const found = `${folder}: ${megabytes < 1000 ? `${megabytes} MB` : `${Math.floor(megabytes / 1000)} GB`} free`;
  if (isMemory) return failure(`${folder} is in memory, and a power cut loses it`, "Give --data a folder on a disk.");
  const remedy = "Make room, starting with `sudo apt clean`. On a full disk the books cannot be written.";
  if (megabytes < TOO_FEW_MEGABYTES) return failure(found, remedy);
  return megabytes < FEW_MEGABYTES ? warning(found, remedy) : ok(found);
}

export function checkDisk(dataFolder: string): Finding {
  let nearest = dataFolder;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (!may(`${nearest}/.`, constants.W_OK)) {
    return failure(`${nearest} cannot be written`, "Run this with sudo, or mend the folder's owner or the disk.");
  }
  const { bavail, bsize, type } = statfsSync(nearest);
  return judgeSpace(dataFolder, Math.floor((bavail * bsize) / MEGABYTE), type === TMPFS);
}

export interface Clock {
  readonly now: number;
  readonly zone: string;
  /** By a battery or by the network. */
  readonly isKept: boolean;
}

export function judgeClock({ now, zone, isKept }: Clock): Finding {
  const found = `${localTime(now)}, ${zone}`;
  if (now < EARLIEST) return failure(`${found} is in the past`, "Set it: sudo timedatectl set-time 'YYYY-MM-DD HH:MM'");
  if (!isKept) {
    return warning(
      `${found}, kept by neither a battery nor the network`,
      "Fit a clock battery, or connect it and run `sudo timedatectl set-ntp true`, or takings go under the wrong day.",
    );
  }
  if (!/^(Etc\/)?UTC$/.test(zone)) return ok(found);
  return warning(
    found,
    "The books go by local days. Set the venue's zone: sudo timedatectl set-timezone Europe/London",
  );
}
