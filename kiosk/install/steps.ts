import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { BadInput } from "../bad-input.ts";
import { fileError, writeAtomically } from "../files.ts";
import type { SystemFile } from "./system-files.ts";

/** One change to the machine. A plan is a list of these, so a dry run says exactly what a real one does. */
export interface Step {
  readonly says: string;
  run(): void;
}

export function execute(program: string, ...words: string[]): void {
  const { status, stderr, error } = spawnSync(program, words, { encoding: "utf8" });
  if (status !== 0) throw new BadInput(`\`${[program, ...words].join(" ")}\` failed: ${error?.message ?? stderr}`);
}

export function command(program: string, ...words: string[]): Step {
  return { says: `Run ${[program, ...words].join(" ")}`, run: () => execute(program, ...words) };
}

export function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Where a link leads, in one hop, or null if `path` is not a link. */
export function targetOf(path: string): string | null {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? resolve(dirname(path), readlinkSync(path)) : null;
}

// These give no step where there is nothing to change.

export function write(root: string, { path, purpose, text }: SystemFile): Step[] {
  const file = join(root, path);
  if (existsSync(file) && readFileSync(file, "utf8") === text) return [];
  function run(): void {
    mkdirSync(dirname(file), { recursive: true });
    writeAtomically(file, Buffer.from(text), 0o644);
  }
  return [{ says: `Write ${file}: ${purpose}`, run }];
}

/** The link is relative, so that it is right both under `--root` and once that folder is booted. */
export function link(path: string, target: string): Step[] {
  if (targetOf(path) === target) return [];
  function run(): void {
    mkdirSync(dirname(path), { recursive: true });
    rmSync(`${path}.new`, { force: true });
    symlinkSync(relative(dirname(path), target), `${path}.new`);
    renameSync(`${path}.new`, path);
  }
  return [{ says: `Link ${path} to ${target}`, run }];
}

export function remove(path: string): Step[] {
  return isThere(path) ? [{ says: `Remove ${path}`, run: () => rmSync(path, { recursive: true }) }] : [];
}

/** Says every step, and then takes them unless this is a dry run. */
export function carryOut(steps: readonly Step[], dryRun: boolean): void {
  console.log(steps.length === 0 ? "There is nothing to change." : dryRun ? "This would:" : "This will:");
  for (const { says } of steps) console.log(`  ${says}`);
  if (dryRun) return;
  // The cabinet's user must be able to read what root writes.
  process.umask(0o022);
  for (const step of steps) {
    try {
      step.run();
    } catch (error) {
      throw fileError((error as NodeJS.ErrnoException).path ?? `"${step.says}"`, "written", error);
    }
  }
}
