import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { flushToDisk } from "../files.ts";
import { auditOf } from "./audit.ts";
import { auditAsCsv } from "./audit-csv.ts";
import { auditAsText } from "./audit-text.ts";
import { copyBooks } from "./backup.ts";
import { booksFile } from "./open.ts";
import type { Store } from "./store.ts";

/** Without it, Excel reads the file in the machine's old code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Writes the audit and a copy of the books into a new folder on a stick, and gives its name once they are really there. */
export function exportTo(stick: string, store: Store, now: number): string {
  const audit = auditOf(store, now);
  const words = `${audit.name} ${audit.at.replace(":", "")}`.match(/[\p{L}\p{N}]+/gu)!;
  const stem = join(stick, words.join("-"));
  let folder = stem;
  for (let copy = 2; existsSync(folder); copy++) folder = `${stem}-${copy}`;
  mkdirSync(folder);
  const files = {
    "audit.csv": BYTE_ORDER_MARK + auditAsCsv(audit),
    "audit.json": `${JSON.stringify(audit, null, 2)}\n`,
    "audit.txt": `${auditAsText(audit)}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), text);
    flushToDisk(join(folder, name));
  }
  copyBooks(store, booksFile(folder));
  flushToDisk(stick);
  return basename(folder);
}
