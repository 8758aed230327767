import { tablesInUse } from "../config/house-rules.ts";
import type { Match, TableKey } from "../games/kind.ts";
import type { ScoreRow, ScoreTable } from "../protocol/books.ts";
import { TABLE_LENGTH } from "../protocol/books.ts";
import type { Context } from "./context.ts";
import { newId } from "./context.ts";
import type { Till } from "./money/till.ts";

/** The score tables, as the host last told them. */
export interface Scores {
  readonly context: Context;
  readonly till: Till;
  /** By `tableId`. */
  readonly tables: Map<string, ScoreTable>;
  readonly venueTables: Map<TableKey, readonly ScoreRow[]>;
}

/** A place just won in the score tables. Ranks count from 1, and are null outside the table. */
export interface Placing {
  readonly id: string;
  readonly table: TableKey;
  readonly today: number | null;
  readonly allTime: number | null;
  /** Null until they are entered. */
  initials: string | null;
}

export function createScores(context: Context, till: Till): Scores {
  return { context, till, tables: new Map(), venueTables: new Map() };
}

export function tableId(key: TableKey, event: string | null): string {
  return event === null ? key : `${key} ${event}`;
}

/** The tables that a game begun now would go into, in the order of the modes. */
export function currentTables({ context, till, tables }: Scores): ScoreTable[] {
  const event = till.eventNight.current?.id ?? null;
  return tablesInUse(context.config, till.isFreePlay).map(
    ({ key, mode }) => tables.get(tableId(key, event)) ?? { key, mode, event, allTime: [], today: [], champion: null },
  );
}

function rankAmong(rows: readonly ScoreRow[], merit: number): number | null {
  const rank = rows.filter((row) => row.merit >= merit).length + 1;
  return rank <= TABLE_LENGTH ? rank : null;
}

/** Writes down a score that earns a place, so that it is safe before any initials are asked for. */
export function recordScore(
  { context, tables }: Scores,
  match: Match,
  seat: number,
  event: string | null,
): Placing | null {
  const standing = match.standing(seat);
  if (standing === null) return null;
  const table = tables.get(tableId(standing.table, event));
  const today = rankAmong(table?.today ?? [], standing.merit);
  const allTime = rankAmong(table?.allTime ?? [], standing.merit);
  if (today === null && allTime === null) return null;
  const id = newId(context);
  context.entries.push({ type: "score", id, ...standing, event, seat, replay: match.replay() });
  return { id, table: standing.table, today, allTime, initials: null };
}

export function nameScore({ context }: Scores, placing: Placing, initials: string): void {
  placing.initials = initials;
  if (initials !== "") context.entries.push({ type: "score-initials", id: placing.id, initials });
}
