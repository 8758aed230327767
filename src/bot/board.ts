import type { Shape } from "../engine/tetrimino.ts";

/** The search's matrix: a mask for each column, in which bit y is row y. */
export type Board = Int32Array;

/** Nothing above this can matter to a game that is still going, and it keeps each mask a small integer. */
const BOARD_ROWS = 28;
export const ALL_ROWS = (1 << BOARD_ROWS) - 1;

/** The search packs a column into four bits, and needs one more beyond the wall. */
export const WIDEST_BOARD = 15;

export function createBoard(width: number): Board {
  return new Int32Array(width);
}

/** A board from the engine's row masks. */
export function boardOf(rows: Uint16Array, width: number): Board {
  const dst = createBoard(width);
  for (let y = 0; y < BOARD_ROWS; y++) for (let x = 0; x < width; x++) dst[x]! |= ((rows[y]! >> x) & 1) << y;
  return dst;
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Writes `board` with a shape locked into it to `dst`, which may be `board`, and says how many rows cleared. */
export function lockInto(board: Board, shape: Shape, column: number, row: number, dst: Board): number {
  const width = board.length;
  for (let x = 0; x < width; x++) dst[x] = board[x]!;
  for (let index = 0; index < 4; index++) {
    const cell = shape.cells[index]!;
    dst[column + cell[0] - shape.left]! |= (1 << (row + cell[1] - shape.bottom)) & ALL_ROWS;
  }
  let full = ALL_ROWS;
  for (let x = 0; x < width; x++) full &= dst[x]!;
  let lines = 0;
  for (; full !== 0; lines++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 0; x < width; x++) dst[x] = (dst[x]! & below) | ((dst[x]! >> 1) & ~below);
    full &= below;
  }
  return lines;
}

/** A 32-bit digest of a board and one more number. */
export function hashBoard(board: Board, extra: number): number {
  let hash = Math.imul(extra + 1, 0x85ebca6b);
  for (let x = 0; x < board.length; x++) {
    hash = Math.imul(hash ^ board[x]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
