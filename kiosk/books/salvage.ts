import { type Entry, entrySchema } from "../../src/protocol/entries.ts";
import { sizeOf } from "../files.ts";
import { momentOf } from "./calendar.ts";
import { type EventRow, scanEvents } from "./event-scan.ts";
import { enterEvent, lastEventId } from "./ledger.ts";
import { claimOf } from "./scores.ts";
import { codeOf, isDiskFull, Store, type Value } from "./store.ts";

type Row = Record<string, Value>;

/** Asks SQLite for something in the damaged books, and gives undefined if the damage is in the way. */
type Ask = <Result>(query: (damaged: Store) => Result) => Result | undefined;

function withDamaged<Result>(file: string, use: (ask: Ask) => Result): Result {
  let damaged: Store | undefined;
  try {
    return use((query) => {
      // Opening an empty file would delete its log.
      if (sizeOf(file) === 0) return undefined;
      try {
        damaged ??= new Store(file, { readonly: true });
        return query(damaged);
      } catch (error) {
        // These say nothing of the file, which may be readable at the next try.
        if (isDiskFull(error) || /^SQLITE_(CANTOPEN|BUSY|NOMEM|IOERR_SHM)/.test(codeOf(error))) throw error;
        return undefined;
      }
    });
  } finally {
    damaged?.close();
  }
}

/** An event as it was first entered. A score's replay is not in the event, and must come from its table. */
function entryOf({ type, body }: EventRow, ask: Ask): Entry | undefined {
  let fields: { id?: unknown };
  try {
    fields = JSON.parse(body);
  } catch {
    return undefined;
  }
  const replay = type === "score" ? { replay: ask((damaged) => claimOf(damaged, String(fields.id)))?.replay } : {};
  return entrySchema.safeParse({ ...fields, type, ...replay }).data;
}

/** The rules and inputs of an open game are not events either. */
function copyOpenGames(store: Store, ask: Ask): void {
  for (const { id, game } of store.all<{ id: number; game: string }>("SELECT id, game FROM open_games")) {
    ask((damaged) => {
      const row = damaged.get<Row>("SELECT *, json(opened) AS opened FROM open_games WHERE game = ?", game);
      const inputs = damaged.all<Row>(
        "SELECT *, json(seats) AS seats FROM game_inputs WHERE game = ? ORDER BY id",
        game,
      );
      if (row === undefined) return;
      store.write(() => {
        store.replace("open_games", { ...row, id });
        store.run("DELETE FROM game_inputs WHERE game = ?", game);
        for (const input of inputs) store.replace("game_inputs", { ...input, id: null });
      });
    });
  }
}

/** So that entries which the page sends again are known for repeats, even those that left no event. */
function copyEntryNumbers(store: Store, ask: Ask): void {
  const sql = "SELECT run, through FROM runs WHERE run IN (SELECT run FROM open_games) AND typeof(through) = 'integer'";
  for (const { run, through } of ask((damaged) => damaged.all<Row>(sql)) ?? []) {
    store.run("UPDATE runs SET through = max(through, ?) WHERE run = ?", through!, run!);
  }
}

/**
 * Enters into a restored backup all that can still be read of what happened after it. `lastKnown` is the last event
 * that the damaged books are known to have held.
 */
export function salvage(
  store: Store,
  damagedFile: string,
  lastKnown: number,
  dayStartsAt: number,
): { recovered: number; lost: number } {
  const backedUp = lastEventId(store);
  const runs = store.all<{ run: string; through: number }>("SELECT run, through FROM runs");
  const through = new Map(runs.map(({ run, through }) => [run, through]));
  return withDamaged(damagedFile, (ask) =>
    store.write(() => {
      // Books that end before the backup may have been put back by hand and traded in since, under the same ids.
      const afterId = (ask(lastEventId) ?? backedUp) < backedUp ? 0 : backedUp;
      const entered = new Set<string>();
      const found = new Set<number>();
      for (const row of scanEvents(damagedFile, afterId)) {
        const { id, at, run, number, type } = row;
        const key = `${run} ${number} ${type}`;
        const isNew = number > (through.get(run) ?? 0) && !entered.has(key);
        const entry = isNew ? entryOf(row, ask) : undefined;
        // A score that has left its table is no loss, and cannot be told from one whose replay is unreadable.
        if (id > backedUp && id <= lastKnown && (!isNew || entry !== undefined || type === "score")) found.add(id);
        if (entry === undefined) continue;
        entered.add(key);
        enterEvent(store, { run, number, moment: momentOf(at, dayStartsAt) }, entry);
      }
      if (afterId === backedUp) {
        copyOpenGames(store, ask);
        copyEntryNumbers(store, ask);
      }
      return { recovered: entered.size, lost: Math.max(0, lastKnown - backedUp - found.size) };
    }),
  );
}
