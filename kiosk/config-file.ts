import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { editKeepingSums } from "../src/config/edit.ts";
import { Refusal } from "../src/config/problems.ts";
import { type ConfigReading, readConfigWithWarnings } from "../src/config/read.ts";
import { type Config, makeConfig } from "../src/config/schema.ts";
import type { Change } from "../src/config/settings.ts";
import { BadInput } from "./bad-input.ts";
import { fileError, MEGABYTE, readSmallFile, writeAtomically } from "./files.ts";
import { decodeText, encodeJson } from "./text-encoding.ts";

export const CONFIG_NAME = "cabinet-config.json";
const LAST_GOOD_NAME = "last-good-config.json";
/** Names the file that the last good config came from. */
const SOURCE_NAME = "last-good-config.source";
const MOST_MEGABYTES = 1;
const BARE_CONFIG = '{\n  "version": 1\n}\n';

/** The file that was named, whether or not it exists, or else the one in the current folder, if there is one. */
export function findConfigFile(given?: string): string | null {
  return given !== undefined || existsSync(CONFIG_NAME) ? resolve(given ?? CONFIG_NAME) : null;
}

/** Does the work, and turns a `Refusal` into bad input that names the file. */
export function withFileName<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(error.inFile(path)) : error;
  }
}

function parse(path: string, bytes: Buffer): ConfigReading {
  return withFileName(path, () => readConfigWithWarnings(decodeText(bytes).text));
}

/** Throws `BadInput`, with a line for each problem. */
export function loadConfigFile(path: string): Config {
  return readConfigFile(path).config;
}

/** As `loadConfigFile`, with the warnings too. */
export function readConfigFile(path: string): ConfigReading {
  return parse(path, readSmallFile(path, MOST_MEGABYTES));
}

function keepCopy(copy: string, bytes: Buffer): void {
  try {
    if (existsSync(copy) && readFileSync(copy).equals(bytes)) return;
    mkdirSync(dirname(copy), { recursive: true });
    // It may hold the venue's password.
    writeAtomically(copy, bytes, 0o600);
  } catch {
    // A full or read-only disk must not stop a cabinet whose config is sound. The books report such a disk.
  }
}

/**
 * The config to run on: the file's, or the last good one with what is wrong as `problem`, or the defaults if there is no
 * file. Throws `BadInput` if no good one was ever seen. Each call notes a good file, so call it again after `saveSettings`.
 */
export function openConfig(path: string | null, dataDir: string): ConfigReading & { problem: string | null } {
  if (path === null) return { config: makeConfig(), warnings: [], problem: null };
  const copy = join(dataDir, LAST_GOOD_NAME);
  const source = join(dataDir, SOURCE_NAME);
  try {
    const bytes = readSmallFile(path, MOST_MEGABYTES);
    const reading = parse(path, bytes);
    keepCopy(copy, bytes);
    keepCopy(source, Buffer.from(path));
    return { ...reading, problem: null };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    try {
      // A file that has gone is a fault to ride out, but one that was never there is a mistyped name.
      if (!existsSync(path) && readFileSync(source, "utf8") !== path) throw error;
      return { ...readConfigFile(copy), problem: error.message };
    } catch {
      throw error;
    }
  }
}

/**
 * Writes changes into the file, which is made if there is none, and gives the config that it then holds.
 * Throws `BadInput` and leaves the file alone if the result would not be valid, as when the file is broken elsewhere.
 */
export function saveSettings(path: string, changes: readonly Change[]): Config {
  const before = existsSync(path) ? readSmallFile(path, MOST_MEGABYTES) : Buffer.from(BARE_CONFIG);
  const { text, encoding } = decodeText(before);
  const bytes = encodeJson(
    withFileName(path, () => editKeepingSums(text, changes)),
    encoding,
  );
  if (bytes.length > MOST_MEGABYTES * MEGABYTE)
    throw new BadInput(`${path} would pass its limit of ${MOST_MEGABYTES} MB`);
  const { config } = parse(path, bytes);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, bytes, 0o666);
  } catch (error) {
    throw fileError(path, "written", error);
  }
  return config;
}
