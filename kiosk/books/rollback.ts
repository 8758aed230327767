import { closeSync, constants, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { type Backup, listBackups } from "./backup-list.ts";
import { lastEventId } from "./ledger.ts";
import { damageError, Store, withStore } from "./store.ts";

// SQLite takes a log that is zeroed, cut short or missing for one with nothing in it, and opens the books as they were
// some time ago without a word. Only a record kept outside them can show that.

export const LAST_EVENT_NAME = "last-event";

/** Notes how far the books have come. Call it after the commit, so that it is never ahead of them. */
export function noteLastEvent(dataFolder: string, id: number): void {
  try {
    // In place and with no flush, so that it needs no room and adds no wait to a coin.
    const descriptor = openSync(join(dataFolder, LAST_EVENT_NAME), constants.O_WRONLY | constants.O_CREAT);
    try {
      writeSync(descriptor, `${String(id).padStart(15, "0")}\n`, 0);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // The newest backup is a second record.
  }
}

function notedLastEvent(dataFolder: string): number {
  try {
    return Number(/^\d{15}\n/.exec(readFileSync(join(dataFolder, LAST_EVENT_NAME), "latin1"))?.[0] ?? 0);
  } catch {
    return 0;
  }
}

/** 0 if it cannot be read. */
export function lastEventIn(backup: Backup): number {
  if (backup.kind !== "plain") return backup.lastEvent;
  try {
    return withStore(new Store(backup.file, { readonly: true }), lastEventId);
  } catch {
    return 0;
  }
}

/** The last event that a folder's books are known to have held. */
export function lastKnownEvent(dataFolder: string): number {
  const [newest] = listBackups(dataFolder);
  return Math.max(notedLastEvent(dataFolder), newest === undefined ? 0 : lastEventIn(newest));
}

/** Throws a damage error if the books have lost their newest events. */
export function checkNotRolledBack(store: Store, dataFolder: string): void {
  // In this order, because a running host may add to both meanwhile.
  const known = lastKnownEvent(dataFolder);
  const held = store.get("SELECT 1 FROM sqlite_schema WHERE name = 'events'") ? lastEventId(store) : 0;
  if (held < known) throw damageError(`it ends at event ${held}, and once held ${known}`);
}
