import { chime } from "../context.ts";
import { recordScore } from "../scores.ts";
import type { Session, Sessions } from "./session.ts";
import { handToCpu, nextSeed, openSession } from "./session.ts";

const ENDING_TICKS = 100;

/** After a win, opens the match that follows on the same credit, if the kind has one. */
function openNext(sessions: Sessions, { kind, match, seats, opened }: Session): Session | null {
  const setup = kind.next?.(match, () => nextSeed(sessions)) ?? null;
  if (setup === null) return null;
  const stations = seats.map(({ station }) => station);
  return openSession(sessions, { setup, stations, habits: opened.habits }, opened.stake);
}

/** Ends a game in the books, with its scores and any next match, before the screen moves on. */
export function close(sessions: Sessions, session: Session, winners: readonly number[]): void {
  const { context, scores } = sessions;
  const { opened, match, seats, gaveUp } = session;
  session.phase = "ending";
  session.ticksLeft = ENDING_TICKS;
  session.winners = winners;
  const people = seats.flatMap(({ station, pressed }, seat) => (station === null ? [] : [{ station, pressed, seat }]));
  // A game given up says little about which switches work.
  const pressed = gaveUp ? [] : people.map(({ station, pressed: buttons }) => ({ station, buttons }));
  context.entries.push({ type: "game-closed", game: opened.game, ticks: match.tick, pressed });
  for (const { station, seat } of people) {
    const won = winners.includes(seat);
    if (seats.length > 1 || won) chime(context, won ? "win" : "lose", station);
    const placing = gaveUp ? null : recordScore(scores, match, seat, opened.event);
    seats[seat]!.outcome = { placing, next: won ? openNext(sessions, session) : null };
  }
}

/** A person leaves. Any others have paid too, so their match goes on against the CPU. */
export function giveUp(sessions: Sessions, session: Session, seat: number): void {
  const { seats, kind } = session;
  const others = [...seats.keys()].filter((other) => other !== seat);
  if (others.some((other) => seats[other]!.station !== null)) handToCpu(session, seat);
  else {
    session.gaveUp = true;
    close(sessions, session, kind.duel ? others : []);
  }
}

export function removeSession({ running }: Sessions, session: Session): void {
  running.splice(running.indexOf(session), 1);
}

export function refundSession({ till }: Sessions, { opened }: Pick<Session, "opened">): void {
  till.refund(opened.game, opened.stake);
}

/** Drops a game that cannot go on. Its stake goes back, unless it has already been closed. */
export function abandon(sessions: Sessions, session: Session): void {
  removeSession(sessions, session);
  if (session.phase !== "ending") refundSession(sessions, session);
  for (const seat of session.seats) {
    if (seat.outcome?.next) refundSession(sessions, seat.outcome.next);
    seat.outcome = null;
  }
}
