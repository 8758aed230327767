import { mkdirSync } from "node:fs";
import { BadInput } from "../bad-input.ts";
import { booksFile, openForReading, openForWriting } from "./file.ts";
import { lockFolder } from "./lock.ts";
import { restore } from "./restore.ts";
import { migrate } from "./schema.ts";
import { isDamage, Store } from "./store.ts";

/** Holds a data folder's lock and its open database, through damage and a failing disk. */
export interface Keeper {
  /** Throws if the books cannot be opened for writing, and tries again at the next call. */
  writable(): Store;
  /** The books as last written, or empty ones if even that cannot be had. */
  readable(): Store;
  /** Damage was found: the next `writable` sets the file aside. */
  condemn(): void;
  close(): void;
}

function standInFor(folder: string): Store {
  try {
    return openForReading(booksFile(folder));
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const empty = new Store(":memory:");
    migrate(empty);
    return empty;
  }
}

export function keepFolder(folder: string, dayStartsAt: () => number, onRestored: (story: string) => void): Keeper {
  let lock: Store | null = null;
  let store: Store | null = null;
  let standIn: Store | null = null;
  let condemned = false;

  function closeBooks(): void {
    store?.close();
    standIn?.close();
    store = standIn = null;
  }

  function open(): Store {
    mkdirSync(folder, { recursive: true });
    lock ??= lockFolder(folder);
    // A connection made to a read-only disk would pass that state on to the next.
    if (standIn?.db.readonly) closeBooks();
    try {
      if (!condemned) return openForWriting(folder);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    condemned = false;
    const restored = restore(folder, dayStartsAt());
    onRestored(restored.story);
    return restored.store;
  }

  return {
    writable(): Store {
      store ??= open();
      standIn?.close();
      standIn = null;
      return store;
    },
    readable(): Store {
      if (store !== null) return store;
      standIn ??= standInFor(folder);
      return standIn;
    },
    condemn(): void {
      closeBooks();
      condemned = true;
    },
    close(): void {
      closeBooks();
      lock?.close();
    },
  };
}
