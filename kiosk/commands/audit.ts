import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput } from "../bad-input.ts";
import { type FullAudit, fullAuditOf } from "../books/audit.ts";
import { auditAsCsv, type CsvStyle } from "../books/audit-csv.ts";
import { auditAsText } from "../books/audit-text.ts";
import { booksFile, openForReading } from "../books/open.ts";
import { checkNotRolledBack } from "../books/rollback.ts";
import { describeDiskError, isDamage, type Store, whyNoSqlite } from "../books/store.ts";
import { letReaderLeave } from "../terminal.ts";

function readAudit(file: string): FullAudit {
  let store: Store | undefined;
  try {
    store = openForReading(file);
    checkNotRolledBack(store, dirname(file));
    return fullAuditOf(store, Date.now());
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const remedy = isDamage(error) ? " Start the cabinet, and the newest good backup will take over." : "";
    throw new BadInput(`${file} cannot be read: ${describeDiskError(error)}.${remedy}`);
  } finally {
    store?.close();
  }
}

export function audit(options: { data: string; json?: boolean; csv?: true | CsvStyle }): void {
  const file = booksFile(resolve(options.data));
  if (!existsSync(file)) throw new BadInput(`There are no books at ${file}. Give the cabinet's data folder as --data.`);
  const noSqlite = whyNoSqlite();
  if (noSqlite !== null) throw new BadInput(`${file} cannot be read, because SQLite cannot be loaded: ${noSqlite}`);
  const books = readAudit(file);
  letReaderLeave();
  if (options.csv) process.stdout.write(auditAsCsv(books, options.csv === true ? "standard" : options.csv));
  else console.log(options.json ? JSON.stringify(books, null, 2) : auditAsText(books));
}
