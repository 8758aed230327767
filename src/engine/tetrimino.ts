/** The seven letters. A Tetrimino is its letter's index here. */
export const LETTERS = "IOTSZJL";

export const Tetrimino = { I: 0, O: 1, T: 2, S: 3, Z: 4, J: 5, L: 6 } as const;

/** In place of a Tetrimino: an empty hold box, or nothing in play. */
export const NONE = -1;

export type Point = readonly [x: number, y: number];

/** One Tetrimino in one rotation. Positions count from the lower left corner of its SRS box, y upward. */
export interface Shape {
  readonly type: number;
  /** Clockwise quarter turns from the spawn shape. */
  readonly rotation: number;
  /** The four squares, lowest row first, then from the left. */
  readonly cells: readonly Point[];
  /** A bit mask for each row from `bottom` to `top`, with bit 0 at `left`. */
  readonly masks: readonly number[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

const SPAWN_BOXES = [
  ["....", "XXXX", "....", "...."],
  ["XX", "XX"],
  [".X.", "XXX", "..."],
  [".XX", "XX.", "..."],
  ["XX.", ".XX", "..."],
  ["X..", "XXX", "..."],
  ["..X", "XXX", "..."],
];

function buildShape(type: number, rotation: number): Shape {
  const box = SPAWN_BOXES[type]!;
  const last = box.length - 1;
  let cells = box.flatMap((row, down) =>
    [...row].flatMap((mark, x): Point[] => (mark === "X" ? [[x, last - down]] : [])),
  );
  for (let turn = 0; turn < rotation; turn++) cells = cells.map(([x, y]) => [y, last - x]);
  cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const columns = cells.map(([x]) => x);
  const left = Math.min(...columns);
  const bottom = cells[0]![1];
  const masks: number[] = [];
  for (const [x, y] of cells) masks[y - bottom] = (masks[y - bottom] ?? 0) | (1 << (x - left));
  return { type, rotation, cells, masks, left, right: Math.max(...columns), bottom, top: cells[3]![1] };
}

const SHAPES = Array.from({ length: 28 }, (_, index) => buildShape(index >> 2, index & 3));

/**
 * The shape of a Tetrimino in one rotation.
 * @param type - A value of `Tetrimino`.
 * @param rotation - Clockwise quarter turns from the way it appears. Any whole number will do.
 */
export function shapeOf(type: number, rotation: number): Shape {
  return SHAPES[(type << 2) | (rotation & 3)]!;
}

/** The Tetriminos that a string of letters names. */
export function parseLetters(letters: string): number[] {
  return [...letters].map((letter) => {
    const type = LETTERS.indexOf(letter);
    if (type === NONE) throw new RangeError(`"${letter}" is not one of the Tetriminos ${LETTERS}`);
    return type;
  });
}
