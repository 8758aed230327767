import { type TableKey, tablesInUse } from "../games/ranking.ts";
import { type ScoreRow, type ScoreTable, TABLE_LENGTH } from "../protocol/books.ts";
import { eventNightNow } from "./event-night.ts";
import { isFreePlay } from "./money/till.ts";
import { newId } from "./outputs.ts";
import type { Cabinet, Placing, Play } from "./state.ts";

/** The key of a table in `cabinet.tables`. */
export function tableId(key: TableKey, event: string | null): string {
  return event === null ? key : `${key} ${event}`;
}

/** The tables that a game begun now would go into, in the order of the modes. */
export function currentTables(cabinet: Cabinet): ScoreTable[] {
  const event = eventNightNow(cabinet)?.id ?? null;
  return tablesInUse(cabinet.config, isFreePlay(cabinet)).map(
    ({ key, mode }) =>
      cabinet.tables.get(tableId(key, event)) ?? { key, mode, event, allTime: [], today: [], champion: null },
  );
}

function rankAmong(rows: readonly ScoreRow[], merit: number): number | null {
  const rank = rows.filter((row) => row.merit >= merit).length + 1;
  return rank <= TABLE_LENGTH ? rank : null;
}

/** Writes down a score that earns a place, so that it is safe before any initials are asked for. */
export function recordScore(cabinet: Cabinet, { match, event }: Play, seat: number): Placing | null {
  const standing = match.standing(seat);
  if (standing === null) return null;
  const table = cabinet.tables.get(tableId(standing.table, event));
  const today = rankAmong(table?.today ?? [], standing.merit);
  const allTime = rankAmong(table?.allTime ?? [], standing.merit);
  if (today === null && allTime === null) return null;
  const id = newId(cabinet);
  cabinet.entries.push({ type: "score", id, ...standing, event, seat, replay: match.replay() });
  return { id, table: standing.table, today, allTime, initials: null };
}
