import type { EarlyPresses } from "../../controls/early-presses.ts";
import { createEarlyPresses } from "../../controls/early-presses.ts";
import { nextUint32 } from "../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Segment } from "../../games/common/recording.ts";
import { record } from "../../games/common/recording.ts";
import { createMatch, kindOf } from "../../games/index.ts";
import type { GameKind, Match } from "../../games/kind.ts";
import { COUNTDOWN_TICKS } from "../../games/kind.ts";
import type { SavedGame } from "../../protocol/books.ts";
import type { Charge, EntryOf, GameState } from "../../protocol/entries.ts";
import type { Context } from "../context.ts";
import { newId } from "../context.ts";
import type { Opening, Till } from "../money/till.ts";
import type { PanelState } from "../panel-state.ts";
import type { Placing, Scores } from "../scores.ts";
import type { CpuInput } from "../signals.ts";
import type { PlayClock } from "./play-clock.ts";
import { createClock } from "./play-clock.ts";

// A session is a match that people are playing, with the cabinet's business around it: who sits where, what they paid,
// its countdown and pauses, and its journal in the books.

/** Half a second, so that a game comes back at most a second behind. */
export const SAVE_EVERY_TICKS = 30;
/** All the pausing that a game allows on free play. A paid game's is a setting. */
const FREE_PAUSE_TICKS = 300 * TICKS_PER_SECOND;
/** All the waiting for unplugged sticks that a game allows. */
const UNPLUG_TICKS = 120 * TICKS_PER_SECOND;
/** The CPU that takes over from a player who leaves others in a match. */
const STAND_IN_STRENGTH = 2;

/** In `challenge` its player is answering a challenger, and in `picked-up` has just come back from one. */
export type PauseReason = "player" | "unplugged" | "service" | "restored" | "challenge" | "picked-up";

/** Why a session ended before its match did. In `unattended` nobody touched it, or came back to it. */
export type Stop = "gave-up" | "unattended" | "time-up";

/** What a new game is opened with. The rest comes from the till. */
export type Seating = Omit<Opening, "game" | "event">;

/** What a person takes from a session that has been closed. */
export interface Outcome {
  readonly placing: Placing | null;
  /** The match that they go on to, already paid for. */
  readonly next: Session | null;
}

export interface SessionSeat {
  /** Null for the CPU, and for a player who has given up. */
  station: number | null;
  cpu: CpuInput | null;
  /** Ticks for which its request to pause stands; in a pause, non-zero once it is ready to go on. */
  asking: number;
  /** The cabinet's tick when it was last refused a pause, or -Infinity. */
  refusedAt: number;
  /** Ticks of a countdown since Start was last pressed in it. */
  quietTicks: number;
  inDanger: boolean;
  /** Its stick came unplugged in this game, and is not back. */
  stickLost: boolean;
  /** Every `Panel` bit pressed in this game. */
  pressed: number;
  readonly early: EarlyPresses;
  /** All its inputs, kept while the credit has a clock, and those that the books do not have yet. */
  readonly inputs: Segment[];
  unsaved: Segment[];
  outcome: Outcome | null;
}

export interface Session {
  opened: EntryOf<"game-opened">;
  /** False through a party's first countdown, in which others can still join. Nothing is spent or written until then. */
  isBooked: boolean;
  readonly kind: GameKind;
  readonly match: Match;
  readonly seats: readonly SessionSeat[];
  /** The buttons that each seat gave on the last tick. */
  readonly buttons: number[];
  /** `ending` shows the last position for a moment before the result. */
  phase: "countdown" | "play" | "paused" | "ending";
  /** Left in the countdown, the pause or the ending. */
  ticksLeft: number;
  pauseReason: PauseReason;
  /** Ticks left for the players' own pauses, and for waiting on an unplugged stick. */
  pauseBudget: number;
  unplugBudget: number;
  /** The match's tick when it was brought back after a restart, and the restarts in a row that got it no further. */
  restoredAt: number | null;
  restarts: number;
  readonly clock: PlayClock | null;
  /** Ticks of play since anybody pressed anything. */
  idleTicks: number;
  /** Whether Start has paused its first countdown. */
  startHasPaused: boolean;
  /** Whether a challenger is waiting for an answer, and how many have come and not been beaten. */
  isChallenged: boolean;
  challenges: number;
  /** As in `GameState`. */
  setAside?: boolean;
  /** Set as it ends. */
  winners: readonly number[];
  stop: Stop | null;
}

/** The part of the cabinet that holds every session. */
export interface Sessions {
  readonly context: Context;
  readonly till: Till;
  readonly scores: Scores;
  /** By station. */
  readonly panels: readonly Readonly<PanelState>[];
  /** Those on the screen. */
  readonly running: Session[];
  /** Games from before this start, brought back as the notice ends. */
  saved: readonly SavedGame[];
  /** How many have come on the screen since this start. */
  begun: number;
}

export function createSessions(
  context: Context,
  till: Till,
  scores: Scores,
  panels: readonly PanelState[],
  saved: readonly SavedGame[],
): Sessions {
  return { context, till, scores, panels, running: [], saved, begun: 0 };
}

