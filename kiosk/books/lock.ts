import { codeOf, Store } from "./store.ts";

/** Long enough for a process that has just been killed to finish dying. */
const TIMEOUT_MS = 1000;

/**
 * Takes a lock until the result is closed, or throws `whenTaken` if another process has it. The system holds the lock,
 * on a file that stays empty, and drops it with the process: a power cut cannot leave it stuck.
 */
export function takeLock(file: string, whenTaken: Error): Store {
  const lock = new Store(file, { timeout: TIMEOUT_MS });
  try {
    lock.db.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    throw codeOf(error) === "SQLITE_BUSY" ? whenTaken : error;
  }
}
