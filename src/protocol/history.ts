import type { ModeId, TableKey } from "../games/kind.ts";
import type { ScoreRow } from "./books.ts";
import type { DatedTournament } from "./tournament.ts";

/** How many tournaments, and how many event nights, the service menu can look up: a year of weekly ones. */
export const HISTORY_LENGTH = 52;

export interface NightTable {
  readonly key: TableKey;
  readonly mode: ModeId;
  readonly rows: readonly ScoreRow[];
}

/** Each list is newest first. A day is the venue's, as YYYY-MM-DD. */
export interface History {
  readonly tournaments: readonly DatedTournament[];
  readonly nights: readonly { readonly day: string; readonly tables: readonly NightTable[] }[];
}
