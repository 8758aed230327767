import type { Segment } from "../games/common/recording.ts";
import type { ModeId, Replay, TableKey } from "../games/kind.ts";
import type { EntryOf, EventNight, GameState, Tournament, WrongPins } from "./entries.ts";

// What the host tells the page of the books.

export interface Wallet {
  credits: number;
  change: number;
  towardsBonus: number;
}

/** A game that was opened, and neither closed nor refunded. */
export interface SavedGame {
  readonly opened: EntryOf<"game-opened">;
  /** Each seat's inputs so far. */
  readonly inputs: Segment[][];
  /** Absent while nothing in it has changed since it was opened. */
  readonly state?: GameState;
  /** The tick at which it was last resumed, if it ever was. */
  readonly resumedAt: number | null;
}

/** The books as a page finds them when it starts. */
export interface Snapshot {
  /** Set if the books could not be read, so that this holds only what has happened since. */
  readonly incomplete?: true;
  /** By number; one that is missing is empty. */
  readonly wallets: readonly Wallet[];
  /** Paid games refunded since the last coin. */
  readonly refunds?: number;
  /** Oldest first. */
  readonly savedGames: readonly SavedGame[];
  readonly eventNight: EventNight | null;
  /** The one that is on, or else the last that was. */
  readonly tournament?: Tournament;
  /** As the last `stay-open` had it. */
  readonly openUntil?: number;
  /** Absent if nobody has ever given one. */
  readonly wrongPins?: WrongPins;
  /** Scores whose initials were still being entered. */
  readonly drafts?: readonly EntryOf<"initials-draft">[];
}

export const TABLE_LENGTH = 10;

export interface ScoreRow {
  readonly id: string;
  /** Empty until they are entered. A team's are joined, as in `ANN+BOB`. */
  readonly initials: string;
  readonly merit: number;
  readonly value: number;
  /** In the venue's table: where it was made. */
  readonly cabinet?: string;
}

/** A table's lists, from the shortest span of time to the longest. */
export const SCORE_SPANS = ["today", "month", "allTime"] as const;
export type ScoreSpan = (typeof SCORE_SPANS)[number];

/** Each is best first, the earlier of two equal scores above the later, with one row to a set of initials. */
export type ScoreLists = Readonly<Record<ScoreSpan, readonly ScoreRow[]>>;

export interface ScoreTable extends ScoreLists {
  readonly key: TableKey;
  readonly mode: ModeId;
  /** The event night whose table this is. Its scores are in no other. */
  readonly event: string | null;
  /** The replay of `allTime[0]`. */
  readonly champion: Replay | null;
}

/** Counts over some span of time. `cash` is in the currency's smallest unit, and `coins` counts pulses. */
export interface Takings {
  coins: number;
  cash: number;
  plays: number;
}

/** bought + bonus + service - spent - cleared is the change in the balance. `spent` is net of `refunded`. */
export interface Totals extends Takings {
  bought: number;
  bonus: number;
  service: number;
  spent: number;
  refunded: number;
  cleared: number;
  freePlays: number;
  /** `minutesPerCredit` is the time that people played in paid games over the credits those cost, or null if none has ended. */
  byMode: { mode: string; plays: number; meanSeconds: number; minutesPerCredit: number | null }[];
  bySlot: { slot: number; coins: number; cash: number }[];
  /** The venue's days, as YYYY-MM-DD, oldest first. */
  byDay: (Takings & { day: string })[];
  /** Seven, from Monday. */
  byWeekday: Takings[];
  /** Twenty-four, by the local clock. */
  byHour: Takings[];
}

export interface Fault {
  /** Local time, as YYYY-MM-DD HH:MM. */
  readonly at: string;
  readonly code: string;
  readonly detail: string;
}

/** What the service menu and `stackade audit` show. */
export interface Report {
  readonly credits: number;
  readonly today: Takings;
  /** Since the last collection. */
  readonly period: Totals;
  readonly lifetime: Totals;
  /** Newest first. */
  readonly collections: readonly (Takings & { at: string })[];
  /** Newest first, since the log was last reset. */
  readonly faults: readonly Fault[];
  /** Switches that no recent game has used. `button` is a name in `Panel`. */
  readonly deadSwitches: readonly { station: number; button: string; games: number }[];
}
