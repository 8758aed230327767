import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE, sizeOf } from "../files.ts";
import { backUpBeforeMigration } from "./backup.ts";
import { listBackups } from "./backup-list.ts";
import { checkNotRolledBack, lastKnownEvent } from "./rollback.ts";
import { MIGRATIONS, migrate, versionOf } from "./schema.ts";
import { checkIntegrity, codeOf, damageError, isDamage, Store } from "./store.ts";

export const BOOKS_NAME = "books.sqlite";

/** Larger books are checked whole beside each backup, and at start-up only in the tables that a welcome reads. */
const CHECKED_WHOLE = 16 * MEGABYTE;
const WELCOME_TABLES = ["runs", "marks", "wallets", "late_credits", "open_games", "game_inputs", "tallies"];
/** Only a tool outside Stackade can hold the write lock, and entries wait in memory while it does. */
const BUSY_MS = 50;

export function booksFile(folder: string): string {
  return join(folder, BOOKS_NAME);
}

/** Opens a folder's books, making or migrating them as needed. Throws if they are damaged or cannot be written. */
export function openForWriting(folder: string, migrations: readonly string[] = MIGRATIONS): Store {
  const file = booksFile(folder);
  const size = sizeOf(file);
  if (size === 0 && (listBackups(folder).length > 0 || lastKnownEvent(folder) > 0))
    throw damageError("the file is missing or empty");
  if (size > 0) checkForDamage(folder, size, migrations);
  const store = new Store(file);
  try {
    store.db.pragma("journal_mode = WAL");
    store.db.pragma("synchronous = FULL");
    store.db.pragma(`journal_size_limit = ${8 * MEGABYTE}`);
    const version = versionOf(store, migrations);
    if (version > 0 && version < migrations.length) backUpBeforeMigration(store, folder, Date.now());
    migrate(store, migrations);
    store.db.pragma(`busy_timeout = ${BUSY_MS}`);
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}

/** Looks for damage read-only, because closing a connection that can write would fold the log into the damaged file. */
function checkForDamage(folder: string, size: number, migrations: readonly string[]): void {
  const file = booksFile(folder);
  const store = new Store(file, { readonly: true });
  try {
    if (versionOf(store, migrations) < migrations.length || size <= CHECKED_WHOLE) checkIntegrity(store);
    else for (const table of WELCOME_TABLES) checkIntegrity(store, table);
    checkNotRolledBack(store, folder);
  } catch (error) {
    // A power cut in the very first start can leave a journal that only a writer may roll back.
    if (!existsSync(`${file}-journal`) || isDamage(error)) throw error;
  } finally {
    store.close();
  }
}

/** Brings the bytes of a database up to date in memory, where the disk has no say. */
function inMemory(bytes: Buffer): Store {
  // These two bytes of the header say that there is a log beside the file, which memory cannot have.
  const store = new Store(bytes.fill(1, 18, 20));
  migrate(store);
  return store;
}

/** Opens books without changing them, even those of an older release or on a disk that takes no writes. */
export function openForReading(file: string): Store {
  if (sizeOf(file) === 0) throw damageError("the file is empty");
  const store = new Store(file, { readonly: true });
  let bytes: Buffer | undefined;
  try {
    if (versionOf(store) === MIGRATIONS.length) return store;
    bytes = store.db.serialize();
  } catch (error) {
    // Even a reader makes SQLite's log and its index, if they are not there. But then the file itself is all there is.
    if (!/^SQLITE_(READONLY|CANTOPEN|IOERR|FULL)/.test(codeOf(error)) || sizeOf(`${file}-wal`) > 0) {
      store.close();
      throw error;
    }
  }
  store.close();
  return inMemory(bytes ?? readFileSync(file));
}
