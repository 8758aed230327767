import type { Spin } from "../engine/piece.ts";
import { type Shape, shapeOf, Tetrimino } from "../engine/tetrimino.ts";

/**
 * Where a Tetrimino locks, packed into one number: its shape, its leftmost column, its lowest row and its T-spin.
 * A Tetrimino other than the one in play means a hold first.
 */
export type Placement = number;

export const NO_PLACEMENT = -1;

export const SPINS: readonly Spin[] = ["none", "mini", "full"];

/** How many of a Tetrimino's rotations look different. */
export function distinctRotations(type: number): number {
  if (type === Tetrimino.O) return 1;
  return type === Tetrimino.I || type === Tetrimino.S || type === Tetrimino.Z ? 2 : 4;
}

/** Rotations that fill the same squares give the same placement. `spin` is an index of `SPINS`. */
export function placementOf(type: number, rotation: number, column: number, row: number, spin: number): Placement {
  return (rotation & (distinctRotations(type) - 1)) | (type << 2) | (column << 5) | (row << 9) | (spin << 15);
}

export function typeIn(placement: Placement): number {
  return (placement >> 2) & 7;
}

export function shapeIn(placement: Placement): Shape {
  return shapeOf(typeIn(placement), placement);
}

export function columnIn(placement: Placement): number {
  return (placement >> 5) & 15;
}

/** A mask of the columns that a shape covers, with its leftmost square in `column`. */
export function columnsOf({ left, right }: Shape, column: number): number {
  return ((2 << (right - left)) - 1) << column;
}

export function rowIn(placement: Placement): number {
  return (placement >> 9) & 63;
}

export function spinIn(placement: Placement): Spin {
  return SPINS[placement >> 15]!;
}
