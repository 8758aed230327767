import { lastEventId } from "./ledger.ts";
import { damageError, Store, type Value, withStore } from "./store.ts";

// A backup of changes is a small database with the same tables as the books. It leaves out the two things that are
// bulky and never change once written: the events and the replays that a full backup already has.

type Row = Record<string, Value>;

function tablesOf(store: Store): string[] {
  return store.all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name);
}

function columnsOf(store: Store, table: string): string[] {
  return store.all<{ name: string }>("SELECT name FROM pragma_table_info(?)", table).map(({ name }) => name);
}

function changedRows(books: Store, table: string, afterEvent: number): Row[] {
  if (table === "events") return books.all("SELECT * FROM events WHERE id > ?", afterEvent);
  if (table !== "scores") return books.all(`SELECT * FROM ${table}`);
  return books.all(
    `SELECT ${columnsOf(books, table).filter((column) => column !== "replay")},
       iif(id IN (SELECT body ->> 'id' FROM events WHERE id > ? AND type = 'score'), replay, NULL) AS replay
     FROM scores`,
    afterEvent,
  );
}

/** What has changed since the books ended at an event, as the bytes of a database. */
export function changesSince(books: Store, afterEvent: number): { bytes: Buffer; lastEvent: number } {
  return withStore(new Store(":memory:"), (changes) =>
    books.read(() => {
      changes.write(() => {
        for (const table of tablesOf(books)) {
          // With no keys or constraints, which would only take room.
          const columns = books.all<{ name: string; type: string }>("SELECT * FROM pragma_table_info(?)", table);
          const declared = columns.map(({ name, type }) => `${name} ${type}`);
          changes.db.exec(`CREATE TABLE ${table} (${declared})`);
          for (const row of changedRows(books, table, afterEvent)) changes.replace(table, row);
        }
      });
      return { bytes: changes.db.serialize(), lastEvent: lastEventId(books) };
    }),
  );
}

/** Brings a copy of a full backup up to the moment at which the changes were saved. */
export function applyChanges(books: Store, bytes: Buffer): void {
  const scores = books.all<{ id: Value; replay: Buffer }>("SELECT id, replay FROM scores");
  const replays = new Map(scores.map(({ id, replay }) => [id, replay]));
  withStore(new Store(bytes), (changes) =>
    books.write(() => {
      for (const table of tablesOf(changes)) {
        if (table !== "events") books.run(`DELETE FROM ${table}`);
        for (const row of changes.all<Row>(`SELECT * FROM ${table} ORDER BY rowid`)) {
          if (table === "scores") {
            row.replay ??= replays.get(row.id!) ?? null;
            if (row.replay === null) throw damageError("the full backup lacks a score");
          }
          books.replace(table, row);
        }
      }
    }),
  );
}
