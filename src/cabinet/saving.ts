import { record } from "../games/common/recording.ts";
import type { Cabinet, Play } from "./state.ts";

/** Half a second, so that a game comes back at most a second behind. */
export const SAVE_EVERY_TICKS = 30;

/** Notes the tick just played, for rebuilding the game after a power cut. */
export function noteInputs(cabinet: Cabinet, play: Play): void {
  if (!cabinet.takesMoney) return;
  for (let seat = 0; seat < play.seats.length; seat++) record(play.seats[seat]!.unsaved, play.buttons[seat]!);
  if (play.match.tick % SAVE_EVERY_TICKS === 0) saveInputs(cabinet, play);
}

export function saveInputs(cabinet: Cabinet, play: Play): void {
  if (play.seats[0]!.unsaved.length === 0) return;
  cabinet.entries.push({ type: "game-inputs", game: play.id, seats: play.seats.map(({ unsaved }) => unsaved) });
  for (const seat of play.seats) seat.unsaved = [];
}
