import { lengthOf, playBack } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { Match } from "../../games/kind.ts";
import type { SavedGame } from "../../protocol/books.ts";
import type { EntryOf } from "../../protocol/entries.ts";
import { refund } from "../money/till.ts";
import { fault } from "../outputs.ts";
import { SAVE_EVERY_TICKS } from "../saving.ts";
import type { Cabinet, Choices } from "../state.ts";
import { beginPlay, createPlay } from "./opening.ts";
import { pause } from "./pause.ts";
import { handToCpu } from "./play.ts";

/** A game that got no further than this after its last resumption is taken to have caused the crash. */
const LEAST_PROGRESS = 2 * SAVE_EVERY_TICKS;

function ticksOf({ inputs }: SavedGame): number {
  return lengthOf(inputs[0] ?? []);
}

function refundSaved(cabinet: Cabinet, { opened }: SavedGame, cause: unknown): void {
  fault(cabinet, "game-not-resumed", `A game of ${opened.setup.mode} was refunded: ${cause}`);
  refund(cabinet, opened.game, opened.stake);
}

/** The first step, as the notice goes up, so that the books know of each attempt before it can crash the page. */
export function noteSavedGames(cabinet: Cabinet): void {
  cabinet.savedGames = cabinet.savedGames.filter((saved) => {
    const stuck = saved.resumedAt !== null && ticksOf(saved) - saved.resumedAt < LEAST_PROGRESS;
    if (stuck) refundSaved(cabinet, saved, "the cabinet stopped again as it was resumed");
    else cabinet.entries.push({ type: "game-resumed", game: saved.opened.game, ticks: ticksOf(saved) });
    return !stuck;
  });
}

function rebuild(saved: SavedGame): Match {
  const match = createMatch(saved.opened.setup);
  const recordings = match.setup.seats.map((_, seat) => playBack(saved.inputs[seat] ?? []));
  for (let left = ticksOf(saved); left > 0; left--) match.step(recordings.map((next) => next()));
  return match;
}

/** What the player had chosen, as far as the game shows it. */
function choicesIn({ setup, habits }: EntryOf<"game-opened">, seat: number): Partial<Choices> {
  const { mode, level, advanced, seats } = setup;
  const { handling, handicap } = seats[seat]!;
  const cpu = Math.max(1, ...seats.map((other) => other.cpu));
  const table = mode === "tower" ? { towerSeats: seats.length, towerCpu: cpu } : { cpu };
  return { mode, level, advanced, handicap, preset: "expert", expert: { ...handling }, ...habits?.[seat], ...table };
}

function restore(cabinet: Cabinet, saved: SavedGame): void {
  const { opened } = saved;
  const play = createPlay(cabinet, opened, rebuild(saved));
  play.seats.forEach(({ station: index }, seat) => {
    if (index === null) return;
    const station = cabinet.stations[index];
    if (station?.screen.name === "attract") Object.assign(station.choices, choicesIn(opened, seat));
    else handToCpu(play, seat);
  });
  if (play.seats.every(({ station }) => station === null)) throw new Error("its station is gone or in use");
  beginPlay(cabinet, play);
  pause(cabinet, play, "restored");
}

/** The second step, as the notice ends. The newest goes first, since its player may have left an older match. */
export function restoreSavedGames(cabinet: Cabinet): void {
  for (const saved of cabinet.savedGames.toReversed()) {
    try {
      restore(cabinet, saved);
    } catch (error) {
      refundSaved(cabinet, saved, error);
    }
  }
  cabinet.savedGames = [];
}
