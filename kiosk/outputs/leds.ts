import { appendFile, constants, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

// Linux's LED files. A name from the config is only ever compared with those that are there, and never made into a path.

export const LEDS_FOLDER = process.env.STACKADE_LEDS || "/sys/class/leds";
const MOST_LEDS = 256;
/** The compositor puts out the LEDs of a keyboard as it takes it up, which would cut a meter's pulse short. */
const KEYBOARD_SETTLE_MS = 5000;

/** Linux numbers these devices as it finds them: `input3::capslock`, and `0003:054C:05C4.0001:red`. */
const INPUT_LED = /^input\d+:+(.+)$/;
const HID_LED = /^\w{4}:\w{4}:\w{4}\.\w{4,}:+(.+)$/;

export interface Led {
  readonly folder: string;
  /** Linux's name for it, until it is unplugged. */
  readonly systemName: string;
  /** The same on every boot and in any socket, and so the same for identical boards. */
  readonly byMake: string;
  /** Tells identical boards apart. */
  readonly bySocket: string;
  readonly label: string;
  readonly device: string;
  readonly mostBrightness: number;
  /** By `performance.now()`: when other programs will have finished with it. */
  readonly settledAt: number;
}

const textOf = (file: string): Promise<string> => readFile(file, "utf8").catch(() => "");

async function describe(folder: string, systemName: string): Promise<Led> {
  const facts = await textOf(join(folder, "device/uevent"));
  const fact = (key: string): string => new RegExp(`^(?:HID_)?${key}="?(.*?)"?$`, "m").exec(facts)?.[1] ?? "";
  const part = (INPUT_LED.exec(systemName) ?? HID_LED.exec(systemName))?.[1];
  const ids = (fact("PRODUCT") || fact("ID")).split(/[/:]/).slice(1, 3);
  const make = ids.map((id) => id.toLowerCase().padStart(4, "0").slice(-4)).join("-");
  const byMake = part === undefined || make === "" ? systemName : `${make}:${part}`;
  const socket = fact("PHYS").replace(/[^\w.:-]/g, "-");
  return {
    folder,
    systemName,
    byMake,
    bySocket: part === undefined || socket === "" ? systemName : `${byMake}@${socket}`,
    label: part ?? systemName,
    device: fact("NAME"),
    mostBrightness: Number(await textOf(join(folder, "max_brightness"))) || 1,
    settledAt: INPUT_LED.test(systemName) ? performance.now() + KEYBOARD_SETTLE_MS : 0,
  };
}

/** The LEDs that are there now. Those among `known` are not looked into again. */
export async function findLeds(known: readonly Led[] = [], root = LEDS_FOLDER): Promise<Led[]> {
  const names = (await readdir(root).catch(() => [])).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const found = names
    .slice(0, MOST_LEDS)
    .map((name) => known.find(({ systemName }) => systemName === name) ?? describe(join(root, name), name));
  return Promise.all(found);
}

/** The name under which to keep an LED in the config. */
export function lastingName(led: Led, all: readonly Led[]): string {
  return all.some((other) => other !== led && other.byMake === led.byMake) ? led.bySocket : led.byMake;
}

/** The LED that a name in the config means. It never guesses between two. */
export function ledNamed(name: string, all: readonly Led[]): Led | "missing" | "twins" {
  let matches = all.filter((led) => name === led.systemName || name === led.byMake || name === led.bySocket);
  // Linux's name, written in by hand, for a keyboard that has another number since.
  const part = INPUT_LED.exec(name)?.[1];
  if (matches.length === 0 && part !== undefined)
    matches = all.filter(({ systemName }) => INPUT_LED.exec(systemName)?.[1] === part);
  return matches.length > 1 ? "twins" : (matches[0] ?? "missing");
}

/** The kernel takes an append as it does any write. A plain file that stands in for an LED then keeps every edge. */
export function writeLed({ folder, mostBrightness }: Led, lit: boolean): Promise<void> {
  const flag = constants.O_WRONLY | constants.O_APPEND;
  return appendFile(join(folder, "brightness"), `${lit ? mostBrightness : 0}\n`, { flag });
}

/** Whether it is lit, or null if that cannot be read. */
export async function readLed({ folder }: Led): Promise<boolean | null> {
  const level = /(\d+)\s*$/.exec((await textOf(join(folder, "brightness"))).slice(-16))?.[1];
  return level === undefined ? null : Number(level) > 0;
}

/** Whether the kernel works it, as it does Caps Lock or a disk's light. Writing 0 ends that until the next boot. */
export async function hasTrigger({ folder }: Led): Promise<boolean> {
  return /\[(?!none\])/.test(await textOf(join(folder, "trigger")));
}
