import type { Config } from "../config/schema.ts";
import type { AttractPage } from "../config/sections/attract.ts";
import type { ModeId } from "../config/sections/modes.ts";
import type { Diagonals } from "../controls/panel.ts";
import type { Random } from "../engine/random.ts";
import type { Handling } from "../engine/rules.ts";
import type { Run } from "../games/common/recording.ts";
import type { Match } from "../games/kind.ts";
import type { TableKey } from "../games/ranking.ts";
import type { ScoreRow, ScoreTable, Wallet } from "../protocol/books.ts";
import type { Charge, Entry, EventNight } from "../protocol/entries.ts";
import type { Alert, Request, Welcome } from "../protocol/messages.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import type { CabinetEvent, Mood } from "./events.ts";
import type { ServiceAccess, ServiceMenu } from "./service/menu.ts";
import type { Clock, Performance } from "./signals.ts";

/** What a player has chosen at select. It lasts until the station goes idle. */
export interface Choices {
  mode: ModeId;
  level: number;
  preset: "relaxed" | "standard" | "fast" | "expert";
  /** Used when `preset` is `expert`, as are the two below. */
  expert: Handling;
  diagonals: Diagonals;
  swapRotation: boolean;
  handicap: number;
  /** Where the ladder starts. */
  cpu: number;
  towerSeats: number;
  towerCpu: number;
  advanced: boolean;
}

export interface SelectScreen {
  readonly name: "select";
  /** `mode` lists the modes and `help` explains the one chosen; the other two are rows, from `selectRows`. */
  page: "mode" | "help" | "options" | "expert";
  row: number;
  ticksLeft: number;
}

/** Ready, and waiting for the rest of `station.lobby`. */
export interface LobbyScreen {
  readonly name: "lobby";
}

