import { fullAuditOf } from "../books/audit.ts";
import { auditAsCsv, type CsvStyle } from "../books/audit-csv.ts";
import { auditAsText } from "../books/audit-text.ts";
import { letReaderLeave } from "../terminal.ts";
import { readBooks } from "./read-books.ts";

export function audit(options: { data: string; json?: boolean; csv?: true | CsvStyle }): void {
  const books = readBooks(options.data, (store) => fullAuditOf(store, Date.now()));
  letReaderLeave();
  if (options.csv) process.stdout.write(auditAsCsv(books, options.csv === true ? "standard" : options.csv));
  else console.log(options.json ? JSON.stringify(books, null, 2) : auditAsText(books));
}
