import { homedir } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError } from "commander";

export const DEFAULT_PORT = 7440;

/** The system's place for a user's data, so that the books outlive a checkout and `audit` finds them from anywhere. */
export function defaultDataFolder(): string {
  if (process.platform === "win32") return join(process.env.LOCALAPPDATA || homedir(), "Stackade");
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support/Stackade");
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local/share"), "stackade");
}

/** A parser for a command's option. */
export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** For a very slow machine, such as an emulated one: the host's time limits and polling intervals are this many times as long. */
export const PATIENCE = Math.max(1, Number(process.env.STACKADE_PATIENCE) || 1);
