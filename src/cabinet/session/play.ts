import { withEarlyPresses } from "../../controls/early-presses.ts";
import { ALL_BUTTONS, Button } from "../../engine/buttons.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { isInDanger } from "../../games/common/danger.ts";
import { COUNTDOWN_TICKS } from "../../games/kind.ts";
import type { Context } from "../context.ts";
import { announce, chime, fault } from "../context.ts";
import { abandon, close, endUnattended, removeSession } from "./closing.ts";
import { pauseIfAsked, stepPause } from "./pause.ts";
import { LOW_TICKS, runClock } from "./play-clock.ts";
import type { Session, SessionSeat, Sessions } from "./session.ts";
import { noteInputs } from "./session.ts";

/** A game that nobody touches asks whether anybody is there, and then ends. */
export const IDLE_ASKS_TICKS = 45 * TICKS_PER_SECOND;
export const IDLE_ENDS_TICKS = 55 * TICKS_PER_SECOND;
const ROTATIONS = Button.cw | Button.ccw;

function buttonsOf({ panels }: Sessions, { seats, opened, match }: Session, seat: number): number {
  const { station, cpu, early } = seats[seat]!;
  if (station === null) return cpu!.buttons & ALL_BUTTONS;
  const { held } = panels[station]!;
  const oneRotation = (held & ROTATIONS) === Button.cw || (held & ROTATIONS) === Button.ccw;
  const meant = oneRotation && opened.habits?.[seat]?.swapRotation ? held ^ ROTATIONS : held;
  return withEarlyPresses(early, match.gameAt(seat), meant & ALL_BUTTONS);
}

function watchDanger(context: Context, session: Session, index: number): void {
  const seat = session.seats[index]!;
  const game = session.match.gameAt(index);
  if (game === null) return;
  const wasInDanger = seat.inDanger;
  seat.inDanger = isInDanger(game, wasInDanger);
  if (seat.inDanger && !wasInDanger && seat.station !== null) chime(context, "danger", seat.station);
}

function soundCountdown(context: Context, { seats }: Session, ticksLeft: number): void {
  const station = seats.length === 1 ? seats[0]!.station : null;
  if (ticksLeft % TICKS_PER_SECOND === 0) chime(context, ticksLeft === 0 ? "go" : "countdown", station);
}

const isPerson = ({ station }: SessionSeat): boolean => station !== null;

function watchClock(sessions: Sessions, session: Session): void {
  const { clock, match, seats } = session;
  if (clock === null) return;
  const { station } = seats.find(isPerson)!;
  if (runClock(clock, match) > 0) chime(sessions.context, "time-won", station);
  else if (clock.left <= LOW_TICKS && clock.left % TICKS_PER_SECOND === 0 && typeof match.countdown !== "number")
    chime(sessions.context, "time-low", station);
  if (clock.left > 0) return;
  session.stop = "time-up";
  close(sessions, session, []);
}

function watchForAbsence(sessions: Sessions, session: Session): void {
  const { seats } = session;
  if (session.kind.runsUntouched) return;
  session.idleTicks++;
  for (let seat = 0; seat < seats.length; seat++) {
    const { station } = seats[seat]!;
    if (station !== null && sessions.panels[station]!.pressed !== 0) session.idleTicks = 0;
  }
  const { idleTicks } = session;
  if (idleTicks >= IDLE_ENDS_TICKS) endUnattended(sessions, session);
  else if (idleTicks >= IDLE_ASKS_TICKS && idleTicks % TICKS_PER_SECOND === 0) chime(sessions.context, "timer");
}

function playTick(sessions: Sessions, session: Session): void {
  const { context } = sessions;
  const { match, seats, buttons } = session;
  for (let seat = 0; seat < seats.length; seat++) buttons[seat] = buttonsOf(sessions, session, seat);
  match.step(buttons);
  noteInputs(sessions, session);
  for (let seat = 0; seat < seats.length; seat++) {
    announce(context, match, seat, seats[seat]!.station, false);
    watchDanger(context, session, seat);
  }
  if (typeof match.countdown === "number") soundCountdown(context, session, match.countdown);
  const result = match.result();
  if (result !== null) close(sessions, session, result.winners);
  else watchClock(sessions, session);
  if (session.phase === "play") watchForAbsence(sessions, session);
}

function stepCountdown(context: Context, session: Session): void {
  if (session.ticksLeft === COUNTDOWN_TICKS) soundCountdown(context, session, session.ticksLeft);
  soundCountdown(context, session, --session.ticksLeft);
  if (session.ticksLeft === 0) session.phase = "play";
}

function stepSession(sessions: Sessions, session: Session): void {
  if (session.phase === "ending") {
    if (--session.ticksLeft <= 0) removeSession(sessions, session);
  } else if (session.phase === "paused") stepPause(sessions, session);
  else if (pauseIfAsked(sessions, session)) return;
  else if (session.phase === "countdown") stepCountdown(sessions.context, session);
  else playTick(sessions, session);
}

/** An error ends only the game that it came from, and costs nobody a credit. */
export function stepSessions(sessions: Sessions): void {
  for (let index = sessions.running.length - 1; index >= 0; index--) {
    const session = sessions.running[index]!;
    try {
      stepSession(sessions, session);
    } catch (error) {
      fault(sessions.context, "game-error", `${session.match.setup.mode}: ${error}`);
      abandon(sessions, session);
    }
  }
}
