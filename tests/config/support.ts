import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished } from "vitest";
import { Refusal } from "../../src/config/problems.ts";

export const CLI = fileURLToPath(new URL("../../dist/node/kiosk/cli.js", import.meta.url));

/** A folder with these files, for the length of one test. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "stackade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built command in a folder. */
export function stackade(folder: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** What a `Refusal` says of a file called "file". */
export function refusalOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.inFile("file");
    throw error;
  }
  return expect.unreachable("it was accepted");
}

const SLIPS = [
  ...'{}[],:"\\\n/*-.0\0',
  "//",
  "/*",
  "*/",
  "null",
  "True",
  "1e999",
  '"__proto__":',
  "[]",
  "{}",
  "\ud800",
];

/** The text with a few slips of the keyboard in it. */
export function mistyped(text: string): fc.Arbitrary<string> {
  const slip = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom("", ...SLIPS));
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((typed, [at, cut, put]) => typed.slice(0, at) + put + typed.slice(at + cut), text));
}

/** The JSON with one of its values, at any depth, exchanged for another. */
export function misvalued(json: string): fc.Arbitrary<string> {
  let values = 0;
  JSON.parse(json, () => values++);
  const other = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 30 }), fc.maxSafeInteger());
  return fc.tuple(fc.nat(values - 1), other).map(([chosen, put]) => {
    let index = 0;
    return JSON.stringify(JSON.parse(json, (_, value) => (index++ === chosen ? put : value)));
  });
}