export interface GameScreen {
  readonly name: "game";
  readonly play: Play;
  readonly seat: number;
  /** How long Start has been held, towards `GIVE_UP_TICKS`. */
  startHeld: number;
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

export interface ResultScreen {
  readonly name: "result";
  readonly play: Play;
  readonly seat: number;
  readonly placing: Placing | null;
  /** The ladder's next match, already paid for. */
  readonly next: Play | null;
  ticksLeft: number;
}

export interface InitialsScreen {
  readonly name: "initials";
  /** Returned to afterwards. */
  readonly result: ResultScreen;
  readonly letters: string[];
  /** The letter being chosen, 0 to 2. */
  place: number;
  /** The last try was on the block list. */
  refused: boolean;
  ticksLeft: number;
}

export type Screen =
  { readonly name: "attract" } | SelectScreen | LobbyScreen | GameScreen | ResultScreen | InitialsScreen;

export interface Station {
  readonly index: number;
  screen: Screen;
  /** The cabinet's tick when `screen`, or its page, last changed. */
  since: number;
  /** Masks of `Panel`: down now, newly down, and newly down or repeating for a menu. */
  held: number;
  pressed: number;
  repeated: number;
  /** How long the same directions have been held. */
  heldTicks: number;
  hasStick: boolean;
  choices: Choices;
  /** Credits set aside for the game being chosen, which no other station can take. */
  reserved: number;
  /** The gathering that it has joined. */
  lobby: Lobby | null;
  /** Two-player matches won in a row. */
  streak: number;
  /** The last initials entered here, until it goes idle. */
  initials: string;
  /** Whether Tower's guide has been shown here, until it goes idle. */
  knowsTower: boolean;
  /** The tick on which it was last refused for want of credits, or -Infinity. */
  refusedAt: number;
}

/** Players gathering for Versus or Tower. */
export interface Lobby {
  readonly mode: "versus" | "tower";
  /** The first opened it, and their choices set the table. */
  readonly members: Station[];
  /** Null while it waits, untimed, for a busy station to finish: the next challenger. */
  ticksLeft: number | null;
}

export type PauseReason = "player" | "unplugged" | "service" | "restored";

export interface PlaySeat {
  /** Null for the CPU, and for a player who has given up. */
  station: number | null;
  cpu: CpuSeat | null;
  /** Ticks for which its request to pause stands; in a pause, non-zero once it is ready to go on. */
  asking: number;
  inDanger: boolean;
  /** Every `Panel` bit pressed in this game. */
  pressed: number;
  /** Inputs that the books do not have yet. */
  unsaved: Run[];
  /** What its station shows after the ending. */
  result: ResultScreen | null;
}

/** A match that people are playing, with the cabinet's business around it. */
export interface Play {
  readonly id: string;
  readonly match: Match;
  readonly seats: readonly PlaySeat[];
  /** The buttons that each seat gave on the last tick. */
  readonly buttons: number[];
  readonly stake: readonly Charge[];
  readonly event: string | null;
  /** `ending` shows the last position for a moment before the result. */
  phase: "countdown" | "play" | "paused" | "ending";
  /** Left in the countdown, the pause or the ending. */
  ticksLeft: number;
  pauseReason: PauseReason;
  /** Ticks of pausing left; null on a game that was not paid for. */
  pauseBudget: number | null;
  /** Set as it ends. */
  winners: readonly number[];
  gaveUp: boolean;
}

/** A seat that needs the CPU's buttons. It is the same object for as long as the match lasts. */
export interface CpuSeat {
  readonly match: Match;
  readonly seat: number;
  readonly strength: number;
  /** What it presses on this tick. */
  buttons: number;
}

/** A match in attract mode. It touches neither books nor scores. */
export interface Demo {
  readonly match: Match;
  readonly cpus: readonly CpuSeat[];
  /** In place of CPUs: a recording of each seat. */
  readonly recordings: readonly (() => number)[];
  /** The buttons that each seat gave on the last tick. */
  readonly buttons: number[];
  /** The tick of the match that it runs ahead to before it plays at its true speed. */
  readonly skipTo: number;
}

export type Slide = { readonly message: string } | { readonly image: string };

export interface Attract {
  page: AttractPage;
  /** The page's place in `attract.order`, and which of its tables or slides is showing. */
  step: number;
  item: number;
  /** Times round the loop. */
  loops: number;
  /** The cabinet's tick when the page began. */
  since: number;
  ticksLeft: number;
  /** On the `demo`, `howto`, `versus`, `tower` and `champion` pages. */
  demo: Demo | null;
  /** On the `scores` and `champion` pages. */
  table: ScoreTable | null;
  slide: Slide | null;
  /** On the `howto` page: what the demo is showing. */
  caption: string;
  captionSince: number;
}

/** A passing line for everyone, such as a stick coming or going. */
export interface Toast {
  readonly text: string;
  readonly until: number;
}

export interface Cabinet {
  config: Config;
  readonly phrases: Phrases;
  readonly host: Welcome["host"];
  readonly takesMoney: boolean;
  /** Names this load of the page; ids of games and scores start with it. */
  readonly run: string;
  readonly fixedSeed: number | null;
  readonly random: Random;
  idsMade: number;
  tick: number;
  clock: Clock;
  /** The start-up notice covers every station while this is above 0. */
  noticeTicks: number;
  /** Games from before this start, brought back as the notice ends. */
  savedGames: Welcome["books"]["savedGames"];
  readonly wallets: Wallet[];
  /** Ids of money from outside that has been counted. */
  readonly counted: Set<string>;
  readonly jammedSlots: Set<number>;
  eventNight: EventNight | null;
  readonly stations: Station[];
  readonly lobbies: Lobby[];
  readonly plays: Play[];
  /** Runs, and fills the screen, while every station is idle. */
  attract: Attract | null;
  /** While it is open it covers every station, and games stand still. */
  service: ServiceMenu | null;
  readonly serviceAccess: ServiceAccess;
  /** By `tableId`. */
  readonly tables: Map<string, ScoreTable>;
  readonly venueTables: Map<TableKey, readonly ScoreRow[]>;
  readonly badPictures: Set<string>;
  /** The tick on which each was last written in the log. */
  readonly recentFaults: Map<string, number>;
  alerts: readonly Alert[];
  /** The tick since which the host has been out of reach, or null. */
  linkDownSince: number | null;
  /** A newer page has taken over. */
  superseded: boolean;
  toasts: Toast[];
  performance: Performance | null;
  readonly mood: Mood;
  readonly cpuSeats: CpuSeat[];
  // What the last tick gave out. Each is emptied as the next begins.
  readonly events: CabinetEvent[];
  readonly entries: Entry[];
  readonly requests: Request[];
}
