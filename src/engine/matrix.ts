import { LETTERS, type Shape } from "./tetrimino.ts";

/** The columns of a matrix, unless a game asks for another width. */
export const WIDTH = 10;
/** An I-Tetrimino must fit lying down, and a row must fit in sixteen bits. */
export const MIN_WIDTH = 4;
export const MAX_WIDTH = 16;
/** The rows of every matrix, and how many of them, from the floor up, are on show. */
export const HEIGHT = 40;
export const VISIBLE_ROWS = 20;

/** A square's kind is 0 for empty, a Tetrimino plus one, or this. */
export const GARBAGE = 8;
const KIND_BITS = 15;
const KIND_MARKS = `.${LETTERS}X`;

/** Bits of a square that say which of its neighbours came from the same Tetrimino. */
export const Join = { left: 16, right: 32, down: 64, up: 128 } as const;

export interface Matrix {
  /** One mask a row from the floor up; bit x is column x. */
  readonly rows: Uint16Array;
  /** Kind and joins, at `y * width + x`. Their number gives the width. */
  readonly squares: Uint8Array;
}

export function createMatrix(width: number): Matrix {
  if (!Number.isInteger(width) || width < MIN_WIDTH || width > MAX_WIDTH) {
    throw new RangeError(`a matrix is ${MIN_WIDTH} to ${MAX_WIDTH} columns wide, not ${width}`);
  }
  return { rows: new Uint16Array(HEIGHT), squares: new Uint8Array(HEIGHT * width) };
}

/** The columns of the matrix that these squares fill. */
export function widthOf(squares: Uint8Array): number {
  return (squares.length / HEIGHT) | 0;
}

/** The mask of a row with no gap. */
export function fullRow(width: number): number {
  return (1 << width) - 1;
}

export function cloneMatrix(matrix: Matrix): Matrix {
  return { rows: matrix.rows.slice(), squares: matrix.squares.slice() };
}

/** What fills a square: 0, a Tetrimino plus one, or `GARBAGE`. */
export function kindAt(squares: Uint8Array, x: number, y: number): number {
  return squares[y * widthOf(squares) + x]! & KIND_BITS;
}

/** Whether a cell is taken; the walls, the floor and the ceiling are. */
export function isFilled(rows: Uint16Array, x: number, y: number, width: number): boolean {
  return x < 0 || x >= width || y < 0 || y >= HEIGHT || ((rows[y]! >> x) & 1) === 1;
}

/**
 * Whether a shape is inside the matrix and overlaps nothing.
 * @param rows - `game.matrix.rows`.
 * @param shape - From `shapeOf`, or `game.piece.shape`.
 * @param x - The column of the left side of the shape's box, from 0.
 * @param y - The row of the bottom of its box, from 0 at the floor.
 * @param width - `game.width`. It may be left out for a matrix of the usual ten columns.
 */
export function fits(rows: Uint16Array, shape: Shape, x: number, y: number, width: number = WIDTH): boolean {
  const column = x + shape.left;
  const row = y + shape.bottom;
  if (column < 0 || x + shape.right >= width || row < 0 || y + shape.top >= HEIGHT) return false;
  const { masks } = shape;
  for (let up = 0; up < masks.length; up++) if ((rows[row + up]! >> column) & masks[up]!) return false;
  return true;
}

/**
 * How many rows a shape can fall from a place where it fits.
 * @param rows - `game.matrix.rows`.
 * @param shape - From `shapeOf`, or `game.piece.shape`.
 * @param x - The column of the left side of the shape's box, from 0.
 * @param y - The row of the bottom of its box, from 0 at the floor.
 * @param width - `game.width`. It may be left out for a matrix of the usual ten columns.
 */
export function dropDistance(rows: Uint16Array, shape: Shape, x: number, y: number, width: number = WIDTH): number {
  const start = y + shape.bottom;
  let row = start;
  // Most of a drop is through empty rows, which need no closer look.
  let touched = 0;
  for (let up = 0; up < shape.masks.length; up++) touched |= rows[row + up]!;
  if (touched === 0) while (row > 0 && rows[row - 1] === 0) row--;
  let distance = start - row;
  while (fits(rows, shape, x, y - distance - 1, width)) distance++;
  return distance;
}

