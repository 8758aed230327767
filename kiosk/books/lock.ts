import { join } from "node:path";
import { BadInput } from "../bad-input.ts";
import { codeOf, Store } from "./store.ts";

/** Long enough for a host that has just been killed to finish dying. */
const PATIENCE_MS = 1000;

/**
 * Claims a data folder until the result is closed, or throws `BadInput` if another host has it.
 * The system holds the lock, on a file that stays empty, and drops it with the process: a power cut cannot leave it stuck.
 */
export function lockFolder(folder: string): Store {
  const lock = new Store(join(folder, "host.lock"), { timeout: PATIENCE_MS });
  try {
    lock.db.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new BadInput(
      `${folder} is in use: another Stackade is already running on it. Stop that one, or give --data.`,
    );
  }
}
