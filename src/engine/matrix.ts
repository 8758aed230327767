import { LETTERS, type Shape } from "./tetrimino.ts";

export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE_ROWS = 20;
export const FULL_ROW = (1 << WIDTH) - 1;

/** A square's kind is 0 for empty, a Tetrimino plus one, or this. */
export const GARBAGE = 8;
const KIND_BITS = 15;
const KIND_MARKS = `.${LETTERS}X`;

/** Bits of a square that say which of its neighbours came from the same Tetrimino. */
export const Join = { left: 16, right: 32, down: 64, up: 128 } as const;

export interface Matrix {
  /** One mask a row from the floor up; bit x is column x. */
  readonly rows: Uint16Array;
  /** Kind and joins, at `y * WIDTH + x`. */
  readonly squares: Uint8Array;
}

export function createMatrix(): Matrix {
  return { rows: new Uint16Array(HEIGHT), squares: new Uint8Array(HEIGHT * WIDTH) };
}

export function cloneMatrix(matrix: Matrix): Matrix {
  return { rows: matrix.rows.slice(), squares: matrix.squares.slice() };
}

/** What fills a square: 0, a Tetrimino plus one, or `GARBAGE`. */
export function kindAt(squares: Uint8Array, x: number, y: number): number {
  return squares[y * WIDTH + x]! & KIND_BITS;
}

/** Whether a cell is taken; the walls, the floor and the ceiling are. */
export function isFilled(rows: Uint16Array, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || ((rows[y]! >> x) & 1) === 1;
}

/** Whether `shape`, with the corner of its box at x and y, is inside the matrix and overlaps nothing. */
export function fits(rows: Uint16Array, shape: Shape, x: number, y: number): boolean {
  const column = x + shape.left;
  const row = y + shape.bottom;
  if (column < 0 || x + shape.right >= WIDTH || row < 0 || y + shape.top >= HEIGHT) return false;
  const { masks } = shape;
  for (let up = 0; up < masks.length; up++) if ((rows[row + up]! >> column) & masks[up]!) return false;
  return true;
}

/** How many rows a shape that fits at x and y can fall. */
export function dropDistance(rows: Uint16Array, shape: Shape, x: number, y: number): number {
  const start = y + shape.bottom;
  let row = start;
  // Most of a drop is through empty rows, which need no closer look.
  let touched = 0;
  for (let up = 0; up < shape.masks.length; up++) touched |= rows[row + up]!;
  if (touched === 0) while (row > 0 && rows[row - 1] === 0) row--;
  let distance = start - row;
  while (fits(rows, shape, x, y - distance - 1)) distance++;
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
  for (let index = 0; index < 4; index++) {
    const cell = shape.cells[index]!;
    const column = x + cell[0];
    const row = y + cell[1];
    matrix.rows[row]! |= 1 << column;
    matrix.squares[row * WIDTH + column] = (shape.type + 1) | joinsOf(shape, cell[0], cell[1]);
  }
}

/** Takes out the full rows from `lowest` to `highest`, lowers what is above them, and says how many there were. */
export function clearFullRows(matrix: Matrix, lowest = 0, highest = HEIGHT - 1): number {
  const { rows, squares } = matrix;
  let cleared = 0;
  for (let y = highest; y >= lowest; y--) {
    if (rows[y] !== FULL_ROW) continue;
    cleared++;
    rows.copyWithin(y, y + 1);
    rows[HEIGHT - 1] = 0;
    squares.copyWithin(y * WIDTH, (y + 1) * WIDTH);
    squares.fill(0, (HEIGHT - 1) * WIDTH);
    for (let index = y * WIDTH; index < (y + 1) * WIDTH; index++) {
      squares[index]! &= ~Join.down;
      if (y > 0) squares[index - WIDTH]! &= ~Join.up;
    }
  }
  return cleared;
}

/** Pushes in garbage rows from below. False if that pushed a square past the top. */
export function raiseGarbage(matrix: Matrix, count: number, hole: number): boolean {
  const { rows, squares } = matrix;
  const roomEnough = stackHeight(rows) + count <= HEIGHT;
  rows.copyWithin(count, 0).fill(FULL_ROW ^ (1 << hole), 0, count);
  squares.copyWithin(count * WIDTH, 0).fill(GARBAGE, 0, count * WIDTH);
  for (let y = 0; y < count; y++) squares[y * WIDTH + hole] = 0;
  return roomEnough;
}

/** The number of rows up to and including the highest that holds a square. */
export function stackHeight(rows: Uint16Array): number {
  let height = HEIGHT;
  while (height > 0 && rows[height - 1] === 0) height--;
  return height;
}

/** A matrix from rows of text, top first and standing on the floor. Touching squares of one letter are joined. */
export function parseMatrix(text: readonly string[]): Matrix {
  if (text.length > HEIGHT) throw new RangeError(`a matrix has at most ${HEIGHT} rows, not ${text.length}`);
  const matrix = createMatrix();
  text.forEach((line, down) => {
    const y = text.length - 1 - down;
    const kinds = [...line].map((mark) => KIND_MARKS.indexOf(mark));
    if (kinds.length !== WIDTH || kinds.includes(-1)) {
      throw new RangeError(`a matrix row is ${WIDTH} of the marks "${KIND_MARKS}", not "${line}"`);
    }
    kinds.forEach((kind, x) => {
      if (kind === 0) return;
      const joinTo = (mark: string | undefined, join: number): number =>
        kind !== GARBAGE && mark === line[x] ? join : 0;
      matrix.rows[y]! |= 1 << x;
      matrix.squares[y * WIDTH + x] =
        kind |
        joinTo(line[x - 1], Join.left) |
        joinTo(line[x + 1], Join.right) |
        joinTo(text[down - 1]?.[x], Join.up) |
        joinTo(text[down + 1]?.[x], Join.down);
    });
  });
  return matrix;
}

/** The matrix as rows of text, top first, without the empty rows on top. */
export function formatMatrix(matrix: Matrix): string[] {
  const height = stackHeight(matrix.rows);
  return Array.from({ length: height }, (_, down) =>
    Array.from({ length: WIDTH }, (_, x) => KIND_MARKS[kindAt(matrix.squares, x, height - 1 - down)]).join(""),
  );
}
