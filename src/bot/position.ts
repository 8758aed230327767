import { GARBAGE_ROWS_A_LOCK } from "../engine/garbage.ts";
import { VISIBLE_ROWS } from "../engine/matrix.ts";
import type { Spin } from "../engine/piece.ts";
import { attackOf, isDifficult } from "../engine/scoring.ts";
import { NONE, Tetrimino } from "../engine/tetrimino.ts";
import { type Board, boardOf, hashBoard, heightOf, lockInto } from "./board.ts";
import { LOST } from "./evaluate.ts";
import type { Observation } from "./observation.ts";
import { columnIn, NO_PLACEMENT, type Placement, rowIn, shapeIn, spinIn } from "./placement.ts";
import type { Weights } from "./weights.ts";

/** One node of the search: a game as it would stand after some placements. */
export interface Position {
  readonly board: Board;
  held: number;
  /** The place in the observation's queue of the Tetrimino to play. */
  turn: number;
  combo: number;
  backToBack: boolean;
  /** Garbage still on the meter, and garbage that has risen. Its holes are unknown, so it only lifts the board. */
  waiting: number;
  risen: number;
  /** What the locks so far have earned, and that with the worth of the board. */
  earned: number;
  value: number;
  before: Position | null;
  placement: Placement;
}

export function createPosition(board: Board): Position {
  return {
    board,
    held: NONE,
    turn: 0,
    combo: -1,
    backToBack: false,
    waiting: 0,
    risen: 0,
    earned: 0,
    value: 0,
    before: null,
    placement: NO_PLACEMENT,
  };
}

export function positionOf(observation: Observation): Position {
  const position = createPosition(boardOf(observation.rows, observation.width));
  position.held = observation.held;
  position.combo = observation.combo;
  position.backToBack = observation.backToBack;
  position.waiting = observation.garbage;
  return position;
}

/** A digest by which the page knows that a position in a plan has come about. */
export function hashPosition({ board, held }: Position): number {
  return hashBoard(board, held);
}

const action = { lines: 0, spin: "none" as Spin, backToBack: false, combo: -1, perfect: false };
const plainAction = { ...action };

/** Writes to `dst` what follows from a placement, all but its `value`. */
export function applyPlacement(
  from: Position,
  placement: Placement,
  { queue, spawnOffset }: Observation,
  weights: Weights,
  dst: Position,
): void {
  const shape = shapeIn(placement);
  const spin = spinIn(placement);
  const holds = shape.type !== queue[from.turn];
  const lines = lockInto(from.board, shape, columnIn(placement), rowIn(placement), dst.board);
  dst.before = from;
  dst.placement = placement;
  dst.held = holds ? queue[from.turn]! : from.held;
  dst.turn = from.turn + (holds && from.held === NONE ? 2 : 1);
  dst.earned = from.earned;
  if (shape.type === Tetrimino.T && (spin !== "full" || lines === 0)) dst.earned += weights.wastedT;

  if (lines > 0) clear(from, lines, spin, weights, dst);
  else {
    const rising = Math.min(from.waiting, GARBAGE_ROWS_A_LOCK);
    dst.combo = -1;
    dst.backToBack = from.backToBack;
    dst.waiting = from.waiting - rising;
    dst.risen = from.risen + rising;
  }
  const { board } = dst;
  const spawn = ((board.length - 4) >> 1) + spawnOffset;
  const underSpawn = heightOf(board[spawn]! | board[spawn + 1]! | board[spawn + 2]! | board[spawn + 3]!) + dst.risen;
  if (underSpawn > VISIBLE_ROWS || rowIn(placement) + from.risen >= VISIBLE_ROWS) dst.earned += LOST;
}

function clear(from: Position, lines: number, spin: Spin, weights: Weights, dst: Position): void {
  dst.risen = from.risen;
  let left = from.risen;
  for (let x = 0; x < dst.board.length; x++) left |= dst.board[x]!;
  dst.combo = from.combo + 1;
  dst.backToBack = isDifficult(lines, spin);
  action.lines = plainAction.lines = lines;
  action.spin = plainAction.spin = spin;
  action.backToBack = dst.backToBack && from.backToBack;
  action.combo = dst.combo;
  action.perfect = left === 0;
  const attack = attackOf(action);
  const table = spin === "none" ? weights.clear : spin === "mini" ? weights.miniSpin : weights.fullSpin;
  dst.earned += table[Math.min(lines, table.length - 1)]! + weights.extraAttack * (attack - attackOf(plainAction));
  dst.waiting = Math.max(0, from.waiting - attack);
}
