import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { flushToDisk } from "../files.ts";
import { fullAuditOf } from "./audit.ts";
import { auditAsCsv } from "./audit-csv.ts";
import { auditAsText } from "./audit-text.ts";
import { copyBooks } from "./backup.ts";
import { booksFile } from "./open.ts";
import { codeOf, type Store } from "./store.ts";

/** Without it, Excel reads the file in the machine's old code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** File systems allow 143 to 255 bytes in a name, and the date takes 20. */
const MOST_NAME_BYTES = 120;

/** The words of a cabinet's name, with their accents, vowel signs and joiners, cut to fit at the end of a letter. */
export function folderNameOf(cabinetName: string): string {
  const words = cabinetName.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Join_Control}]*/gu) ?? [];
  let name = "";
  for (const { segment } of new Intl.Segmenter().segment(words.join("-"))) {
    if (Buffer.byteLength(name + segment) > MOST_NAME_BYTES) break;
    name += segment;
  }
  return name.replace(/-$/, "");
}

function makeFolder(stick: string, name: string, at: string): string {
  const stem = join(stick, `${name} ${at.replace(":", "")}`.trim().replaceAll(" ", "-"));
  let folder = stem;
  for (let copy = 2; existsSync(folder); copy++) folder = `${stem}-${copy}`;
  try {
    mkdirSync(folder);
    return folder;
  } catch (error) {
    // A FAT stick that is mounted without UTF-8 refuses most of the world's letters.
    if (name === "" || !/EINVAL|EILSEQ|ENAMETOOLONG/.test(codeOf(error))) throw error;
    return makeFolder(stick, "", at);
  }
}

/** Writes the audit and a copy of the books into a new folder on a stick, and gives its name once they are really there. */
export function exportTo(stick: string, store: Store, now: number): string {
  const audit = fullAuditOf(store, now);
  const folder = makeFolder(stick, folderNameOf(audit.name), audit.at);
  const files = {
    "audit.csv": BYTE_ORDER_MARK + auditAsCsv(audit),
    "audit-european.csv": auditAsCsv(audit, "european"),
    "audit.json": `${JSON.stringify(audit, null, 2)}\n`,
    "audit.txt": `${auditAsText(audit)}\n`,
  };
  try {
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, name), text);
      flushToDisk(join(folder, name));
    }
    copyBooks(store, booksFile(folder));
  } catch (error) {
    // Part of an export could later be taken for a whole one.
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  flushToDisk(stick);
  return basename(folder);
}
