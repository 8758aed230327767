import { lengthOf, playBack } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { Match } from "../../games/kind.ts";
import type { SavedGame } from "../../protocol/books.ts";
import { fault } from "../context.ts";
import { refundSession } from "./closing.ts";
import { pause } from "./pause.ts";
import type { Sessions } from "./session.ts";
import { beginSession, createSession, handToCpu, SAVE_EVERY_TICKS } from "./session.ts";

/** A game that got no further than this after its last resumption is taken to have caused the crash. */
const LEAST_PROGRESS = 2 * SAVE_EVERY_TICKS;

function ticksOf({ inputs }: SavedGame): number {
  return lengthOf(inputs[0] ?? []);
}

function refundSaved(sessions: Sessions, saved: SavedGame, cause: unknown): void {
  fault(sessions.context, "game-not-resumed", `A game of ${saved.opened.setup.mode} was refunded: ${cause}`);
  refundSession(sessions, saved);
}

/** The first step, as the notice goes up, so that the books know of each attempt before it can crash the page. */
export function noteSavedGames(sessions: Sessions): void {
  sessions.saved = sessions.saved.filter((saved) => {
    const stuck = saved.resumedAt !== null && ticksOf(saved) - saved.resumedAt < LEAST_PROGRESS;
    if (stuck) refundSaved(sessions, saved, "the cabinet stopped again as it was resumed");
    else sessions.context.entries.push({ type: "game-resumed", game: saved.opened.game, ticks: ticksOf(saved) });
    return !stuck;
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
  session.seats.forEach(({ station }, seat) => {
    if (station !== null && !isFree(sessions, station)) handToCpu(session, seat);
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
