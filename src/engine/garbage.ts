import { Cue } from "./cues.ts";
import { end } from "./ending.ts";
import { raiseGarbage } from "./matrix.ts";
import { nextBelow } from "./random.ts";
import type { Game } from "./state.ts";

/** How long an attack waits before it can rise. */
export const GARBAGE_WAIT_TICKS = 20;
/** The most rows that rise on one lock. */
export const GARBAGE_ROWS_A_LOCK = 8;

/**
 * The number of garbage rows that wait to rise.
 * @param game - One of a round's games.
 */
export function waitingGarbage(game: Game): number {
  let rows = 0;
  for (let index = 0; index < game.garbage.length; index++) rows += game.garbage[index]!.rows;
  return rows;
}

/** Sets an attack waiting, sent by the seat `from`. Its rows share one hole. */
export function receiveGarbage(game: Game, rows: number, from?: number): void {
  if (rows === 0) return;
  game.garbage.push({ rows, hole: nextBelow(game.holes, game.width), arrivedTick: game.tick, from });
  game.cues |= Cue.garbageWarning;
}

/** Spends an attack on the sender's own waiting garbage, and gives what is left of it. */
export function cancelGarbage(game: Game, attack: number): number {
  let left = attack;
  while (left > 0 && game.garbage.length > 0) left -= takeFromOldest(game, left);
  return left;
}

/** Raises the garbage that has waited long enough. */
export function riseGarbage(game: Game): void {
  let allowance = GARBAGE_ROWS_A_LOCK;
  while (allowance > 0 && game.garbage.length > 0) {
    const { hole, arrivedTick } = game.garbage[0]!;
    if (game.tick - arrivedTick < GARBAGE_WAIT_TICKS) return;
    const rows = takeFromOldest(game, allowance);
    allowance -= rows;
    game.cues |= Cue.garbageRise;
    if (!raiseGarbage(game.matrix, rows, hole)) end(game, "top-out");
  }
}

function takeFromOldest({ garbage }: Game, most: number): number {
  const oldest = garbage[0]!;
  const taken = Math.min(most, oldest.rows);
  if (taken === oldest.rows) garbage.shift();
  else garbage[0] = { ...oldest, rows: oldest.rows - taken };
  return taken;
}
