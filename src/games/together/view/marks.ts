import { VISIBLE_ROWS } from "../../../engine/matrix.ts";
import type { Shape } from "../../../engine/tetrimino.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { disc, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { CELL, rowTop } from "../../common/view/layout.ts";

// Whose Tetrimino is whose. Colour is never the only sign: each has its player's number, and the right-hand player's
// has a dashed rim. A shape would not do for a badge, since the patterns of two palettes are shapes.

/** A player as Together shows them. */
export interface Partner {
  name: string;
  shortName: string;
  /** One character, for a badge. */
  mark: string;
  ink: Colour;
}

const DASH = 13;

/** A player's mark on a disc about x and y. */
export function drawBadge(
  p: Painter,
  mark: string,
  x: number,
  y: number,
  radius: number,
  ground: Colour,
  ink: Colour,
): void {
  disc(p, x, y, radius, ground);
  text(p, mark, x, y, Math.floor(1.4 * radius), ink, Align.centre, 2 * radius);
}

function has({ masks, left, bottom }: Shape, x: number, y: number): boolean {
  return x >= left && y >= bottom && y - bottom < masks.length && ((masks[y - bottom]! >> (x - left)) & 1) === 1;
}

/** One side of a square, from its corner at x and y. */
function drawEdge(
  p: Painter,
  x: number,
  y: number,
  upright: boolean,
  colour: Colour,
  weight: number,
  dashed: boolean,
): void {
  const half = weight >> 1;
  const length = dashed ? DASH + half : CELL + weight;
  for (let along = -half; along < CELL; along += dashed ? CELL - DASH + half : 2 * CELL) {
    if (upright) panel(p, x - half, y + along, weight, length, colour);
    else panel(p, x + along, y - half, length, weight, colour);
  }
}

/** A line round what shows of a shape whose box is at a column and a row. */
export function drawRim(
  p: Painter,
  shape: Shape,
  column: number,
  row: number,
  colour: Colour,
  weight: number,
  dashed = false,
): void {
  for (let index = 0; index < 4; index++) {
    const across = shape.cells[index]![0];
    const up = shape.cells[index]![1];
    if (row + up >= VISIBLE_ROWS) continue;
    const x = (column + across) * CELL;
    const y = rowTop(row + up);
    if (!has(shape, across - 1, up)) drawEdge(p, x, y, true, colour, weight, dashed);
    if (!has(shape, across + 1, up)) drawEdge(p, x + CELL, y, true, colour, weight, dashed);
    if (!has(shape, across, up + 1)) drawEdge(p, x, y, false, colour, weight, dashed);
    if (!has(shape, across, up - 1)) drawEdge(p, x, y + CELL, false, colour, weight, dashed);
  }
}

/** A badge on one square of a shape, near its middle, so that the other three still show their pattern. */
export function markSquare(
  p: Painter,
  mark: string,
  shape: Shape,
  column: number,
  row: number,
  ground: Colour,
  ink: Colour,
): void {
  const cell = shape.cells[row + shape.cells[1]![1] < VISIBLE_ROWS ? 1 : 0]!;
  if (row + cell[1] >= VISIBLE_ROWS) return;
  const x = (column + cell[0]) * CELL + (CELL >> 1);
  const y = rowTop(row + cell[1]) + (CELL >> 1);
  disc(p, x, y, 23, ink);
  drawBadge(p, mark, x, y, 21, ground, ink);
}
