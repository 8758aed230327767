import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { recordAll } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { MatchSetup } from "../../games/kind.ts";
import { MOST_SEGMENTS } from "../../protocol/entries.ts";
import { newClock } from "./play-clock.ts";
import type { Session, Sessions } from "./session.ts";
import { bookSession, draftSession, nextSeed } from "./session.ts";

// A further credit goes on from where the last one ended.

export const CONTINUE_TICKS = 10 * TICKS_PER_SECOND;
/** A game is continued as it stands only this far, which is well within what a saved game can hold. */
const MOST_CONTINUED_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

/** Only one person's paid game, which was lost or ran out of time. */
export function canContinue(
  { till, context }: Sessions,
  { kind, match, opened, stop, winners }: Session,
  seat: number,
): boolean {
  const isAlone = opened.stations.filter((station) => station !== null).length === 1;
  // Or one credit after another would keep a shut cabinet going all night.
  if (context.hours.isShut) return false;
  if (!isAlone || till.isFreeAt(opened.stations[seat]!) || !context.config.modes.offered.includes(match.setup.mode))
    return false;
  if (stop !== null) return stop === "time-up" && match.tick < MOST_CONTINUED_TICKS;
  return !winners.includes(seat) && (kind.retry?.(match, () => 0) ?? null) !== null;
}

/** The books open it as a new game, and are given the old one's inputs again, so that it too survives a power cut. */
function reopen(sessions: Sessions, { opened, match, seats }: Session): Session {
  const { context } = sessions;
  const { setup, stations, habits } = opened;
  const clock = newClock(context.config, true, match);
  const seating = { setup, stations, habits, ...clock, continued: true as const, from: match.tick };
  const session = bookSession(sessions, draftSession(sessions, seating, match));
  for (const [seat, { inputs }] of seats.entries()) recordAll(session.seats[seat]!.inputs, inputs);
  for (let from = 0; seats.some(({ inputs }) => inputs.length > from); from += MOST_SEGMENTS) {
    const part = seats.map(({ inputs }) => inputs.slice(from, from + MOST_SEGMENTS));
    context.entries.push({ type: "game-inputs", game: session.opened.game, seats: part });
  }
  return session;
}

function isSameStart(one: MatchSetup, other: MatchSetup): boolean {
  return JSON.stringify({ ...one, seed: 0 }) === JSON.stringify({ ...other, seed: 0 });
}

/** Opens it on the credits that the station has set aside. */
export function openContinue(sessions: Sessions, last: Session): Session {
  if (last.stop === "time-up") return reopen(sessions, last);
  const { kind, opened } = last;
  const setup = kind.retry!(last.match, () => nextSeed(sessions, kind, last.seats.length))!;
  const match = createMatch(setup);
  // To start where a paid game started builds on nothing.
  const isFresh = !opened.continued && opened.charges.length > 0 && isSameStart(setup, opened.setup);
  const { stations, habits } = opened;
  const clock = newClock(sessions.context.config, true, match);
  const seating = { setup, stations, habits, ...clock, ...(!isFresh && { continued: true as const }) };
  return bookSession(sessions, draftSession(sessions, seating, match));
}
