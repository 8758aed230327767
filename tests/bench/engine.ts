// Placements a second, beside tetris-fumen on the same games, and ticks a second.
import assert from "node:assert/strict";
import fumen from "tetris-fumen";
import {
  Button,
  cellsOf,
  createGame,
  formatMatrix,
  type Game,
  LETTERS,
  soloMode,
  step,
} from "../../src/engine/index.ts";
import {
  clearFullRows,
  createMatrix,
  dropDistance,
  type Matrix,
  place,
  stackHeight,
  WIDTH,
} from "../../src/engine/matrix.ts";
import { movePiece, spawnPiece, turnPiece } from "../../src/engine/piece.ts";
import { tapsFor } from "../e2e/player.ts";
import { median, verdict } from "./verdict.ts";

const GAMES = 20;
const PLACEMENTS_A_GAME = 150;
/** tetris-fumen has 23 rows, so its Tetriminos start from row 20 and the stack is kept below them. */
const START_ROW = 20;
const HIGHEST_STACK = 16;
const ROUNDS = 9;
const ROUND_MS = 200;
const KEY_EVERY_TICKS = 6;
const KEYS: Record<string, number> = { ...Button, up: Button.hard };

type Operation = Parameters<typeof fumen.Mino.from>[0];

interface Move {
  readonly type: number;
  /** Clockwise, and to the right. */
  readonly turns: number;
  readonly columns: number;
  readonly operation: Operation;
}

interface Recorded {
  readonly seed: number;
  readonly moves: Move[];
  /** The buttons of each tick. */
  readonly ticks: number[];
  readonly matrix: string[];
}

const newGame = (seed: number): Game => createGame({ mode: soloMode("marathon"), seed });

/** A tidy player's Marathon, with a key every six ticks. */
function record(seed: number): Recorded {
  const game = newGame(seed);
  const moves: Move[] = [];
  const ticks: number[] = [];
  const play = (buttons: number): void => step(game, ticks[ticks.push(buttons) - 1]!);
  while (moves.length < PLACEMENTS_A_GAME && game.level < 6 && stackHeight(game.matrix.rows) <= HIGHEST_STACK) {
    while (!game.inPlay) play(0);
    const { type } = game.piece.shape;
    const falling = { piece: LETTERS[type], cells: cellsOf(game.piece) };
    const taps = tapsFor({ matrix: formatMatrix(game.matrix), falling }).split(" ");
    for (const tap of taps) for (let tick = 0; tick < KEY_EVERY_TICKS; tick++) play(tick === 0 ? KEYS[tap]! : 0);
    const count = (name: string): number => taps.filter((tap) => tap === name).length;
    const turns = count("cw") - count("ccw");
    const rotation = (["spawn", "right", "reverse", "left"] as const)[turns & 3]!;
    const atOrigin = { type: LETTERS[type], rotation, x: 0, y: START_ROW } as Operation;
    const left = Math.min(
      ...fumen.Mino.from(atOrigin)
        .positions()
        .map(({ x }) => x),
    );
    const x = Math.min(...game.lastLock!.cells.map(([x]) => x)) - left;
    moves.push({ type, turns, columns: count("right") - count("left"), operation: { ...atOrigin, x } });
  }
  return { seed, moves, ticks, matrix: formatMatrix(game.matrix) };
}

/** Each Tetrimino appears, turns by SRS, shifts a column at a time, drops and clears. */
function placeOurs({ moves }: Recorded): Matrix {
  const matrix = createMatrix(WIDTH);
  const { rows } = matrix;
  const piece = spawnPiece(0, WIDTH);
  for (const { type, turns, columns } of moves) {
    spawnPiece(type, WIDTH, piece);
    for (let left = Math.abs(turns); left > 0; left--) turnPiece(rows, WIDTH, piece, Math.sign(turns));
    for (let left = Math.abs(columns); left > 0; left--) movePiece(rows, WIDTH, piece, Math.sign(columns), 0);
    const { shape, x } = piece;
    const y = piece.y - dropDistance(rows, shape, x, piece.y);
    place(matrix, shape, x, y);
    clearFullRows(matrix, y + shape.bottom, y + shape.top);
  }
  return matrix;
}

/** It is handed each Tetrimino already turned and shifted. */
function placeTheirs({ moves }: Recorded): InstanceType<typeof fumen.Field> {
  const field = fumen.Field.create();
  for (const { operation } of moves) {
    field.put(operation);
    field.clearLine();
  }
  return field;
}

function playTicks({ seed, ticks }: Recorded): Matrix {
  const game = newGame(seed);
  for (const buttons of ticks) step(game, buttons);
  return game.matrix;
}

const games = Array.from({ length: GAMES }, (_, seed) => record(seed));
for (const game of games) {
  assert.deepEqual(formatMatrix(placeOurs(game)), game.matrix);
  assert.deepEqual(formatMatrix(playTicks(game)), game.matrix);
  assert.equal(placeTheirs(game).str({ garbage: false }).replaceAll("_", "."), game.matrix.join("\n"));
}

function passesASecond(play: (game: Recorded) => unknown): number {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < ROUND_MS; passes++) for (const game of games) play(game);
  return (1000 * passes) / (performance.now() - start);
}

const rounds = Array.from({ length: ROUNDS }, () => [placeOurs, placeTheirs, playTicks].map(passesASecond));
const [ours, theirs, played] = [0, 1, 2].map((entrant) => median(rounds.map((round) => round[entrant]!))) as [
  number,
  number,
  number,
];
const placements = games.reduce((sum, { moves }) => sum + moves.length, 0);
const ticks = games.reduce((sum, game) => sum + game.ticks.length, 0);
const figure = (count: number): string => Number(count.toPrecision(3)).toLocaleString("en");
const times = (passes: number): string => `${figure(passes * placements)}, ${(passes / theirs).toFixed(0)} times`;
console.log(`${placements} placements in ${GAMES} games, which all three end with the same Matrix`);
verdict(
  "Placements a second",
  `${times(ours)} tetris-fumen's ${figure(theirs * placements)}`,
  "50 times",
  ours >= 50 * theirs,
);
verdict("Ticks a second, with a key every six", figure(played * ticks));
verdict("Placements a second in those ticks, with gravity and scoring", times(played));
