import { lengthOf, playBack } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { Match } from "../../games/kind.ts";
import type { SavedGame } from "../../protocol/books.ts";
import { fault } from "../context.ts";
import { isRefundable, refundSession } from "./closing.ts";
import { pause } from "./pause.ts";
import type { Sessions } from "./session.ts";
import { beginSession, createSession, handToCpu, openingState, SAVE_EVERY_TICKS } from "./session.ts";

/** A game that gets less far than this, so many times in a row, is taken to be what stops the cabinet. */
const LEAST_PROGRESS = 2 * SAVE_EVERY_TICKS;
const MOST_RESTARTS = 10;

function ticksOf({ inputs }: SavedGame): number {
  return lengthOf(inputs[0] ?? []);
}

export function refundSaved(sessions: Sessions, saved: SavedGame, cause: unknown): void {
  fault(sessions.context, "game-not-resumed", `A game of ${saved.opened.setup.mode} was refunded: ${cause}`);
  refundSession(sessions, saved);
}

/** Pulling the plug looks the same as a crash, so this is refunded no more readily than any game that is cut off. */
function dropStuckGame(sessions: Sessions, saved: SavedGame): void {
  const { opened } = saved;
  const ticks = ticksOf(saved);
  const cause = `the cabinet stopped ${MOST_RESTARTS} times as it was resumed`;
  if (isRefundable(opened, ticks)) refundSaved(sessions, saved, cause);
  else {
    fault(sessions.context, "game-not-resumed", `A game of ${opened.setup.mode} was ended: ${cause}`);
    sessions.context.entries.push({ type: "game-closed", game: opened.game, ticks, pressed: [] });
  }
}

/** The first step, as the notice goes up, so that the books know of each attempt before it can crash the page. */
export function noteSavedGames(sessions: Sessions): void {
  sessions.saved = sessions.saved.flatMap((saved) => {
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
    return { ...saved, state };
  });
}

function rebuild(saved: SavedGame): Match {
  const match = createMatch(saved.opened.setup);
  const recordings = match.setup.seats.map((_, seat) => playBack(saved.inputs[seat] ?? []));
  for (let left = ticksOf(saved); left > 0; left--) match.step(recordings.map((next) => next()));
  return match;
}

function isFree({ panels, running }: Sessions, station: number): boolean {
  return station < panels.length && !running.some(({ seats }) => seats.some((seat) => seat.station === station));
}

function restore(sessions: Sessions, saved: SavedGame): void {
  const session = createSession(sessions, saved.opened, rebuild(saved));
  const { left, ...counts } = saved.state!;
  Object.assign(session, counts, { restoredAt: session.match.tick });
  session.seats.forEach(({ station }, seat) => {
    if (station !== null && (left.includes(seat) || !isFree(sessions, station))) handToCpu(session, seat);
  });
  if (session.seats.every(({ station }) => station === null)) throw new Error("its station is gone or in use");
  beginSession(sessions, session);
  pause(sessions, session, "restored");
}

/** The second step, as the notice ends. The newest goes first, since its player may have left an older match. */
export function restoreSavedGames(sessions: Sessions): void {
  for (const saved of sessions.saved.toReversed()) {
    try {
      restore(sessions, saved);
    } catch (error) {
      refundSaved(sessions, saved, error);
    }
  }
  sessions.saved = [];
}
