import { Button } from "./buttons.ts";
import { Cue } from "./cues.ts";
import { end } from "./ending.ts";
import { ROW } from "./gravity.ts";
import { dropDistance, fits, HEIGHT } from "./matrix.ts";
import { isResting, movePiece, NO_TURN, spawnPiece, turnPiece } from "./piece.ts";
import type { Falling, Game } from "./state.ts";
import { shapeOf } from "./tetrimino.ts";

/** How long a resting Tetrimino waits before it locks. */
export const LOCK_TICKS = 30;
/** Under `extended`, the move that locks. */
export const LOCK_MOVES = 15;
/** Without a limit, an I just above the floor could be kicked up for ever and never touch. */
export const UPWARD_KICKS = 15;

export function createFalling(): Falling {
  return {
    shape: shapeOf(0, 0),
    x: 0,
    y: 0,
    fraction: 0,
    resting: false,
    touched: false,
    lowestRow: HEIGHT,
    lockTimer: 0,
    timerStartedTick: 0,
    moves: 0,
    upwardKicks: 0,
    lastKick: NO_TURN,
    softDroppedRows: 0,
  };
}

/** The turn that a set of presses asks for; both at once cancel out. */
export function turnOf(pressed: number): number {
  return (pressed & Button.cw ? 1 : 0) - (pressed & Button.ccw ? 1 : 0);
}

/** Brings a Tetrimino into play, turned first by `initialTurn`, or ends the game if there is no room. */
export function appear(game: Game, type: number, initialTurn: number): void {
  const { piece, matrix } = game;
  spawnPiece(type, game.width, piece);
  piece.x += game.mode.spawnOffset ?? 0;
  piece.fraction = 0;
  piece.resting = false;
  piece.lowestRow = HEIGHT;
  piece.upwardKicks = 0;
  piece.lastKick = NO_TURN;
  piece.softDroppedRows = 0;
  if (initialTurn !== 0) turn(game, initialTurn);
  if (!fits(matrix.rows, piece.shape, piece.x, piece.y, game.width)) {
    end(game, "block-out");
    return;
  }
  if (movePiece(matrix.rows, game.width, piece, 0, -1)) piece.lastKick = NO_TURN;
  game.inPlay = true;
  game.cues |= Cue.spawn;
  noteMovement(game, false);
}

/** Whether the Tetrimino has used up its moves and rests, so that it locks on this tick. */
function isOutOfMoves(game: Game): boolean {
  return game.piece.moves >= LOCK_MOVES && game.piece.resting;
}

export function rotate(game: Game, direction: number): void {
  if (turn(game, direction)) noteMovement(game, true);
}

function turn(game: Game, direction: number): boolean {
  const { piece } = game;
  const before = piece.y;
  const test = turnPiece(game.matrix.rows, game.width, piece, direction, piece.upwardKicks < UPWARD_KICKS);
  if (test === NO_TURN) return false;
  if (piece.y > before) piece.upwardKicks++;
  piece.lastKick = test;
  game.cues |= Cue.rotate;
  return true;
}

/** Shifts up to `columns` to the right, or to the left if negative, a column at a time. */
export function shift(game: Game, columns: number, freshPress: boolean): void {
  const { piece, matrix } = game;
  const direction = columns < 0 ? -1 : 1;
  let moved = 0;
  while (moved !== columns && !isOutOfMoves(game) && movePiece(matrix.rows, game.width, piece, direction, 0)) {
    moved += direction;
    piece.lastKick = NO_TURN;
    game.cues |= Cue.shift;
    noteMovement(game, true);
  }
  if ((moved !== 0 || freshPress) && !fits(matrix.rows, piece.shape, piece.x + direction, piece.y, game.width))
    game.cues |= Cue.wall;
}

/** Lowers the Tetrimino by up to `most` rows, and says how many it fell. */
export function descend(game: Game, most: number): number {
  const { piece } = game;
  const rows = Math.min(most, dropDistance(game.matrix.rows, piece.shape, piece.x, piece.y, game.width));
  if (rows === 0) return 0;
  piece.y -= rows;
  piece.lastKick = NO_TURN;
  noteMovement(game, false);
  return rows;
}

/**
 * Call this when somebody else has changed the matrix round the Tetrimino. It goes to `y`, where it must fit. If that
 * moves it, it gets a fresh lock timer and fresh moves.
 */
export function displace(game: Game, y: number): void {
  const { piece } = game;
  if (y !== piece.y) {
    piece.y = y;
    piece.lowestRow = HEIGHT;
    piece.lastKick = NO_TURN;
  }
  noteMovement(game, false);
}

/** One tick of gravity. */
export function fall(game: Game, soft: boolean): void {
  const { piece } = game;
  if (piece.resting) return;
  piece.fraction += game.mode.speed(game) * (soft ? game.rules.softDropFactor : 1);
  if (piece.fraction < ROW) return;
  const due = Math.floor(piece.fraction / ROW);
  piece.fraction -= due * ROW;
  const rows = descend(game, due);
  if (!soft) return;
  piece.softDroppedRows += rows;
  game.cues |= Cue.softDrop;
  if (game.mode.dropPoints) game.score += rows;
}

/** Runs the lock timer at the end of a tick, and says whether the Tetrimino locks. */
export function runLockTimer(game: Game): boolean {
  const { piece } = game;
  if (!piece.resting) return false;
  if (piece.timerStartedTick !== game.tick) piece.lockTimer++;
  return piece.lockTimer >= LOCK_TICKS || isOutOfMoves(game);
}

function startTimer(game: Game): void {
  game.piece.lockTimer = 0;
  game.piece.timerStartedTick = game.tick;
}

/** Keeps the lock-down count and timer after any movement. `byPlayer` is a shift or a rotation. */
function noteMovement(game: Game, byPlayer: boolean): void {
  const { piece } = game;
  const { lockDown } = game.rules;
  const row = piece.y + piece.shape.bottom;
  if (row < piece.lowestRow) {
    piece.lowestRow = row;
    piece.touched = false;
    piece.moves = 0;
    piece.lockTimer = 0;
  } else if (byPlayer && piece.touched && lockDown !== "classic") {
    startTimer(game);
    if (lockDown === "extended") piece.moves++;
  }
  const wasResting = piece.resting;
  piece.resting = isResting(game.matrix.rows, game.width, piece);
  if (!piece.resting) return;
  piece.fraction = 0;
  if (!wasResting) game.cues |= Cue.land;
  if (!piece.touched) startTimer(game);
  piece.touched = true;
}
