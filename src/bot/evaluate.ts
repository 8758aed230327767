import { VISIBLE_ROWS } from "../engine/matrix.ts";
import { shapeOf, Tetrimino } from "../engine/tetrimino.ts";
import { ALL_ROWS, type Board, countBits, createBoard, heightOf, lockInto, WIDEST_BOARD } from "./board.ts";
import type { Weights } from "./weights.ts";

/** Worse than any position that can still be played. */
export const LOST = -1_000_000;

const T_POINTING_DOWN = shapeOf(Tetrimino.T, 2);
const DEEPEST_COVER = 6;
const NO_SLOT = -1;

/** By width. */
const afterSpins = Array.from({ length: WIDEST_BOARD + 1 }, (_, width) => createBoard(width));
const heights = new Int32Array(WIDEST_BOARD);

/**
 * How good a board is to play on. `lift` is the garbage that will be under it, `spins` how many T-spin slots may
 * count, and `heavy` whether Tetriminos fall too fast to be carried over the stack.
 */
export function evaluate(board: Board, weights: Weights, lift: number, spins: number, heavy: boolean): number {
  const height = measure(board) + lift;
  let value =
    weights.overHalf * Math.max(0, height - VISIBLE_ROWS / 2) +
    weights.overThreeQuarters * Math.max(0, height - (VISIBLE_ROWS * 3) / 4);
  if (heavy) value += weights.climb * climbs(board.length);

  // A slot is judged by the board that its T-spin would leave, or its roof would count as a fault.
  let judged = board;
  let top = height;
  for (let spin = 0; spin < spins; spin++) {
    const x = findSlot(judged);
    if (x === NO_SLOT) break;
    const lines = slotLines(judged, x);
    value += weights.slot[lines]!;
    if (lines < 2) break;
    const afterSpin = afterSpins[board.length]!;
    lockInto(judged, T_POINTING_DOWN, x - 1, heights[x]!, afterSpin);
    judged = afterSpin;
    top = measure(judged) + lift;
  }
  return value + weights.height * top + surfaceValue(judged, weights) + holesValue(judged, weights);
}

/** Fills `heights`, and gives the greatest. */
function measure(board: Board): number {
  const width = board.length;
  let any = 0;
  for (let x = 0; x < width; x++) {
    heights[x] = heightOf(board[x]!);
    any |= board[x]!;
  }
  return heightOf(any);
}

function climbs(width: number): number {
  let rows = 0;
  for (let x = 0; x < (width >> 1) - 1; x++) {
    rows += Math.max(0, heights[x]! - heights[x + 1]!) + Math.max(0, heights[width - 1 - x]! - heights[width - 2 - x]!);
  }
  return rows;
}

/** The column of a notch with a shoulder on each side and a roof over one of them. */
function findSlot(board: Board): number {
  const width = board.length;
  for (let x = 1; x < width - 1; x++) {
    const left = board[x - 1]! >> heights[x]!;
    const right = board[x + 1]! >> heights[x]!;
    if ((left === 1 && (right & 7) === 0b101) || (right === 1 && (left & 7) === 0b101)) return x;
  }
  return NO_SLOT;
}

function slotLines(board: Board, slot: number): number {
  const width = board.length;
  let full = ALL_ROWS;
  for (let x = 0; x < width; x++) if (x < slot - 1 || x > slot + 1) full &= board[x]!;
  return countBits((full >> heights[slot]!) & 3);
}

function surfaceValue(board: Board, weights: Weights): number {
  const width = board.length;
  let well = 0;
  for (let x = 1; x < width; x++) if (heights[x]! <= heights[well]!) well = x;
  let fullButWell = ALL_ROWS;
  let steps = 0;
  let squares = 0;
  let last = heights[well === 0 ? 1 : 0]!;
  for (let x = 0; x < width; x++) {
    if (x === well) continue;
    fullButWell &= board[x]!;
    const step = Math.abs(heights[x]! - last);
    steps += step;
    squares += step * step;
    last = heights[x]!;
  }
  const ready = fullButWell >> heights[well]!;
  const depth = Math.min(heightOf(ready & ~(ready + 1)), weights.deepestWell);
  const fromWall = Math.min(well, width - 1 - well, weights.wellPlace.length - 1);
  const wellValue = depth === 0 ? 0 : weights.wellRow * depth + weights.wellPlace[fromWall]!;
  return weights.step * steps + weights.stepSquared * squares + wellValue;
}

function holesValue(board: Board, weights: Weights): number {
  const width = board.length;
  let transitions = countBits(board[width - 1]! ^ ALL_ROWS) - 2 * countBits(ALL_ROWS);
  let neighbour = ALL_ROWS;
  let value = 0;
  for (let x = 0; x < width; x++) {
    const column = board[x]!;
    transitions += countBits(column ^ neighbour);
    neighbour = column;
    const covered = ~column & ((1 << heights[x]!) - 1);
    if (covered === 0) continue;
    // A tuck needs two open columns beside the square.
    const fromLeft = x < 2 ? VISIBLE_ROWS : Math.max(heights[x - 1]!, heights[x - 2]!);
    const fromRight = x > width - 3 ? VISIBLE_ROWS : Math.max(heights[x + 1]!, heights[x + 2]!);
    const overhangs = countBits(covered >> Math.min(fromLeft, fromRight));
    value +=
      weights.overhang * overhangs +
      weights.hole * (countBits(covered) - overhangs) +
      weights.cover * Math.min(DEEPEST_COVER, heights[x]! - heightOf(covered));
  }
  return value + weights.rowTransition * transitions;
}
