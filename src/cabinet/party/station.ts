import type { Config } from "../../config/schema.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { GameKind, ModeId } from "../../games/kind.ts";
import type { Demo } from "../attract/demos.ts";
import type { Context } from "../context.ts";
import { chime } from "../context.ts";
import type { Till } from "../money/till.ts";
import type { PanelState } from "../panel-state.ts";
import type { Placing } from "../scores.ts";
import { pickUp } from "../session/pause.ts";
import type { Outcome, Session, Sessions } from "../session/session.ts";
import type { Choices } from "./choices.ts";
import { choicesIn, defaultChoices } from "./choices.ts";

// The people at the panel: the screen that each station shows, and the menus at which they choose.

const WARNING_SECONDS = 3;
const SELECT_PAGES = 4;
/** A page on which one press too many would cost something ignores confirming presses for this long. */
export const GUARD_TICKS = TICKS_PER_SECOND / 2;

/** One member's own part of `station.menu`. */
export interface SelectScreen {
  readonly name: "select";
  /** Among the options, or the experts' options. */
  row: number;
  isExpert: boolean;
  isReady: boolean;
}

/** Why no new game may begin: the venue is shut, or new settings are waiting for the games in play to end. */
export type NoNewGames = "closed" | "wait";

/** What Start does at a result. The screen's hint and the press both go by this. */
export type Offer =
  | "initials"
  | "next-match"
  | "pick-up"
  | "continue"
  | "rematch"
  | "stay-on"
  | "challenge"
  | "join"
  | "again"
  | "choose"
  | "coin"
  | NoNewGames;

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
  offer: Offer;
  /** The cabinet's tick when the screen or its offer last changed. */
  offeredAt: number;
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

export type Screen = { readonly name: "attract" } | SelectScreen | GameScreen | ResultScreen | InitialsScreen;

export interface Station extends PanelState {
  readonly index: number;
  screen: Screen;
  /** The cabinet's tick when `screen`, or its page, last changed. */
  since: number;
  choices: Choices;
  /** Ticks spent choosing since its last game, towards `choosingLeft`. */
  choosingTicks: number;
  /** Whether a duel against people would cost it nothing: it is a winner who stays on, or has been challenged. */
  hasFreeDuel: boolean;
  /** The menu that it is a member of, until its game is in the books. */
  menu: Menu | null;
  /** It has chosen to play apart, so nobody joins it unasked. */
  isApart: boolean;
  /** The challengers who are waiting for its answer. */
  challenge: Menu | null;
  /** Its own game, while it plays a challenger. */
  setAside: Session | null;
  /** Duels against people won in a row. */
  streak: number;
  /** The last initials entered here, until it goes idle. */
  initials: string;
  /** The kinds played here, until it goes idle. */
  readonly played: Set<GameKind>;
  /** The tick of the last Start before this one. */
  startedAt: number;
  /** The tick on which it was last refused for want of credits, or -Infinity. */
  refusedAt: number;
}

/** What a party chooses its game at. There is one, unless people are playing apart. */
export interface Menu {
  /** In the order that they joined. The first holds the options that are the whole party's. */
  readonly members: Station[];
  /** `help` explains the mode under the cursor. In `challenge` the members are waiting for `rival` to answer. */
  page: "mode" | "help" | "options" | "countdown" | "challenge";
  mode: ModeId;
  /** The cursor is past the modes, on PLAY APART. */
  isOnApart: boolean;
  /** The cabinet's tick when the page or the members last changed. */
  since: number;
  ticksLeft: number;
  /** The members did not ask for this page, so its timer sends them away rather than spend their credits. */
  isUnasked: boolean;
  /** It stands where a friend's game was expected, so a Start that is still being hammered must not take it. */
  needsPause: boolean;
  /** Friends who are still at their result or initials, and may want this game too. */
  awaited: Station[];
  rival: Station | null;
  /** In the `countdown`. */
  session: Session | null;
  /** The mode under the cursor, playing in miniature. */
  demo: Demo | null;
}

/** The part of the cabinet that holds every station. */
export interface Party {
  readonly context: Context;
  readonly till: Till;
  readonly sessions: Sessions;
  readonly stations: Station[];
  readonly menus: Menu[];
  /** The longest run of duels won since the cabinet started. The initials are "" until their owner has given any. */
  bestStreak: { readonly wins: number; initials: string } | null;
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
    hasFreeDuel: false,
    menu: null,
    isApart: false,
    challenge: null,
    setAside: null,
    streak: 0,
    initials: "",
    played: new Set(),
    startedAt: -Infinity,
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

export function showSession(party: Party, session: Session): void {
  session.seats.forEach(({ station }, seat) => {
    if (station !== null)
      show(party, party.stations[station]!, { name: "game", session, seat, startHeld: 0, counted: false });
  });
}

/**
 * Back to the game that it set aside, or else to attract, forgetting the player. Credits set aside go back to the
 * wallet. It must have left any menu.
 */
export function moveOn(party: Party, station: Station): void {
  const { setAside } = station;
  party.till.release(station.index);
  station.hasFreeDuel = false;
  station.setAside = null;
  if (setAside !== null) {
    station.choices = choicesIn(party.context.config, setAside.opened, setAside.opened.stations.indexOf(station.index));
    pickUp(party.sessions, setAside);
    showSession(party, setAside);
    return;
  }
  station.choices = defaultChoices(party.context.config);
  station.isApart = false;
  station.streak = 0;
  station.initials = "";
  station.played.clear();
  show(party, station, { name: "attract" });
}

export function whyNoNewGames({ context: { hours, edit } }: Party): NoNewGames | null {
  return hours.isShut ? "closed" : edit?.isOverdue ? "wait" : null;
}

/** Tells a station that it lacks the credits. */
export function refuse({ context }: Party, station: Station): void {
  station.refusedAt = context.tick;
  chime(context, "refuse", station.index);
}

export function isAtResult({ screen }: Station): boolean {
  return screen.name === "result" || screen.name === "initials";
}

/** Each page has its own timer, and all of them draw on this, so that turning pages cannot hold a station for ever. */
export function choosingLeft({ context }: Party, { choosingTicks }: Station): number {
  const { selectSeconds, inviteSeconds } = context.config.cabinet;
  return Math.max(0, (SELECT_PAGES * selectSeconds + inviteSeconds) * TICKS_PER_SECOND - choosingTicks);
}

/** Counts a screen's timer down, with a tick in its last seconds, and says whether it has run out. */
export function runTimer({ context }: Party, station: Station | null, screen: { ticksLeft: number }): boolean {
  const left = --screen.ticksLeft;
  if (left > 0 && left <= WARNING_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND === 0) {
    chime(context, "timer", station?.index);
  }
  return left <= 0;
}
