import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { COUNTDOWN_TICKS } from "../../games/kind.ts";
import type { EntryOf } from "../../protocol/entries.ts";
import { chime } from "../context.ts";
import { endUnresumed, hasLostStick, isRefundable, removeSession, waitsForStick } from "./closing.ts";
import type { PauseReason, Session, SessionSeat, Sessions } from "./session.ts";
import { beginSession, SAVE_EVERY_TICKS, saveInputs, saveState } from "./session.ts";

/** How long one player's request to pause waits for the others'. */
const ASKING_TICKS = 3 * TICKS_PER_SECOND;
/** How long a game waits for its players, where they did not stop it. A challenge counts up from here instead. */
const WAITS = {
  service: 60 * TICKS_PER_SECOND,
  restored: 60 * TICKS_PER_SECOND,
  "picked-up": 15 * TICKS_PER_SECOND,
  challenge: 0,
} as const;
/** The pauses that a player can bring about draw on a budget, which lasts the whole game. */
const BUDGETS = {
  player: "pauseBudget",
  unplugged: "unplugBudget",
  service: null,
  restored: null,
  challenge: null,
  "picked-up": null,
} as const;
/** Once one player is back at a restored match, the others have this long. */
const LATECOMER_TICKS = 10 * TICKS_PER_SECOND;
/** In a tournament. Somebody who says that they are ready, and then goes to the bar, must not lose for it. */
export const READY_TICKS = 20 * TICKS_PER_SECOND;
/** In a countdown, a Start that comes sooner than this after the last is taken for impatience. */
const DELIBERATE_TICKS = 45;

/** Whether everybody who still has a part in the match has asked, and somebody has. */
function haveAllAsked({ seats, match }: Session): boolean {
  let someone = false;
  for (let seat = 0; seat < seats.length; seat++) {
    const { station, asking } = seats[seat]!;
    if (asking > 0) someone = true;
    else if (station !== null && !match.isOut?.(seat)) return false;
  }
  return someone;
}

function pressesPause(sessions: Sessions, { station }: SessionSeat): boolean {
  return station !== null && (sessions.panels[station]!.pressed & (Panel.start | Panel.pause)) !== 0;
}

export function pause(sessions: Sessions, session: Session, reason: PauseReason): void {
  // A restored game keeps its own pause, which may end in a refund.
  if (session.phase === "ending" || (session.phase === "paused" && session.pauseReason === "restored")) return;
  const budget = BUDGETS[reason];
  if (budget !== null && session[budget] === 0) return;
  session.phase = "paused";
  session.pauseReason = reason;
  session.ticksLeft = budget === null ? WAITS[reason as keyof typeof WAITS] : session[budget];
  for (const seat of session.seats) seat.asking = 0;
  saveInputs(sessions.context, session);
  chime(sessions.context, "pause");
}

export function countDown(session: Session): void {
  session.phase = "countdown";
  session.ticksLeft = COUNTDOWN_TICKS;
  for (const seat of session.seats) {
    seat.asking = 0;
    seat.quietTicks = 0;
  }
}

/** A game that has been set aside has had a match on its credit, so being cut off gives nothing back. */
export function withNoRefund(opened: EntryOf<"game-opened">): EntryOf<"game-opened"> {
  return { ...opened, noRefund: true };
}

/** Takes a paused game off the screen. It stays open in the books. */
export function setAside(sessions: Sessions, session: Session): void {
  removeSession(sessions, session);
  session.setAside = true;
  session.opened = withNoRefund(session.opened);
  saveState(sessions.context, session);
}

export function pickUp(sessions: Sessions, session: Session): void {
  session.setAside = false;
  session.phase = "countdown";
  saveState(sessions.context, session);
  beginSession(sessions, session);
  pause(sessions, session, session.seats.some(hasLostStick) && session.unplugBudget > 0 ? "unplugged" : "picked-up");
}

/** Those who press Start all through select go on pressing it in the countdown, and must still get their game. */
function asksInCountdown(sessions: Sessions, session: Session, seat: SessionSeat): boolean {
  const pressed = seat.station === null ? 0 : sessions.panels[seat.station]!.pressed;
  const isDeliberate = ++seat.quietTicks > DELIBERATE_TICKS && (session.isBooked || !session.startHasPaused);
  if (pressed & Panel.start) seat.quietTicks = 0;
  return (pressed & Panel.pause) !== 0 || ((pressed & Panel.start) !== 0 && (isDeliberate || session.isChallenged));
}

/** Pauses once every person in the game has asked to, and says whether it did. */
export function pauseIfAsked(sessions: Sessions, session: Session): boolean {
  for (let index = 0; index < session.seats.length; index++) {
    const seat = session.seats[index]!;
    if (seat.asking > 0) seat.asking--;
    const asks = session.phase === "play" ? pressesPause(sessions, seat) : asksInCountdown(sessions, session, seat);
    if (!asks) continue;
    if (session.pauseBudget > 0 || session.isChallenged) seat.asking = ASKING_TICKS;
    else {
      seat.refusedAt = sessions.context.tick;
      chime(sessions.context, "refuse", seat.station);
    }
  }
  if (!haveAllAsked(session)) return false;
  session.startHasPaused = true;
  pause(sessions, session, session.isChallenged ? "challenge" : "player");
  return true;
}

/** A tournament's match is never lost to a power cut or a loose plug: it waits until both players are ready. */
export function waitsForAll({ opened, pauseReason }: Session): boolean {
  return opened.tournament !== undefined && pauseReason !== "player";
}

function stepWait(sessions: Sessions, session: Session): void {
  for (const seat of session.seats) {
    if (seat.asking > 0) seat.asking--;
    if (!pressesPause(sessions, seat)) continue;
    if (seat.asking === 0) chime(sessions.context, "confirm", seat.station);
    seat.asking = READY_TICKS;
  }
  if (haveAllAsked(session)) countDown(session);
}

export function stepPause(sessions: Sessions, session: Session): void {
  // The challenge has its own timer and its own answers.
  if (session.pauseReason === "challenge") return;
  if (waitsForAll(session)) {
    stepWait(sessions, session);
    return;
  }
  const restored = session.pauseReason === "restored";
  for (const seat of session.seats) {
    if (seat.asking > 0 || !pressesPause(sessions, seat)) continue;
    seat.asking = 1;
    chime(sessions.context, "confirm", seat.station);
    if (restored) session.ticksLeft = Math.min(session.ticksLeft, LATECOMER_TICKS);
  }
  const { seats, opened, match } = session;
  const over = --session.ticksLeft <= 0 || haveAllAsked(session);
  const budget = BUDGETS[session.pauseReason];
  if (budget !== null) {
    // The countdown shows the matrix, so quick pauses would otherwise buy any amount of time to think.
    session[budget] = Math.max(0, session.ticksLeft - (over ? COUNTDOWN_TICKS : 0));
    if (over || sessions.context.tick % SAVE_EVERY_TICKS === 0) saveState(sessions.context, session);
  }
  if (!over) return;
  const nobodyCame = restored && seats.every(({ asking }) => asking === 0);
  const stickDied = seats.some(waitsForStick) && isRefundable(opened, match.tick);
  if (nobodyCame || stickDied) endUnresumed(sessions, session);
  else countDown(session);
}
