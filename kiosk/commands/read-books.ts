import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput } from "../bad-input.ts";
import { booksFile, openForReading } from "../books/open.ts";
import { checkNotRolledBack } from "../books/rollback.ts";
import { describeDiskError, isDamage, type Store, whyNoSqlite } from "../books/store.ts";

/** Reads a data folder's books for a command, whether or not the cabinet is running. Throws `BadInput` if it cannot. */
export function readBooks<Result>(data: string, query: (store: Store) => Result): Result {
  const file = booksFile(resolve(data));
  if (!existsSync(file)) throw new BadInput(`There are no books at ${file}. Give the cabinet's data folder as --data.`);
  const noSqlite = whyNoSqlite();
  if (noSqlite !== null) throw new BadInput(`${file} cannot be read, because SQLite cannot be loaded: ${noSqlite}`);
  let store: Store | undefined;
  try {
    store = openForReading(file);
    checkNotRolledBack(store, dirname(file));
    return query(store);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const remedy = isDamage(error) ? " Start the cabinet, and the newest good backup will take over." : "";
    throw new BadInput(`${file} cannot be read: ${describeDiskError(error)}.${remedy}`);
  } finally {
    store?.close();
  }
}
