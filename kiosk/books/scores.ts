import { gunzipSync, gzipSync } from "node:zlib";
import type { Replay, Standing, TableKey } from "../../src/games/kind.ts";
import { type ScoreRow, TABLE_LENGTH } from "../../src/protocol/books.ts";
import type { EntryOf } from "../../src/protocol/entries.ts";
import type { Store } from "./store.ts";

/** A table keeps its best and its newest scores. The rest could never show again, and their replays would fill the disk. */
const KEPT_BEST = 100;
const KEPT_NEWEST = 1000;

/** What a score says of itself, and the replay that should bear it out. */
export interface Claim extends Standing {
  readonly id: string;
  readonly seat: number;
  readonly replay: Replay;
}

export function saveScore(store: Store, score: EntryOf<"score">, day: string): void {
  store.run(
    `INSERT OR IGNORE INTO scores (id, table_key, event, day, mode, merit, value, seat, replay)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[score.id, score.table, score.event ?? "", day, score.mode, score.merit, score.value, score.seat],
    gzipSync(JSON.stringify(score.replay)),
  );
}

export function claimOf(store: Store, id: string): Claim | null {
  const row = store.get<Omit<Claim, "replay"> & { replay: Buffer }>(
    `SELECT id, table_key AS "table", mode, merit, value, seat, replay FROM scores WHERE id = ?`,
    id,
  );
  try {
    return row === undefined ? null : { ...row, replay: JSON.parse(gunzipSync(row.replay).toString()) };
  } catch {
    // One rotten replay is not worth setting the books aside for.
    return null;
  }
}

/** The ids of scores whose replays have not been played yet, oldest first. */
export function unprovenScores(store: Store): string[] {
  return store.all<{ id: string }>("SELECT id FROM scores WHERE proven = 0 ORDER BY serial").map(({ id }) => id);
}

/** Lets a score into its table. */
export function acceptScore(store: Store, id: string): void {
  const score = store.get<{ table_key: string; event: string }>(
    "UPDATE scores SET proven = 1 WHERE id = ? RETURNING table_key, event",
    id,
  );
  if (score === undefined) return;
  store.run(
    `WITH listed AS (SELECT serial, merit FROM scores WHERE table_key = ? AND event = ? AND proven = 1)
     DELETE FROM scores WHERE serial IN (SELECT serial FROM listed ORDER BY serial DESC LIMIT -1 OFFSET ${KEPT_NEWEST})
       AND serial NOT IN (SELECT serial FROM listed ORDER BY merit DESC, serial LIMIT ${KEPT_BEST})`,
    score.table_key,
    score.event,
  );
}

/** The best of a table, of all time or of one day. `claimOf` gives a row's replay. */
export function bestScores(store: Store, key: TableKey, event: string | null, day: string | null = null): ScoreRow[] {
  return store.all(
    `SELECT id, initials, merit, value FROM scores
     WHERE table_key = ? AND event = ? AND proven = 1 AND day = coalesce(?, day)
     ORDER BY merit DESC, serial LIMIT ${TABLE_LENGTH}`,
    key,
    event ?? "",
    day,
  );
}
