// The search's quick move finder, for Tetriminos still in the queue. It moves a whole column of positions at once
// and has no clock: gravity is a number of rows after each move. `routes.ts` is the exact one.
import { kicksOf } from "../engine/kicks.ts";
import { FIFTH_TEST, spinOfCorners } from "../engine/piece.ts";
import type { Rules } from "../engine/rules.ts";
import { shapeOf, Tetrimino } from "../engine/tetrimino.ts";
import { ALL_ROWS, type Board, heightOf } from "./board.ts";
import { distinctRotations, placementOf, SPINS } from "./placement.ts";

/** A lane is a rotation and a leftmost column. Its masks have a bit for each row that the lowest square can be in. */
const LANES_A_ROTATION = 16;
const LANES = 4 * LANES_A_ROTATION;
/** A fall this far after each move is as good as landing at once. */
const ROWS_LIKE_LANDING = 6;

const free = new Int32Array(LANES);
const reached = new Int32Array(LANES);
const unexplored = new Int32Array(LANES);
const byRotation = new Int32Array(LANES);
const byFifthTest = new Int32Array(LANES);
const toVisit = new Int32Array(LANES);
let waiting = 0;

/** Filled by `findLandings`, and good until its next call. */
export const landings = new Int32Array(LANES * 16);

/** For each shape, clockwise and then counter-clockwise: pairs of the columns and the rows that each test moves. */
const KICKS = Array.from({ length: 28 * 2 }, (_, index) => {
  const from = shapeOf(index >> 3, index >> 1);
  const to = shapeOf(from.type, from.rotation + (index & 1 ? -1 : 1));
  const kicks = kicksOf(from.type, from.rotation, to.rotation);
  return Int8Array.from(kicks.flatMap(({ x, y }) => [x + to.left - from.left, y + to.bottom - from.bottom]));
});

/** Lists in `landings` where a Tetrimino can lock, and says how many places there are. `spawnOffset` is the mode's. */
export function findLandings(
  board: Board,
  type: number,
  spawnRow: number,
  rowsAMove: number,
  tSpin: Rules["tSpin"],
  spawnOffset = 0,
): number {
  markFree(board, type);
  const spawnLane = ((board.length - 1 - shapeOf(type, 0).right) >> 1) + spawnOffset;
  const spawn = (1 << spawnRow) & free[spawnLane]!;
  if (spawn === 0) return 0;
  arrive(spawnLane, fallRows(spawn, free[spawnLane]!, 1), 0);
  while (waiting > 0) {
    const lane = toVisit[--waiting]!;
    const rows = unexplored[lane]!;
    unexplored[lane] = 0;
    if (lane % LANES_A_ROTATION > 0) arrive(lane - 1, rows & free[lane - 1]!, rowsAMove);
    arrive(lane + 1, rows & free[lane + 1]!, rowsAMove);
    if (type === Tetrimino.O) continue;
    turn(type, lane, rows, 1, rowsAMove, tSpin === "3-corner");
    turn(type, lane, rows, -1, rowsAMove, tSpin === "3-corner");
  }
  return listLandings(board, type);
}

function markFree(board: Board, type: number): void {
  for (let lane = 0; lane < LANES; lane++) free[lane] = reached[lane] = byRotation[lane] = byFifthTest[lane] = 0;
  for (let rotation = 0; rotation < 4; rotation++) {
    const { cells, left, right, bottom } = shapeOf(type, rotation);
    const first = rotation * LANES_A_ROTATION;
    const columns = board.length - (right - left);
    for (let column = 0; column < columns; column++) free[first + column] = ALL_ROWS;
    for (let index = 0; index < 4; index++) {
      const across = cells[index]![0] - left;
      const up = cells[index]![1] - bottom;
      for (let column = 0; column < columns; column++) free[first + column]! &= ~(board[column + across]! >> up);
    }
  }
}

