import { spawnSync } from "node:child_process";

/** What one check found. With a `warning` the cabinet still earns; with a `failure` it does not. */
export interface Finding {
  readonly verdict: "ok" | "warning" | "failure" | "unknown";
  readonly found: string;
  readonly remedy?: string;
}

export function ok(found: string): Finding {
  return { verdict: "ok", found };
}

export function warning(found: string, remedy: string): Finding {
  return { verdict: "warning", found, remedy };
}

export function failure(found: string, remedy: string): Finding {
  return { verdict: "failure", found, remedy };
}

export function unknown(found: string, remedy: string): Finding {
  return { verdict: "unknown", found, remedy };
}

/** What a program prints, or null if it fails. */
export function outputOf(program: string, ...words: string[]): string | null {
  const { status, stdout } = spawnSync(program, words, { encoding: "utf8", timeout: 20_000 });
  return status === 0 ? stdout.trim() : null;
}
