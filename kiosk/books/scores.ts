import { gunzipSync, gzipSync } from "node:zlib";
import type { ModeId, Replay, Standing, TableKey } from "../../src/games/kind.ts";
import { SCORE_SPANS, type ScoreLists } from "../../src/protocol/books.ts";
import type { EntryOf } from "../../src/protocol/entries.ts";
import { type DatedRow, listsOn, shownRows, withInitials } from "../../src/protocol/score-lists.ts";
import type { Store } from "./store.ts";

/** A table keeps its best, its newest and those that it shows. The replays of the rest would fill the disk. */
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

/** A proven score's replay as it is stored, which is as gzipped JSON. */
export function packedReplayOf(store: Store, id: string): { seat: number; gzipped: Buffer } | null {
  return store.get("SELECT seat, replay AS gzipped FROM scores WHERE id = ? AND proven = 1", id) ?? null;
}

/** The ids of scores whose replays have not been played yet, oldest first. */
export function unprovenScores(store: Store): string[] {
  return store.all<{ id: string }>("SELECT id FROM scores WHERE proven = 0 ORDER BY serial").map(({ id }) => id);
}

export function nameScore(store: Store, { id, initials, member }: EntryOf<"score-initials">): void {
  const before = store.get<{ initials: string }>("SELECT initials FROM scores WHERE id = ?", id)?.initials ?? "";
  store.run("UPDATE scores SET initials = ? WHERE id = ?", withInitials(before, initials, member), id);
}

/** Lets a score into its table. */
export function acceptScore(store: Store, id: string): void {
  const score = store.get<{ key: string; event: string; day: string }>(
    `UPDATE scores SET proven = 1 WHERE id = ? RETURNING table_key AS "key", event, day`,
    id,
  );
  if (score === undefined) return;
  const spare = store.all<{ id: string }>(
    `WITH listed AS (SELECT serial, merit FROM scores WHERE table_key = ? AND event = ? AND proven = 1)
     SELECT id FROM scores WHERE serial IN (SELECT serial FROM listed ORDER BY serial DESC LIMIT -1 OFFSET ${KEPT_NEWEST})
       AND serial NOT IN (SELECT serial FROM listed ORDER BY merit DESC, serial LIMIT ${KEPT_BEST})`,
    score.key,
    score.event,
  );
  if (spare.length === 0) return;
  const lists = scoreLists(store, score.key, score.event, score.day);
  const shown = new Set(SCORE_SPANS.flatMap((span) => lists[span].map((row) => row.id)));
  for (const row of spare) if (!shown.has(row.id)) store.run("DELETE FROM scores WHERE id = ?", row.id);
}

function provenScores(store: Store, key: TableKey, event: string | null): DatedRow[] {
  return store.all(
    `SELECT id, initials, merit, value, day FROM scores
     WHERE table_key = ? AND event = ? AND proven = 1 ORDER BY merit DESC, serial`,
    key,
    event ?? "",
  );
}

/** A table's list of all time. `claimOf` gives a row's replay. */
export function bestScores(store: Store, key: TableKey, event: string | null): DatedRow[] {
  return shownRows(provenScores(store, key, event));
}

/** All of a table's lists, as they stand on a day. */
export function scoreLists(store: Store, key: TableKey, event: string | null, day: string): ScoreLists {
  return listsOn(day, provenScores(store, key, event));
}

/** Every table that has scores, outside event nights. Some may be of rules, or of a release, that are no longer in use. */
export function storedTables(store: Store): { key: TableKey; mode: ModeId }[] {
  return store.all(`SELECT table_key AS "key", mode FROM scores WHERE event = '' AND proven = 1 GROUP BY table_key`);
}