function fallRows(from: number, room: number, count: number): number {
  let rows = from;
  for (let fallen = 0; fallen < count; fallen++) rows = ((rows >> 1) & room) | (rows & ~(room << 1));
  return rows;
}

/** Where each position comes to rest, by doubling the length of the fall. */
function fallToRest(from: number, room: number): number {
  let rows = from;
  let clear = room;
  for (let length = 1; length < 32; length <<= 1) {
    rows |= (rows >> length) & clear;
    clear &= clear >> length;
  }
  return rows & ~(room << 1);
}

function arrive(lane: number, rows: number, rowsAMove: number): void {
  if (rows === 0 || (rowsAMove === 0 && (rows & ~reached[lane]!) === 0)) return;
  const room = free[lane]!;
  const falling = rowsAMove < ROWS_LIKE_LANDING ? fallRows(rows, room, rowsAMove) : 0;
  const fresh = (falling | fallToRest(rows, room)) & ~reached[lane]!;
  if (fresh === 0) return;
  reached[lane]! |= fresh;
  if (unexplored[lane] === 0) toVisit[waiting++] = lane;
  unexplored[lane]! |= fresh;
}

function turn(
  type: number,
  lane: number,
  rows: number,
  direction: number,
  rowsAMove: number,
  kicksSpin: boolean,
): void {
  const rotation = lane >> 4;
  const kicks = KICKS[(type << 3) | (rotation << 1) | (direction < 0 ? 1 : 0)]!;
  let untried = rows;
  for (let test = 0; test <= FIFTH_TEST && untried !== 0; test++) {
    const column = (lane % LANES_A_ROTATION) + kicks[2 * test]!;
    if (column < 0) continue;
    const up = kicks[2 * test + 1]!;
    const to = ((rotation + direction) & 3) * LANES_A_ROTATION + column;
    const fitted = (up >= 0 ? untried << up : untried >> -up) & free[to]!;
    if (fitted === 0) continue;
    untried &= ~(up >= 0 ? fitted >> up : fitted << -up);
    if (kicksSpin || test === 0) byRotation[to]! |= fitted;
    if (test === FIFTH_TEST) byFifthTest[to]! |= fitted;
    arrive(to, fitted, rowsAMove);
  }
}

function listLandings(board: Board, type: number): number {
  const rotations = distinctRotations(type);
  let count = 0;
  for (let rotation = 0; rotation < rotations; rotation++) {
    for (let column = 0; column < board.length; column++) {
      const lane = rotation * LANES_A_ROTATION + column;
      const twin = rotations === 2 ? reached[lane + 2 * LANES_A_ROTATION]! : 0;
      let rows = (reached[lane]! | twin) & ~(free[lane]! << 1);
      while (rows !== 0) {
        const row = heightOf(rows) - 1;
        rows ^= 1 << row;
        const spun = type === Tetrimino.T && (byRotation[lane]! >> row) & 1;
        landings[count++] = placementOf(type, rotation, column, row, spun ? spinAt(board, lane, row) : 0);
      }
    }
  }
  return count;
}

function filledAt(board: Board, x: number, y: number): number {
  return x < 0 || x >= board.length || y < 0 ? 1 : (board[x]! >> y) & 1;
}

/** The engine's `spinOf` on a board, as an index of `SPINS`. */
function spinAt(board: Board, lane: number, row: number): number {
  const { rotation, left, bottom } = shapeOf(Tetrimino.T, lane >> 4);
  const x = (lane % LANES_A_ROTATION) - left;
  const y = row - bottom;
  const upper = filledAt(board, x, y + 2) | (filledAt(board, x + 2, y + 2) << 1);
  const corners = upper | (filledAt(board, x + 2, y) << 2) | (filledAt(board, x, y) << 3);
  return SPINS.indexOf(spinOfCorners(corners, rotation, ((byFifthTest[lane]! >> row) & 1) === 1));
}
