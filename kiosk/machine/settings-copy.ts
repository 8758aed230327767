import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, open, rename } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { editConfig } from "../../src/config/edit.ts";
import { type Path, valueAt } from "../../src/config/json-schema.ts";
import { readConfig } from "../../src/config/read.ts";
import type { Config } from "../../src/config/schema.ts";
import type { Change } from "../../src/config/settings.ts";
import { BadInput } from "../bad-input.ts";
import { CONFIG_NAME, withFileName } from "../config-file.ts";
import { MEGABYTE, readSmallFile, writeAtomically } from "../files.ts";
import { readPicture } from "../picture-file.ts";
import { decodeText } from "../text-encoding.ts";

// Copies a cabinet's settings and pictures to a USB stick, and from there to another cabinet.

const STICK_FOLDER = "stackade-settings";
/** All the files of a copy are held in memory until it is used. */
const MOST_MEGABYTES = 500;
const ZONE_NAME = "time-zone.txt";
/** The config as it was before the last copy from a stick. */
const BEFORE_NAME = "cabinet-config.before-copy.json";

/** These describe one cabinet's own wiring and programs. Another's would leave it with dead controls, or run anything. */
const OWN: readonly Path[] = [
  ["browser"],
  ["outputs"],
  ["board", "address"],
  ["cabinet", "name"],
  ["cabinet", "stations"],
  ...["keyboard", "swapSides", "pads", "stations", "coinSlots", "serviceCredit", "testSwitch"].map((key) => [
    "controls",
    key,
  ]),
];
/** These hold a password, and are never put on a stick. They are taken from one where somebody has written them in. */
const NETWORK = ["venue", "metrics"] as const;

/** Where a cabinet's settings are. */
export interface ConfigFile {
  readonly file: string;
  readonly config: Config;
}

interface Attachment {
  /** The setting that names it. */
  readonly path: Path;
  readonly name: string;
  readonly bytes: Buffer;
}

function picturesOf({ attract, branding }: Config): [Path, string][] {
  const slides = attract.slides.map((name, index): [Path, string] => [["attract", "slides", index], name]);
  return branding.logo === "" ? slides : [...slides, [["branding", "logo"], branding.logo]];
}

async function readAttachment(path: Path, configFile: string, named: string): Promise<Attachment> {
  const read =
    path[0] === "venue"
      ? { bytes: readSmallFile(resolve(dirname(configFile), named), 1) }
      : await readPicture(configFile, named);
  if ("problem" in read) throw new BadInput(`${named}: ${read.problem}.`);
  const { bytes } = read;
  // Named for its contents, so that it never replaces another file. Any stick can store such a name.
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  const plain = basename(named)
    .replace(`${hash}-`, "")
    .replace(/[^\w.-]+/g, "_")
    .slice(-60);
  return { path, name: `files/${hash}-${plain}`, bytes };
}

async function readAttachments(named: readonly [Path, string][], configFile: string): Promise<Attachment[]> {
  const attachments: Attachment[] = [];
  let total = 0;
  for (const [path, name] of named) {
    const attachment = await readAttachment(path, configFile, name);
    total += attachment.bytes.length;
    if (total > MOST_MEGABYTES * MEGABYTE) throw new BadInput(`The slides come to over ${MOST_MEGABYTES} MB in all.`);
    attachments.push(attachment);
  }
  return attachments;
}

async function writeWhole(file: string, bytes: Buffer | string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const draft = await open(`${file}.saving`, "w");
  await draft
    .writeFile(bytes)
    .then(() => draft.sync())
    .finally(() => draft.close());
  await rename(`${file}.saving`, file);
}

function renamings(attachments: readonly Attachment[]): Change[] {
  return attachments.map(({ path, name }) => ({ path, value: name }));
}

function textOf(file: string): string {
  return decodeText(readSmallFile(file, 1)).text;
}

/** Gives how many pictures went with the settings. Throws `BadInput` before it writes if any cannot be read. */
export async function copyToStick({ file, config }: ConfigFile, stick: string, zone: string): Promise<number> {
  const folder = join(stick, STICK_FOLDER);
  const pictures = await readAttachments(picturesOf(config), file);
  const leftOut = ["$schema", "browser", ...NETWORK].map((key) => ({ path: [key] }));
  const own = existsSync(file) ? textOf(file) : '{ "version": 1 }\n';
  const text = withFileName(file, () => editConfig(own, [...leftOut, ...renamings(pictures)]));
  for (const { name, bytes } of pictures) await writeWhole(join(folder, name), bytes);
  await writeWhole(join(folder, ZONE_NAME), `${zone}\n`);
  // Last, so that a stick that is pulled out early names no picture that it lacks.
  await writeWhole(join(folder, CONFIG_NAME), text);
  return pictures.length;
}

/** Settings from a stick that have passed every check, and are ready to be used. */
export interface CheckedCopy {
  /** The name of the cabinet that they came from. */
  readonly from: string;
  readonly pictures: number;
  readonly changesPin: boolean;
  readonly zone: string | null;
  /** Puts them in place of this cabinet's. The stick is no longer needed. */
  use(): Promise<void>;
}

/** Null if the stick has no settings. Throws `BadInput` if it has some that cannot be used. Changes nothing. */
export async function readFromStick(home: ConfigFile, stick: string): Promise<CheckedCopy | null> {
  const folder = resolve(stick, STICK_FOLDER);
  if (!existsSync(join(folder, CONFIG_NAME))) return null;
  const theirText = withFileName(CONFIG_NAME, () => textOf(join(folder, CONFIG_NAME)));
  const theirs = withFileName(CONFIG_NAME, () => readConfig(theirText));
  const pictures = picturesOf(theirs);
  const authority: [Path, string][] = theirs.venue?.ca ? [[["venue", "ca"], theirs.venue.ca]] : [];
  for (const [, name] of [...pictures, ...authority]) {
    if (!resolve(folder, name).startsWith(folder + sep)) throw new BadInput(`${name} is not in ${STICK_FOLDER}.`);
  }
  const attachments = await readAttachments([...pictures, ...authority], join(folder, CONFIG_NAME));
  const kept: Path[] = [
    ...OWN,
    ...(theirs.venue === undefined ? [["venue"]] : []),
    ...(theirs.metrics.address === "" ? [["metrics"]] : []),
    // With no PIN, a cabinet that has no test switch could never be serviced again.
    ...(theirs.service.pin === "" ? [["service", "pin"]] : []),
  ];
  const keeping = kept
    .map((path) => ({ path, value: valueAt(home.config, path) }))
    .filter(({ path, value }) => JSON.stringify(value) !== JSON.stringify(valueAt(theirs, path)));
  const text = withFileName(CONFIG_NAME, () => editConfig(theirText, [...keeping, ...renamings(attachments)]));
  const merged = withFileName(CONFIG_NAME, () => readConfig(text));
  return {
    from: theirs.cabinet.name,
    pictures: pictures.length,
    changesPin: merged.service.pin !== home.config.service.pin,
    zone: existsSync(join(folder, ZONE_NAME)) ? textOf(join(folder, ZONE_NAME)).trim() : null,
    async use(): Promise<void> {
      for (const { name, bytes } of attachments) await writeWhole(join(dirname(home.file), name), bytes);
      if (existsSync(home.file)) writeAtomically(join(dirname(home.file), BEFORE_NAME), readFileSync(home.file), 0o600);
      writeAtomically(home.file, Buffer.from(text), 0o640);
    },
  };
}