export function openingState({ context, till }: Sessions): GameState {
  const pauseBudget = till.isFreePlay ? FREE_PAUSE_TICKS : context.config.cabinet.pauseSeconds * TICKS_PER_SECOND;
  return { pauseBudget, unplugBudget: UNPLUG_TICKS, left: [], restarts: 0 };
}

/** A session that is about to count down. */
export function createSession(sessions: Sessions, opened: EntryOf<"game-opened">, match: Match): Session {
  const seats = opened.stations.map(
    (station, seat): SessionSeat => ({
      station,
      cpu: station === null ? { match, seat, strength: match.setup.seats[seat]!.cpu, buttons: 0 } : null,
      asking: 0,
      refusedAt: -Infinity,
      quietTicks: 0,
      inDanger: false,
      stickLost: false,
      pressed: 0,
      early: createEarlyPresses(),
      inputs: [],
      unsaved: [],
      outcome: null,
    }),
  );
  const { pauseBudget, unplugBudget } = openingState(sessions);
  return {
    opened,
    isBooked: true,
    kind: kindOf(match.setup.mode),
    match,
    seats,
    buttons: seats.map(() => 0),
    phase: "countdown",
    ticksLeft: COUNTDOWN_TICKS,
    pauseReason: "player",
    pauseBudget,
    unplugBudget,
    restoredAt: null,
    restarts: 0,
    clock: opened.clock === undefined ? null : createClock(opened.clock, match),
    idleTicks: 0,
    startHasPaused: false,
    isChallenged: false,
    challenges: 0,
    winners: [],
    stop: null,
  };
}

/** On an event night, games that only chase a score share one deal. Against an opponent, it would be learnt by watching. */
export function nextSeed({ context, till }: Sessions, kind: GameKind, seats: number): number {
  const night = till.eventNight.current;
  if (night === null) return context.fixedSeed ?? nextUint32(context.random);
  return context.config.eventNight.sameDeal && (seats === 1 || kind.team) ? night.seed : nextUint32(context.random);
}

/** A session that is not yet in the books. */
export function draftSession(sessions: Sessions, seating: Seating, match = createMatch(seating.setup)): Session {
  const draft = { type: "game-opened" as const, game: "", ...seating, charges: [], stake: [], event: null };
  return { ...createSession(sessions, draft, match), isBooked: false };
}

/** Opens a game in the books, on the credits that its stations have set aside, or on the `stake` of the game before. */
export function bookSession(sessions: Sessions, session: Session, stake?: readonly Charge[]): Session {
  const { context, till } = sessions;
  const event = till.eventNight.current?.id ?? null;
  session.opened = till.openGame({ ...session.opened, game: newId(context), event }, stake);
  session.isBooked = true;
  if (session.pauseBudget !== openingState(sessions).pauseBudget) saveState(context, session);
  return session;
}

export function beginSession(sessions: Sessions, session: Session): void {
  sessions.running.push(session);
  sessions.begun++;
}

export function handToCpu({ match, seats }: Session, seat: number): void {
  seats[seat]!.station = null;
  seats[seat]!.asking = 0;
  seats[seat]!.cpu = { match, seat, strength: STAND_IN_STRENGTH, buttons: 0 };
}

/** Whether it is one against one, and began with no CPU. */
export function isDuelOfPeople({ kind, match }: Session): boolean {
  const { seats } = match.setup;
  return kind.duel !== undefined && seats.length === 2 && seats.every(({ cpu }) => cpu === 0);
}

/** How many people are still at its seats. */
export function peopleIn({ seats }: Session): number {
  let people = 0;
  for (let seat = 0; seat < seats.length; seat++) if (seats[seat]!.station !== null) people++;
  return people;
}

/** Notes the tick just played, for rebuilding the game after a power cut. */
export function noteInputs({ context }: Sessions, session: Session): void {
  if (!context.takesMoney) return;
  const { seats, buttons, match } = session;
  for (let seat = 0; seat < seats.length; seat++) {
    record(seats[seat]!.unsaved, buttons[seat]!);
    if (session.clock !== null) record(seats[seat]!.inputs, buttons[seat]!);
  }
  if (match.tick % SAVE_EVERY_TICKS === 0) saveInputs(context, session);
}

export function saveInputs(context: Context, { opened, seats }: Session): void {
  if (seats[0]!.unsaved.length === 0) return;
  context.entries.push({ type: "game-inputs", game: opened.game, seats: seats.map(({ unsaved }) => unsaved) });
  for (const seat of seats) seat.unsaved = [];
}

/** Writes down what a power cut must not undo. Call it whenever any of it changes. */
export function saveState(context: Context, session: Session): void {
  if (!context.takesMoney || !session.isBooked) return;
  const { opened, seats, pauseBudget, unplugBudget, restarts, setAside } = session;
  const left = [...seats.keys()].filter((seat) => seats[seat]!.station !== opened.stations[seat]);
  const state = { pauseBudget, unplugBudget, left, restarts, ...(setAside !== undefined && { setAside }) };
  context.entries.push({ type: "game-state", game: opened.game, state });
}
