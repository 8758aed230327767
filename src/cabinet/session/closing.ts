import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { EntryOf } from "../../protocol/entries.ts";
import { chime } from "../context.ts";
import { recordScores } from "../scores.ts";
import { clockAfterWin } from "./play-clock.ts";
import type { Session, SessionSeat, Sessions } from "./session.ts";
import { bookSession, draftSession, handToCpu, nextSeed, saveInputs, saveState } from "./session.ts";

const ENDING_TICKS = 100;
/** A game that is cut off sooner than this was hardly played, and its credit goes back. */
const REFUND_TICKS = 30 * TICKS_PER_SECOND;
/** A match that nobody plays ends long before this, unless its kind has no timer and nothing that falls. */
const MOST_RUN_ON_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** How much of a match that has reached `tick` was played since it was last paid for. */
export function ticksOnCredit({ from = 0 }: EntryOf<"game-opened">, tick: number): number {
  return Math.max(0, tick - from);
}

/** After a win, opens the match that follows on the same credit, if the kind has one. */
function openNext(
  sessions: Sessions,
  { kind, match, seats, opened, clock, idleTicks, challenges }: Session,
): Session | null {
  const setup = kind.next?.(match, () => nextSeed(sessions, kind, seats.length)) ?? null;
  if (setup === null) return null;
  const stations = seats.map(({ station }) => station);
  const carried = {
    ...(clock && { clock: clockAfterWin(clock) }),
    ...(opened.continued && { continued: opened.continued }),
  };
  const next = draftSession(sessions, { setup, stations, habits: opened.habits, ...carried });
  Object.assign(next, { idleTicks, challenges });
  return bookSession(sessions, next, opened.stake);
}

/** Whether one of a team gave up. The CPU has played their part since, so the score is not the team's own. */
export function hasLostPartner({ kind, seats, match }: Session): boolean {
  return (
    kind.team === true && seats.some(({ station }, seat) => station === null && match.setup.seats[seat]!.cpu === 0)
  );
}

/** Ends a game in the books, with its scores and any next match, before the screen moves on. */
export function close(
  sessions: Sessions,
  session: Session,
  winners: readonly number[],
  ticks = session.match.tick,
): void {
  const { context, scores } = sessions;
  const { opened, match, seats, stop } = session;
  session.phase = "ending";
  session.ticksLeft = ENDING_TICKS;
  session.winners = winners;
  const people = seats.flatMap(({ station, pressed }, seat) => (station === null ? [] : [{ station, pressed, seat }]));
  // A game given up says little about which switches work.
  const pressed =
    stop !== null && stop !== "time-up" ? [] : people.map(({ station, pressed: buttons }) => ({ station, buttons }));
  // The books have no more use for them, but the board must see how the game ended.
  saveInputs(context, session);
  context.entries.push({ type: "game-closed", game: opened.game, ticks: ticksOnCredit(opened, ticks), pressed });
  // However a climb ends, the rungs that were won have been won.
  const isSettled = match.result() !== null || stop === "time-up" || session.kind.next !== undefined;
  const counts = isSettled && !opened.continued && !opened.tournament && !hasLostPartner(session);
  const wasEmpty =
    stop === "unattended" && session.restoredAt === null && opened.charges.length === opened.stake.length;
  const earnsPlace = (person: { pressed: number }): boolean => counts && !(wasEmpty && person.pressed === 0);
  const placings = recordScores(
    scores,
    match,
    people.filter(earnsPlace).map(({ seat }) => seat),
    opened.event,
  );
  for (const { station, seat } of people) {
    const won = winners.includes(seat);
    if (seats.length > 1 || won) chime(context, won ? "win" : "lose", station);
    // A weak CPU can lose to an empty chair.
    const goesOn = won && (seats[seat]!.pressed !== 0 || session.restoredAt !== null);
    seats[seat]!.outcome = { placing: placings[seat]!, next: goesOn ? openNext(sessions, session) : null };
  }
}

/** A stake that was carried over, as on a ladder, has already bought a whole match. */
export function isRefundable(opened: EntryOf<"game-opened">, tick: number): boolean {
  const { stake, charges, noRefund } = opened;
  return !noRefund && ticksOnCredit(opened, tick) < REFUND_TICKS && (charges.length > 0 || stake.length === 0);
}

/**
 * Ends a game that was cut off, and that nobody has gone on with. A short one is refunded. Any other runs to its end
 * with no buttons held, so that its score has a replay to prove it. A duel does not, since nobody would have won it.
 */
export function endUnresumed(sessions: Sessions, session: Session): void {
  if (isRefundable(session.opened, session.match.tick)) abandon(sessions, session);
  else endUnattended(sessions, session);
}

/** As `endUnresumed`, but never refunded. */
export function endUnattended(sessions: Sessions, session: Session): void {
  const { match, kind, buttons } = session;
  const { tick } = match;
  buttons.fill(0);
  for (let left = kind.duel ? 0 : MOST_RUN_ON_TICKS; left > 0 && match.result() === null; left--) match.step(buttons);
  session.stop = "unattended";
  close(sessions, session, [], tick);
}

export const hasLostStick = ({ station, stickLost }: SessionSeat): boolean => station !== null && stickLost;

/** Its stick is gone, and its player has not asked to go on by other means, such as a keyboard. */
export const waitsForStick = (seat: SessionSeat): boolean => hasLostStick(seat) && seat.asking === 0;

/** A person leaves. Any others have paid too, so their match goes on against the CPU. */
export function giveUp(sessions: Sessions, session: Session, seat: number): void {
  const { seats, kind, match } = session;
  const others = [...seats.keys()].filter((other) => other !== seat);
  if (others.some((other) => seats[other]!.station !== null)) {
    handToCpu(session, seat);
    saveState(sessions.context, session);
  } else if (session.restoredAt === match.tick || hasLostStick(seats[seat]!)) {
    // Giving up on a game that was cut off is no worse than waiting.
    endUnresumed(sessions, session);
  } else {
    session.stop = "gave-up";
    close(sessions, session, kind.duel && others.length === 1 ? others : []);
  }
}

export function removeSession({ running }: Sessions, session: Session): void {
  if (running.includes(session)) running.splice(running.indexOf(session), 1);
}

export function refundSession({ till }: Sessions, { opened }: Pick<Session, "opened">): void {
  till.refund(opened.game, opened.stake);
}

/** Drops a game that cannot go on. Its stake goes back, unless it has already been closed. */
export function abandon(sessions: Sessions, session: Session): void {
  removeSession(sessions, session);
  if (session.isBooked && session.phase !== "ending") refundSession(sessions, session);
  for (const seat of session.seats) {
    if (seat.outcome?.next) refundSession(sessions, seat.outcome.next);
    seat.outcome = null;
  }
}
