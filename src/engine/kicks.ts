import { type Point, Tetrimino } from "./tetrimino.ts";

// SRS as offsets: five for each rotation. A test is the old rotation's offset less the new one's.
// biome-ignore format: a table
const OFFSETS_3_WIDE: Point[][] = [
  [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// Each row is taken relative to its first entry, because our I turns about the centre of its box.
// biome-ignore format: a table
const OFFSETS_I: Point[][] = [
  [[0, 0], [-1, 0], [2, 0], [-1, 0], [2, 0]],
  [[0, 0], [1, 0], [1, 0], [1, 1], [1, -2]],
  [[0, 0], [2, 0], [-1, 0], [2, -1], [-1, -1]],
  [[0, 0], [0, 0], [0, 0], [0, -2], [0, 1]],
];

/** How far one of SRS's tests moves a Tetrimino. */
export interface Kick {
  readonly x: number;
  readonly y: number;
}

function deriveKicks(type: number, from: number, to: number): Kick[] {
  if (type === Tetrimino.O) return [{ x: 0, y: 0 }];
  const offsets = type === Tetrimino.I ? OFFSETS_I : OFFSETS_3_WIDE;
  return offsets[from]!.map(([x, y], test) => ({ x: x - offsets[to]![test]![0], y: y - offsets[to]![test]![1] }));
}

const KICKS = Array.from({ length: 7 * 16 }, (_, index) => deriveKicks(index >> 4, (index >> 2) & 3, index & 3));

/** The tests, in order, for a quarter turn of `type` between two rotations. */
export function kicksOf(type: number, from: number, to: number): readonly Kick[] {
  return KICKS[(type << 4) | ((from & 3) << 2) | (to & 3)]!;
}