function joinsOf(shape: Shape, x: number, y: number): number {
  const { masks } = shape;
  const bit = 1 << (x - shape.left);
  const row = y - shape.bottom;
  return (
    (masks[row]! & (bit >> 1) ? Join.left : 0) |
    (masks[row]! & (bit << 1) ? Join.right : 0) |
    (row > 0 && masks[row - 1]! & bit ? Join.down : 0) |
    (row + 1 < masks.length && masks[row + 1]! & bit ? Join.up : 0)
  );
}

/** Fixes a shape into the matrix. */
export function place(matrix: Matrix, shape: Shape, x: number, y: number): void {
  const width = widthOf(matrix.squares);
  for (let index = 0; index < 4; index++) {
    const cell = shape.cells[index]!;
    const column = x + cell[0];
    const row = y + cell[1];
    matrix.rows[row]! |= 1 << column;
    matrix.squares[row * width + column] = (shape.type + 1) | joinsOf(shape, cell[0], cell[1]);
  }
}

/** Takes out the full rows from `lowest` to `highest`, lowers what is above them, and says how many there were. */
export function clearFullRows(matrix: Matrix, lowest = 0, highest = HEIGHT - 1): number {
  const { rows, squares } = matrix;
  const width = widthOf(squares);
  let cleared = 0;
  for (let y = highest; y >= lowest; y--) {
    if (rows[y] !== fullRow(width)) continue;
    cleared++;
    rows.copyWithin(y, y + 1);
    rows[HEIGHT - 1] = 0;
    squares.copyWithin(y * width, (y + 1) * width);
    squares.fill(0, (HEIGHT - 1) * width);
    for (let index = y * width; index < (y + 1) * width; index++) {
      squares[index]! &= ~Join.down;
      if (y > 0) squares[index - width]! &= ~Join.up;
    }
  }
  return cleared;
}

/** Pushes in garbage rows from below. False if that pushed a square past the top. */
export function raiseGarbage(matrix: Matrix, count: number, hole: number): boolean {
  const { rows, squares } = matrix;
  const width = widthOf(squares);
  const roomEnough = stackHeight(rows) + count <= HEIGHT;
  rows.copyWithin(count, 0).fill(fullRow(width) ^ (1 << hole), 0, count);
  squares.copyWithin(count * width, 0).fill(GARBAGE, 0, count * width);
  for (let y = 0; y < count; y++) squares[y * width + hole] = 0;
  return roomEnough;
}

/** The number of rows up to and including the highest that holds a square. */
export function stackHeight(rows: Uint16Array): number {
  let height = HEIGHT;
  while (height > 0 && rows[height - 1] === 0) height--;
  return height;
}

/** A matrix from rows of text, top first and standing on the floor. Touching squares of one letter are joined. */
export function parseMatrix(text: readonly string[], width = WIDTH): Matrix {
  if (text.length > HEIGHT) throw new RangeError(`a matrix has at most ${HEIGHT} rows, not ${text.length}`);
  const matrix = createMatrix(width);
  text.forEach((line, down) => {
    const y = text.length - 1 - down;
    const kinds = [...line].map((mark) => KIND_MARKS.indexOf(mark));
    if (kinds.length !== width || kinds.includes(-1)) {
      throw new RangeError(`a matrix row is ${width} of the marks "${KIND_MARKS}", not "${line}"`);
    }
    kinds.forEach((kind, x) => {
      if (kind === 0) return;
      const joinTo = (mark: string | undefined, join: number): number =>
        kind !== GARBAGE && mark === line[x] ? join : 0;
      matrix.rows[y]! |= 1 << x;
      matrix.squares[y * width + x] =
        kind |
        joinTo(line[x - 1], Join.left) |
        joinTo(line[x + 1], Join.right) |
        joinTo(text[down - 1]?.[x], Join.up) |
        joinTo(text[down + 1]?.[x], Join.down);
    });
  });
  return matrix;
}

/**
 * A matrix as rows of text, top first, without the empty rows on top: `.` is empty and `X` is garbage.
 * @param matrix - `game.matrix`, of any width.
 */
export function formatMatrix(matrix: Matrix): string[] {
  const height = stackHeight(matrix.rows);
  return Array.from({ length: height }, (_, down) =>
    Array.from(
      { length: widthOf(matrix.squares) },
      (_, x) => KIND_MARKS[kindAt(matrix.squares, x, height - 1 - down)],
    ).join(""),
  );
}
