import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";

const ROOT = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "stackade-engine-"));
const installed = join(folder, "node_modules/stackade");
const built = join(installed, "dist/node/src/engine");

function node(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const tsc = (...words) =>
  node(
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    ...words,
  );

beforeAll(() => {
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(ROOT, "package.json"), join(installed, "package.json"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  tsc("--declaration", "--rewriteRelativeImportExtensions", "--outDir", built, join(ROOT, "src/engine/index.ts"));
});

afterAll(() => rmSync(folder, { recursive: true }));

test("a program written against release 1 compiles, and prints what it printed then", () => {
  const fixture = join(import.meta.dirname, "fixtures/release-1-program");
  copyFileSync(`${fixture}.ts`, join(folder, "program.ts"));
  tsc("--noUncheckedIndexedAccess", "program.ts");
  expect(node("program.js")).toBe(readFileSync(`${fixture}.txt`, "utf8"));
});

test("every published function has a comment on each parameter", () => {
  const declarations = readdirSync(built, { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFileSync(join(built, file), "utf8"))
    .join("\n");
  const functions = Object.entries(engine).flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
  expect(functions).toContain("step");
  for (const name of functions) {
    const [before, after] = declarations.split(`export declare function ${name}(`);
    const comment = before.endsWith("*/\n") ? before.slice(before.lastIndexOf("/**")) : "";
    const parameters = after.slice(0, after.indexOf("):"));
    const named = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
    expect(named(comment, /@param (\w+) - \S/g), name).toEqual(named(parameters, /(\w+)\??:/g));
  }
});
