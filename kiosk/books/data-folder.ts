import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { BadInput } from "../bad-input.ts";
import { takeLock } from "./lock.ts";
import { booksFile, openForReading, openForWriting } from "./open.ts";
import { finishRestore, isRestoreNeeded, prepareRestore } from "./restore.ts";
import { checkNotRolledBack } from "./rollback.ts";
import { migrate } from "./schema.ts";
import { isDamage, Store } from "./store.ts";

/** Holds a data folder's lock and its open database, through damage and a failing disk. */
export interface DataFolder {
  /** Throws if the books cannot be opened for writing, and tries again at the next call. */
  writable(): Store;
  /** The books as last written, or empty ones if even that cannot be had. */
  readable(): Store;
  /** False while `readable` gives empty books in place of the real ones. */
  isReadable(): boolean;
  /** Damage was found: the next `writable` restores a backup. */
  markDamaged(): void;
  close(): void;
}

/** Null if the books cannot be read, or cannot be trusted. */
function tryReading(folder: string): Store | null {
  let store: Store | undefined;
  try {
    store = openForReading(booksFile(folder));
    checkNotRolledBack(store, folder);
    return store;
  } catch (error) {
    store?.close();
    if (error instanceof BadInput) throw error;
    return null;
  }
}

/** `onOpened` is called each time that the books have been opened for writing. */
export function openDataFolder(folder: string, dayStartsAt: () => number, onOpened: () => void): DataFolder {
  let lock: Store | null = null;
  let store: Store | null = null;
  let readOnly: Store | null = null;
  let empty: Store | null = null;
  let isDamaged = false;

  function closeAll(): void {
    // In this order: the last connection to close folds the log into the file, unless it is one that cannot write.
    for (const each of [store, readOnly, empty]) each?.close();
    store = readOnly = empty = null;
  }

  function open(): Store {
    mkdirSync(folder, { recursive: true });
    lock ??= takeLock(
      join(folder, "host.lock"),
      new BadInput(`${folder} is in use: another Stackade is already running on it. Stop that one, or give --data.`),
    );
    // A connection made to a read-only disk would pass that state on to the next.
    if (readOnly?.db.readonly) closeAll();
    if (finishRestore(folder)) isDamaged = false;
    try {
      if (!isDamaged && !isRestoreNeeded(folder)) return openForWriting(folder);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    isDamaged = true;
    prepareRestore(folder, dayStartsAt());
    // From here on, the disk says what is left to do.
    isDamaged = false;
    finishRestore(folder);
    return openForWriting(folder);
  }

  function readable(): Store {
    if (store === null && empty === null && !isDamaged && !isRestoreNeeded(folder)) readOnly ??= tryReading(folder);
    const books = store ?? readOnly;
    if (books !== null) return books;
    if (empty === null) {
      empty = new Store(":memory:");
      migrate(empty);
    }
    return empty;
  }

  return {
    writable(): Store {
      if (store !== null) return store;
      const opened = open();
      closeAll();
      store = opened;
      onOpened();
      return opened;
    },
    readable,
    isReadable: () => readable() !== empty,
    markDamaged(): void {
      // A reader that outlives the writer keeps the file and its log as they are, for the restore to search.
      if (store !== null) readOnly = tryReading(folder);
      closeAll();
      isDamaged = true;
    },
    close(): void {
      closeAll();
      lock?.close();
    },
  };
}
