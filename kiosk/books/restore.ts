import { copyFileSync, existsSync, mkdtempSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { entrySchema } from "../../src/protocol/entries.ts";
import { type Backup, flushToDisk, listBackups, stampOf } from "./backups.ts";
import { localTime, momentOf } from "./calendar.ts";
import { enterEvent, lastEventId } from "./ledger.ts";
import { BOOKS_NAME, booksFile, openForWriting } from "./open.ts";
import { checkIntegrity, isDamage, Store } from "./store.ts";

interface EventRow {
  at: number;
  run: string;
  number: number;
  type: string;
  body: string;
}

/** Moves the books and their log into a folder of their own, and gives it. */
function setAside(folder: string): string | null {
  const names = ["-wal", "-shm", "-journal", ""]
    .map((ending) => BOOKS_NAME + ending)
    .filter((name) => existsSync(join(folder, name)));
  if (names.length === 0) return null;
  const aside = mkdtempSync(join(folder, `damaged-${stampOf(Date.now())}-`));
  for (const name of names) renameSync(join(folder, name), join(aside, name));
  return aside;
}

/** A bad backup is renamed, so that it is neither tried again nor thinned away. */
function isGood({ file }: Backup): boolean {
  const store = new Store(file, { readonly: true });
  let good = false;
  try {
    checkIntegrity(store);
    good = store.db.pragma("user_version", { simple: true }) !== 0;
  } catch (error) {
    if (!isDamage(error)) throw error;
  } finally {
    store.close();
  }
  if (!good) renameSync(file, `${file}.damaged`);
  return good;
}

/** The events after `id`, for as far as damaged books can still be read. */
function* readableEvents(file: string, id: number): Generator<EventRow> {
  let damaged: Store | undefined;
  try {
    damaged = new Store(file, { readonly: true });
    yield* damaged.db.prepare<[number], EventRow>("SELECT * FROM events WHERE id > ? ORDER BY id").iterate(id);
  } catch {
    // The damage starts here.
  } finally {
    damaged?.close();
  }
}

function parseJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

/** Enters again what happened after the backup. A score's event lacks its replay, so it does not pass. */
function salvage(store: Store, file: string, dayStartsAt: number): number {
  return store.write(() => {
    let count = 0;
    for (const { at, run, number, type, body } of readableEvents(file, lastEventId(store))) {
      const entry = entrySchema.safeParse({ ...parseJson(body), type }).data;
      if (entry === undefined || Number.isNaN(new Date(at).getTime())) continue;
      enterEvent(store, { run: String(run), number: Number(number), moment: momentOf(at, dayStartsAt) }, entry);
      count++;
    }
    return count;
  });
}

/** Sets damaged books aside, and opens the newest good backup in their place. `summary` is for the operator. */
export function restore(folder: string, dayStartsAt: number): { store: Store; summary: string } {
  const aside = setAside(folder);
  const backup = listBackups(folder).find(isGood);
  if (backup !== undefined) {
    const draft = `${booksFile(folder)}.draft`;
    copyFileSync(backup.file, draft);
    flushToDisk(draft);
    renameSync(draft, booksFile(folder));
  }
  flushToDisk(folder);
  const store = openForWriting(folder);
  const salvaged = aside === null ? 0 : salvage(store, booksFile(aside), dayStartsAt);
  const summary = [
    aside === null ? "The books were missing." : `The books were damaged, and are kept in ${basename(aside)}.`,
    backup === undefined
      ? "There was no backup, so new books were begun."
      : `The backup of ${localTime(backup.at)} took over.`,
    ...(salvaged > 0 ? [`Events recovered from the damaged file: ${salvaged}.`] : []),
  ];
  return { store, summary: summary.join(" ") };
}
