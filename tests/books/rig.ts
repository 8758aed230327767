import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { booksSettingsOf, fullAuditOf } from "../../kiosk/books/audit.ts";
import { Books } from "../../kiosk/books/books.ts";
import { makeConfig } from "../../src/config/schema.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stackade-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A host's books with no server round them. They are closed as the test ends. */
export function openBooks(folder = temporaryFolder(), settings = {}) {
  const books = new Books(folder, booksSettingsOf(makeConfig(settings)));
  onTestFinished(() => books.close());
  const numbers = new Map();
  return Object.assign(books, {
    folder,
    /** Commits entries as a run's next. */
    enter(run, ...entries) {
      const before = numbers.get(run) ?? 0;
      numbers.set(run, before + entries.length);
      books.accept(run, before + 1, entries);
      books.flush();
    },
    audit: () => books.read((store) => fullAuditOf(store, Date.now())),
    pragma: (text) => books.read((store) => store.db.pragma(text, { simple: true })),
  });
}
