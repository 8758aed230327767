import { tablesInUse } from "../config/house-rules.ts";
import type { Match, TableKey } from "../games/kind.ts";
import type { ScoreRow, ScoreTable, Snapshot } from "../protocol/books.ts";
import { TABLE_LENGTH } from "../protocol/books.ts";
import type { EntryOf } from "../protocol/entries.ts";
import type { Context } from "./context.ts";
import { newId } from "./context.ts";
import type { Till } from "./money/till.ts";

export const DEFAULT_INITIALS = "AAA";

/** The score tables, as the host last told them. */
export interface Scores {
  readonly context: Context;
  readonly till: Till;
  /** By `tableId`. */
  readonly tables: Map<string, ScoreTable>;
  readonly venueTables: Map<TableKey, readonly ScoreRow[]>;
  /** Initials that were being entered when the cabinet last stopped, until they are asked for again. */
  readonly drafts: EntryOf<"initials-draft">[];
}

/** A place just won in the score tables. */
export interface Placing extends Readonly<EntryOf<"initials-draft">["placing"]> {
  /** Null until they are entered. */
  initials: string | null;
}

export function createScores(context: Context, till: Till, { drafts = [] }: Snapshot): Scores {
  return { context, till, tables: new Map(), venueTables: new Map(), drafts: [...drafts] };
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
  return { id, mode: standing.mode, value: standing.value, eventNight: event !== null, today, allTime, initials: null };
}

export function draftInitials(
  { context }: Scores,
  station: number,
  { initials: _, ...placing }: Placing,
  initials: string,
): void {
  context.entries.push({ type: "initials-draft", station, placing, initials });
}

export function nameScore({ context }: Scores, placing: Placing, initials: string): void {
  placing.initials = initials;
  context.entries.push({ type: "score-initials", id: placing.id, initials });
}
