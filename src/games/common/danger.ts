import { waitingGarbage } from "../../engine/garbage.ts";
import { stackHeight } from "../../engine/matrix.ts";
import type { Game } from "../../engine/state.ts";

/** Danger begins and ends at different heights, so that neither the music nor the well's colour flutters. */
const DANGER_FROM = 15;
const DANGER_UNTIL = 12;

export function isInDanger(game: Game, wasInDanger: boolean): boolean {
  const height = stackHeight(game.matrix.rows) + waitingGarbage(game);
  return game.over === null && (wasInDanger ? height > DANGER_UNTIL : height >= DANGER_FROM);
}
