import { kicksOf } from "./kicks.ts";
import { fits, isFilled, VISIBLE_ROWS } from "./matrix.ts";
import type { Rules } from "./rules.ts";
import { type Point, type Shape, shapeOf, Tetrimino } from "./tetrimino.ts";

/** A Tetrimino at a place: x and y are the lower left corner of its box. */
export interface Piece {
  shape: Shape;
  x: number;
  y: number;
}

export type Spin = "none" | "mini" | "full";

/** In place of a kick test's index: no rotation. */
export const NO_TURN = -1;
export const FIFTH_TEST = 4;

/** Puts a Tetrimino where it appears, before its first drop: in the middle, or half a column left of it. */
export function spawnPiece(type: number, width: number, dst: Piece = { shape: shapeOf(type, 0), x: 0, y: 0 }): Piece {
  dst.shape = shapeOf(type, 0);
  dst.x = (width - 1 - dst.shape.right) >> 1;
  dst.y = VISIBLE_ROWS - dst.shape.bottom;
  return dst;
}

/** Moves the piece if it fits there. */
export function movePiece(rows: Uint16Array, width: number, piece: Piece, right: number, up: number): boolean {
  if (!fits(rows, piece.shape, piece.x + right, piece.y + up, width)) return false;
  piece.x += right;
  piece.y += up;
  return true;
}

/** Turns by SRS, 1 clockwise or -1 counter-clockwise. Gives the index of the test that fitted, or `NO_TURN`. */
export function turnPiece(rows: Uint16Array, width: number, piece: Piece, direction: number, mayKickUp = true): number {
  const { type, rotation } = piece.shape;
  const turned = shapeOf(type, rotation + direction);
  const kicks = kicksOf(type, rotation, turned.rotation);
  for (let test = 0; test < kicks.length; test++) {
    const kick = kicks[test]!;
    if ((kick.y > 0 && !mayKickUp) || !fits(rows, turned, piece.x + kick.x, piece.y + kick.y, width)) continue;
    piece.shape = turned;
    piece.x += kick.x;
    piece.y += kick.y;
    return test;
  }
  return NO_TURN;
}

export function isResting(rows: Uint16Array, width: number, piece: Piece): boolean {
  return !fits(rows, piece.shape, piece.x, piece.y - 1, width);
}

/**
 * A Tetrimino's four squares, as columns and rows from the matrix's lower left corner.
 * @param piece - A shape and its place, such as `game.piece`.
 */
export function cellsOf(piece: Piece): Point[] {
  return piece.shape.cells.map(([x, y]) => [piece.x + x, piece.y + y]);
}

/** What kind of T-spin a lock here would be. `lastKick` is `NO_TURN` unless the last movement was a rotation. */
export function spinOf(rows: Uint16Array, width: number, piece: Piece, lastKick: number, rule: Rules["tSpin"]): Spin {
  if (piece.shape.type !== Tetrimino.T || lastKick === NO_TURN) return "none";
  if (rule === "3-corner-no-kick" && lastKick !== 0) return "none";
  const { x, y } = piece;
  const corners =
    (isFilled(rows, x, y + 2, width) ? 1 : 0) |
    (isFilled(rows, x + 2, y + 2, width) ? 2 : 0) |
    (isFilled(rows, x + 2, y, width) ? 4 : 0) |
    (isFilled(rows, x, y, width) ? 8 : 0);
  return spinOfCorners(corners, piece.shape.rotation, lastKick === FIFTH_TEST);
}

/** The three-corner rule. `corners` has a bit for each that is filled, clockwise from the upper left. */
export function spinOfCorners(corners: number, rotation: number, byFifthTest: boolean): Spin {
  const open = corners ^ 15;
  if ((open & (open - 1)) !== 0) return "none";
  const besidePoint = (1 << rotation) | (1 << ((rotation + 1) & 3));
  return (open & besidePoint) === 0 || byFifthTest ? "full" : "mini";
}
