import { LOCK_TICKS } from "../../../engine/falling.ts";
import { dropDistance, GARBAGE, kindAt, VISIBLE_ROWS } from "../../../engine/matrix.ts";
import type { ChainStep, Game } from "../../../engine/state.ts";
import { fading } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { block, ghost, glow, panel } from "../../../ui/primitives.ts";
import { fade } from "../../../ui/theme.ts";
import type { Effects } from "./effects.ts";
import { CELL, rowTop, SLIVER } from "./layout.ts";

const GREYING_TICKS = 40;
const FALLING_LIGHT = 0.15;
const LOCKING_LIGHT = -0.45;

/** The link whose full rows are still on show. The engine has already taken them out of the matrix. */
export function clearingLink({ lastLock, over, tick, rules }: Game): ChainStep | null {
  if (lastLock === null || over !== null || rules.clearDelayTicks === 0) return null;
  const index = Math.floor((tick - lastLock.tick) / rules.clearDelayTicks);
  return index < lastLock.links.length ? lastLock.links[index]! : null;
}

function hasToppedOut({ over }: Game): boolean {
  return over !== null && over !== "goal" && over !== "time";
}

/** One square of the matrix, or what shows of it. */
export function drawSquare(p: Painter, kind: number, column: number, row: number, light = 0): void {
  if (row < VISIBLE_ROWS) block(p, kind, column * CELL, rowTop(row), CELL, light);
  else if (row === VISIBLE_ROWS) panel(p, column * CELL + 1, -SLIVER, CELL - 2, SLIVER - 1, p.palette[kind]!, 2);
}

/** The locked squares, but for rows that are clearing. A stack that has topped out turns grey from the floor up. */
export function drawStack(p: Painter, game: Game, effects: Effects): void {
  const link = clearingLink(game);
  const squares = link === null ? game.matrix.squares : link.squares;
  const grey = hasToppedOut(game) ? Math.ceil((VISIBLE_ROWS + 1) * (1 - fading(p, effects.overAt, GREYING_TICKS))) : 0;
  for (let row = 0; row <= VISIBLE_ROWS; row++) {
    if (link?.rows.includes(row)) continue;
    for (let column = 0; column < game.width; column++) {
      const kind = kindAt(squares, column, row);
      if (kind !== 0) drawSquare(p, row < grey ? GARBAGE : kind, column, row);
    }
  }
}

/** The ghost, and the light that the falling Tetrimino throws. They go under the stack. */
export function drawGhost(p: Painter, { piece, matrix, rules, width }: Game): void {
  const { cells, type } = piece.shape;
  const drop = rules.ghost ? dropDistance(matrix.rows, piece.shape, piece.x, piece.y, width) : 0;
  const halo = fade(p.palette[type + 1]!, 0.22);
  for (let index = 0; index < 4; index++) {
    const x = (piece.x + cells[index]![0]) * CELL;
    const row = piece.y + cells[index]![1];
    if (row < VISIBLE_ROWS) glow(p, x, rowTop(row), CELL, CELL, halo, 20);
    if (drop > 0 && row - drop < VISIBLE_ROWS) ghost(p, type + 1, x, rowTop(row - drop), CELL);
  }
}

/** The Tetrimino in play: brighter than the stack, and dimming as its lock timer runs. */
export function drawFalling(p: Painter, { piece }: Game): void {
  const { cells, type } = piece.shape;
  const light = FALLING_LIGHT + ((LOCKING_LIGHT - FALLING_LIGHT) * piece.lockTimer) / LOCK_TICKS;
  for (let index = 0; index < 4; index++) {
    drawSquare(p, type + 1, piece.x + cells[index]![0], piece.y + cells[index]![1], light);
  }
}
