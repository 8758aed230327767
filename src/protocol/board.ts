import type { Config } from "../config/schema.ts";
import type { Segment } from "../games/common/recording.ts";
import type { MatchSetup, ModeId, TableKey } from "../games/kind.ts";
import type { ScoreRow, ScoreSpan } from "./books.ts";
import type { Tournament } from "./entries.ts";

// What the host tells the board's viewers, who may be anybody. None of these types may hold money or a secret.

export const BOARD_PATH = "/board";
/** Server-sent events, each a `BoardNews`. */
export const BOARD_FEED_PATH = `${BOARD_PATH}/feed`;
/** The same, for a TV, which may take a phone's place when there is no room. */
export const BOARD_TV_FEED_PATH = `${BOARD_FEED_PATH}/tv`;
/** Followed by a row's id and `.json`. The answer's header `SEAT_HEADER` says whose score it is. */
export const BOARD_REPLAYS_PATH = `${BOARD_PATH}/replays/`;
export const SEAT_HEADER = "stackade-seat";
/** Followed by a `PastEvent`'s id and `.json`. It gives a `BoardEvent`. */
export const BOARD_PAST_PATH = `${BOARD_PATH}/past/`;
/** The host speaks at least this often, so a viewer that hears nothing for longer has lost it. */
export const BOARD_BEAT_MS = 5000;

export interface BoardSettings {
  readonly name: string;
  readonly language: Config["cabinet"]["language"];
  /** The venue's own phrases in that language. */
  readonly wording: Readonly<Record<string, string>>;
  readonly display: Pick<Config["display"], "palette" | "accent" | "reducedMotion">;
  /** Where a phone can reach the board, or null. */
  readonly url: string | null;
  /** Changes when the page is built anew, so that a TV loads it again. */
  readonly build: string;
  /** The venue is shut, and the cabinet's own screen is dim. */
  readonly isAsleep: boolean;
}

export type ListName = ScoreSpan | "venue" | "eventNight";

export interface BoardTable {
  readonly key: TableKey;
  readonly mode: ModeId;
  readonly lists: readonly { readonly name: ListName; readonly rows: readonly ScoreRow[] }[];
}

/** Days are YYYY-MM-DD. */
export interface BoardNight {
  readonly kind: "night";
  readonly id: string;
  readonly day: string;
  readonly tables: readonly BoardTable[];
}

export interface BoardTournament
  extends Pick<Tournament, "id" | "mode" | "format" | "state" | "draw" | "results" | "called"> {
  readonly kind: "tournament";
  readonly day: string;
  /** Initials, in the order that they entered. */
  readonly players: readonly string[];
}

export type BoardEvent = BoardNight | BoardTournament;

export interface PastEvent extends Pick<BoardEvent, "kind" | "id" | "day"> {
  readonly champion?: string;
}

/** All but the games. */
export interface Standings {
  readonly tables: readonly BoardTable[];
  /** The event night that is on. */
  readonly night: BoardNight | null;
  /** The one that is on, or that was won today. */
  readonly tournament: BoardTournament | null;
  /** Newest first. */
  readonly past: readonly PastEvent[];
}

/** A game that is open in the books. */
export interface LiveGame {
  readonly id: string;
  readonly setup: MatchSetup;
  /** Each seat's station, or null for the CPU. */
  readonly stations: readonly (number | null)[];
  /** In a tournament: which match it is, and each seat's initials. */
  readonly tournament: { readonly match: string; readonly players: readonly string[] } | null;
  /** Each seat's inputs so far. */
  readonly inputs: Segment[][];
  /** How long ago the last of them came, or null if none has since the host started. */
  readonly quietMs: number | null;
}

export type BoardNews =
  | { type: "settings"; settings: BoardSettings }
  /** There is no room for this viewer, and the feed ends. */
  | { type: "full" }
  | { type: "standings"; standings: Standings }
  /** Takes the place of all that was said of games before. */
  | { type: "games"; games: readonly LiveGame[] }
  | { type: "game-opened"; game: LiveGame }
  | { type: "game-inputs"; id: string; seats: Segment[][] }
  | { type: "game-ended"; id: string }
  | { type: "beat" };

/** What the service menu shows of the board. */
export interface BoardStatus {
  /** This machine's own, other than loopback. */
  readonly addresses: readonly string[];
  /** Where other devices can reach it now. */
  readonly urls: readonly string[];
  /** Why they cannot, though an address is set. */
  readonly problem: "no-address" | "port-taken" | "refused" | null;
}

/** A name that any file system takes, such as `marathon-ANN-12400.json`. */
export function replayFileName(mode: ModeId, { initials, value }: Pick<ScoreRow, "initials" | "value">): string {
  return `${[mode, ...initials.replace(/[^A-Z\d+]/g, "").split("+"), String(value)].filter(Boolean).join("-")}.json`;
}
