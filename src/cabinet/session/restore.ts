import { lengthOf, playBack, recordAll } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { SavedGame } from "../../protocol/books.ts";
import { fault } from "../context.ts";
import { DEFAULT_INITIALS, nameScore } from "../scores.ts";
import { endUnresumed, isRefundable, refundSession, ticksOnCredit } from "./closing.ts";
import { pause, withNoRefund } from "./pause.ts";
import { runClock } from "./play-clock.ts";
import type { Session, Sessions } from "./session.ts";
import { beginSession, createSession, handToCpu, openingState, SAVE_EVERY_TICKS } from "./session.ts";

/** A game that gets less far than this, so many times in a row, is taken to be what stops the cabinet. */
const LEAST_PROGRESS = 2 * SAVE_EVERY_TICKS;
const MOST_RESTARTS = 10;

function ticksOf({ inputs }: SavedGame): number {
  return lengthOf(inputs[0] ?? []);
}

function refundSaved(sessions: Sessions, saved: SavedGame, cause: unknown): void {
  fault(sessions.context, "game-not-resumed", `A game of ${saved.opened.setup.mode} was refunded: ${cause}`);
  refundSession(sessions, saved);
}

/** Ends it in the books where it stands, with no score. */
export function closeSavedGame({ context }: Sessions, saved: SavedGame): void {
  const { opened } = saved;
  context.entries.push({
    type: "game-closed",
    game: opened.game,
    ticks: ticksOnCredit(opened, ticksOf(saved)),
    pressed: [],
  });
}

/** Pulling the plug looks the same as a crash, so this is refunded no more readily than any game that is cut off. */
function dropStuckGame(sessions: Sessions, saved: SavedGame): void {
  const { opened } = saved;
  const cause = `the cabinet stopped ${MOST_RESTARTS} times as it was resumed`;
  if (isRefundable(opened, ticksOf(saved))) refundSaved(sessions, saved, cause);
  else {
    fault(sessions.context, "game-not-resumed", `A game of ${opened.setup.mode} was ended: ${cause}`);
    closeSavedGame(sessions, saved);
  }
}

/** The first step, as the notice goes up, so that the books know of each attempt before it can crash the page. */
export function noteSavedGames(sessions: Sessions, games: readonly SavedGame[]): SavedGame[] {
  return games.flatMap((saved) => {
    const { game } = saved.opened;
    const ticks = ticksOf(saved);
    const before = saved.state ?? openingState(sessions);
    const stuck = saved.resumedAt !== null && ticks - saved.resumedAt < LEAST_PROGRESS;
    const state = { ...before, restarts: stuck ? before.restarts + 1 : 1 };
    if (state.restarts > MOST_RESTARTS) {
      dropStuckGame(sessions, saved);
      return [];
    }
    sessions.context.entries.push({ type: "game-resumed", game, ticks }, { type: "game-state", game, state });
    return { ...saved, opened: state.setAside === undefined ? saved.opened : withNoRefund(saved.opened), state };
  });
}

function rebuild(sessions: Sessions, saved: SavedGame): Session {
  const { opened, inputs } = saved;
  const session = createSession(sessions, opened, createMatch(opened.setup));
  const { match, seats, clock } = session;
  const recordings = seats.map((_, seat) => playBack(inputs[seat] ?? []));
  for (let left = ticksOf(saved); left > 0; left--) {
    match.step(recordings.map((next) => next()));
    if (clock !== null && match.tick > (opened.from ?? 0)) runClock(clock, match);
  }
  if (clock !== null) for (const [seat, own] of seats.entries()) recordAll(own.inputs, inputs[seat] ?? []);
  return session;
}

/** A game whose players' stations have all been taken ends as one that nobody resumes, unless it was set aside. */
function restore(sessions: Sessions, saved: SavedGame, isFree: (station: number) => boolean): Session {
  const session = rebuild(sessions, saved);
  const { left, ...counts } = saved.state!;
  Object.assign(session, counts, { restoredAt: session.match.tick });
  const keepOnly = (stays: (station: number, seat: number) => boolean): void =>
    session.seats.forEach(({ station }, seat) => {
      if (station !== null && !stays(station, seat)) handToCpu(session, seat);
    });
  keepOnly((station, seat) => !left.includes(seat) && station < sessions.panels.length);
  if (session.seats.every(({ station }) => station === null)) throw new Error("its station is gone");
  if (session.seats.some(({ station }) => station !== null && isFree(station))) {
    keepOnly(isFree);
    if (session.setAside) session.setAside = false;
    beginSession(sessions, session);
    pause(sessions, session, "restored");
  } else if (!session.setAside) {
    endUnresumed(sessions, session);
    for (const { outcome } of session.seats)
      if (outcome?.placing) nameScore(sessions.scores, outcome.placing, DEFAULT_INITIALS);
  }
  return session;
}

/** The second step. Gives the game's session if it is now running, or set aside. */
export function restoreSavedGame(
  sessions: Sessions,
  saved: SavedGame,
  isFree: (station: number) => boolean,
): Session | null {
  try {
    const session = restore(sessions, saved, isFree);
    return session.setAside || sessions.running.includes(session) ? session : null;
  } catch (error) {
    refundSaved(sessions, saved, error);
    return null;
  }
}
