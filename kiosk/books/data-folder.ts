import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { BadInput } from "../bad-input.ts";
import { booksFile, openForReading, openForWriting } from "./open.ts";
import { restore } from "./restore.ts";
import { migrate } from "./schema.ts";
import { codeOf, isDamage, Store } from "./store.ts";

/** Holds a data folder's lock and its open database, through damage and a failing disk. */
export interface DataFolder {
  /** Throws if the books cannot be opened for writing, and tries again at the next call. */
  writable(): Store;
  /** The books as last written, or empty ones if even that cannot be had. */
  readable(): Store;
  /** Damage was found: the next `writable` sets the file aside. */
  markDamaged(): void;
  close(): void;
}

/** Long enough for a host that has just been killed to finish dying. */
const LOCK_TIMEOUT_MS = 1000;

/**
 * Claims a data folder until the result is closed, or throws `BadInput` if another host has it.
 * The system holds the lock, on a file that stays empty, and drops it with the process: a power cut cannot leave it stuck.
 */
function lockFolder(folder: string): Store {
  const lock = new Store(join(folder, "host.lock"), { timeout: LOCK_TIMEOUT_MS });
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

function openFallback(folder: string): Store {
  try {
    return openForReading(booksFile(folder));
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const empty = new Store(":memory:");
    migrate(empty);
    return empty;
  }
}

export function openDataFolder(
  folder: string,
  dayStartsAt: () => number,
  onRestored: (summary: string) => void,
): DataFolder {
  let lock: Store | null = null;
  let store: Store | null = null;
  let fallback: Store | null = null;
  let isDamaged = false;

  function closeBooks(): void {
    store?.close();
    fallback?.close();
    store = fallback = null;
  }

  function open(): Store {
    mkdirSync(folder, { recursive: true });
    lock ??= lockFolder(folder);
    // A connection made to a read-only disk would pass that state on to the next.
    if (fallback?.db.readonly) closeBooks();
    try {
      if (!isDamaged) return openForWriting(folder);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    isDamaged = false;
    const restored = restore(folder, dayStartsAt());
    onRestored(restored.summary);
    return restored.store;
  }

  return {
    writable(): Store {
      store ??= open();
      fallback?.close();
      fallback = null;
      return store;
    },
    readable(): Store {
      if (store !== null) return store;
      fallback ??= openFallback(folder);
      return fallback;
    },
    markDamaged(): void {
      closeBooks();
      isDamaged = true;
    },
    close(): void {
      closeBooks();
      lock?.close();
    },
  };
}
