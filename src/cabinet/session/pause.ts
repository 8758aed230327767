import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { COUNTDOWN_TICKS } from "../../games/kind.ts";
import { chime } from "../context.ts";
import { abandon } from "./closing.ts";
import type { PauseReason, Session, SessionSeat, Sessions } from "./session.ts";
import { saveInputs } from "./session.ts";

/** How long one player's request to pause waits for the others'. */
const ASKING_TICKS = 3 * TICKS_PER_SECOND;
/** The longest that each kind of pause lasts. A player's own is also held to the budget of a paid game. */
const PAUSE_SECONDS: Record<PauseReason, number> = { player: 300, unplugged: 120, service: 60, restored: 60 };
/** Once one player is back at a restored match, the others have this long. */
const LATECOMER_TICKS = 10 * TICKS_PER_SECOND;

function isAskingOrCpu({ station, asking }: SessionSeat): boolean {
  return station === null || asking > 0;
}

function pressesPause(sessions: Sessions, { station }: SessionSeat): boolean {
  return station !== null && (sessions.panels[station]!.pressed & (Panel.start | Panel.pause)) !== 0;
}

export function pause(sessions: Sessions, session: Session, reason: PauseReason): void {
  // A restored game keeps its own pause, which ends in a refund.
  if (session.phase === "ending" || (session.phase === "paused" && session.pauseReason === "restored")) return;
  session.phase = "paused";
  session.pauseReason = reason;
  session.ticksLeft =
    reason === "player" && session.pauseBudget !== null
      ? session.pauseBudget
      : PAUSE_SECONDS[reason] * TICKS_PER_SECOND;
  for (const seat of session.seats) seat.asking = 0;
  saveInputs(sessions.context, session);
  chime(sessions.context, "pause");
}

export function countDown(session: Session): void {
  session.phase = "countdown";
  session.ticksLeft = COUNTDOWN_TICKS;
  for (const seat of session.seats) seat.asking = 0;
}

/** Pauses once every person in the game has asked to, and says whether it did. */
export function pauseIfAsked(sessions: Sessions, session: Session): boolean {
  for (let index = 0; index < session.seats.length; index++) {
    const seat = session.seats[index]!;
    if (seat.asking > 0) seat.asking--;
    if (!pressesPause(sessions, seat)) continue;
    if (session.pauseBudget === 0) chime(sessions.context, "refuse", seat.station);
    else seat.asking = ASKING_TICKS;
  }
  if (!session.seats.every(isAskingOrCpu)) return false;
  pause(sessions, session, "player");
  return true;
}

export function stepPause(sessions: Sessions, session: Session): void {
  const restored = session.pauseReason === "restored";
  for (const seat of session.seats) {
    if (seat.asking > 0 || !pressesPause(sessions, seat)) continue;
    seat.asking = 1;
    chime(sessions.context, "confirm", seat.station);
    if (restored) session.ticksLeft = Math.min(session.ticksLeft, LATECOMER_TICKS);
  }
  session.ticksLeft--;
  if (session.pauseReason === "player" && session.pauseBudget !== null) session.pauseBudget = session.ticksLeft;
  if (session.ticksLeft > 0 && !session.seats.every(isAskingOrCpu)) return;
  // The countdown shows the matrix, so quick pauses would otherwise buy any amount of time to think.
  if (session.pauseReason === "player" && session.pauseBudget !== null)
    session.pauseBudget = Math.max(0, session.pauseBudget - COUNTDOWN_TICKS);
  if (restored && session.seats.every(({ asking }) => asking === 0)) abandon(sessions, session);
  else countDown(session);
}
