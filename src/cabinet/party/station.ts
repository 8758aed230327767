import type { Config } from "../../config/schema.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { GameKind, ModeId } from "../../games/kind.ts";
import type { Context } from "../context.ts";
import { chime } from "../context.ts";
import type { Till } from "../money/till.ts";
import type { PanelState } from "../panel-state.ts";
import type { Placing } from "../scores.ts";
import type { Outcome, Session, Sessions } from "../session/session.ts";
import type { Choices } from "./choices.ts";
import { defaultChoices } from "./choices.ts";

// The people at the panel: the screen that each station shows, and the lobbies in which they gather.

const WARNING_SECONDS = 3;
const SELECT_PAGES = 4;

export interface SelectScreen {
  readonly name: "select";
  /** `mode` lists the modes and `help` explains the one chosen; the other two are rows, from `selectRows`. */
  page: "mode" | "help" | "options" | "expert";
  row: number;
  ticksLeft: number;
}

export interface GameScreen {
  readonly name: "game";
  readonly session: Session;
  readonly seat: number;
  /** How long Start has been held, towards `GIVE_UP_TICKS`. */
  startHeld: number;
  /** Whether the station has taken in this game's outcome. */
  counted: boolean;
}

export interface ResultScreen extends Outcome {
  readonly name: "result";
  readonly session: Session;
  readonly seat: number;
  ticksLeft: number;
}

export interface InitialsScreen {
  readonly name: "initials";
  readonly placing: Placing;
  /** Returned to afterwards. Null after a restart, which keeps the score and not its game. */
  readonly result: ResultScreen | null;
  readonly letters: string[];
  /** The letter being chosen, 0 to 2. */
  place: number;
  /** The last try was on the block list. */
  refused: boolean;
  ticksLeft: number;
}

/** At `lobby`, a player is ready and waits for the rest of `station.lobby`. */
export type Screen =
  { readonly name: "attract" } | { readonly name: "lobby" } | SelectScreen | GameScreen | ResultScreen | InitialsScreen;

export interface Station extends PanelState {
  readonly index: number;
  screen: Screen;
  /** The cabinet's tick when `screen`, or its page, last changed. */
  since: number;
  choices: Choices;
  /** Ticks spent at select and in lobbies since its last game, towards `choosingLeft`. */
  choosingTicks: number;
  /** Whether the game being chosen costs it nothing: it was chosen on free play, or the winner stays on. */
  seatIsFree: boolean;
  /** The gathering that it has joined. */
  lobby: Lobby | null;
  /** Duels against people won in a row. */
  streak: number;
  /** The last initials entered here, until it goes idle. */
  initials: string;
  /** The kinds played here, until it goes idle. */
  readonly played: Set<GameKind>;
  /** The tick on which it was last refused for want of credits, or -Infinity. */
  refusedAt: number;
}

/** Players gathering for a game of more than one seat. */
export interface Lobby {
  readonly mode: ModeId;
  readonly kind: GameKind;
  /** The first opened it, and sets the options that are the whole party's. */
  readonly members: Station[];
  /** Null while it waits, untimed, for a busy station to finish: the next challenger. */
  ticksLeft: number | null;
}

/** The part of the cabinet that holds every station. */
export interface Party {
  readonly context: Context;
  readonly till: Till;
  readonly sessions: Sessions;
  readonly stations: Station[];
  readonly lobbies: Lobby[];
}

export function createStation(index: number, config: Config): Station {
  return {
    index,
    held: 0,
    pressed: 0,
    repeated: 0,
    heldTicks: 0,
    hasStick: false,
    screen: { name: "attract" },
    since: 0,
    choices: defaultChoices(config),
    choosingTicks: 0,
    seatIsFree: false,
    lobby: null,
    streak: 0,
    initials: "",
    played: new Set(),
    refusedAt: -Infinity,
  };
}

/** The match that a station has won its way into, while it is still at the result or the initials of the last. */
export function nextMatchAt({ screen }: Station): Session | null {
  if (screen.name === "initials") return screen.result?.next ?? null;
  return screen.name === "result" ? screen.next : null;
}

/** Changes screen. The press that did it is used up, so that it does not act on the new screen too. */
export function show({ context }: Party, station: Station, screen: Screen): void {
  station.screen = screen;
  station.since = context.tick;
  station.pressed = 0;
  station.repeated = 0;
}

/** Back to attract, forgetting the player. Credits set aside go back to the wallet. */
export function goIdle(party: Party, station: Station): void {
  party.till.release(station.index);
  station.choices = defaultChoices(party.context.config);
  station.lobby = null;
  station.streak = 0;
  station.initials = "";
  station.played.clear();
  show(party, station, { name: "attract" });
}

/** Sets a price aside for the station, or tells it that it lacks the credits. */
export function reserve({ context, till }: Party, station: Station, price: number): boolean {
  if (till.reserve(station.index, price)) {
    station.seatIsFree = till.isFreePlay;
    return true;
  }
  station.refusedAt = context.tick;
  chime(context, "refuse", station.index);
  return false;
}

/** Each page has its own timer, and all of them draw on this, so that turning pages cannot hold a station for ever. */
export function choosingLeft({ context }: Party, { choosingTicks }: Station): number {
  const { selectSeconds, inviteSeconds } = context.config.cabinet;
  return Math.max(0, (SELECT_PAGES * selectSeconds + inviteSeconds) * TICKS_PER_SECOND - choosingTicks);
}

/** Counts a screen's timer down, with a tick in its last seconds, and says whether it has run out. */
export function runTimer({ context }: Party, station: Station, screen: { ticksLeft: number }): boolean {
  const left = --screen.ticksLeft;
  if (left > 0 && left <= WARNING_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND === 0) {
    chime(context, "timer", station.index);
  }
  return left <= 0;
}
