import { cloneDealer, createDealer, deal } from "./dealer.ts";
import { appear, createFalling } from "./falling.ts";
import { TOP_LEVEL } from "./gravity.ts";
import { cloneMatrix, parseMatrix, WIDTH } from "./matrix.ts";
import { createRandom } from "./random.ts";
import { DEFAULT_RULES, ENGINE_REVISION, type Rules } from "./rules.ts";
import type { Game, Mode } from "./state.ts";
import { NONE, parseLetters } from "./tetrimino.ts";

const HOLE_STREAM = 1;

/** Where a game starts from. */
export interface Start {
  /** 1 to 15, in a mode that lets the player choose. */
  level?: number;
  /** Letters, dealt before the randomizer's first. */
  queue?: string;
  /** Rows of text as wide as the matrix, top first, standing on the floor. */
  matrix?: readonly string[];
}

export interface GameOptions {
  /** From `soloMode`, or one's own, built on `guidelineMode`. */
  mode: Mode;
  /** A whole number, which decides the Tetriminos and the holes in garbage. */
  seed: number;
  /** The rules that differ from `DEFAULT_RULES`. The mode's own rules override them. */
  rules?: Partial<Rules>;
  /** A level, queue or matrix to start from. */
  start?: Start;
  /** The columns of the matrix, 4 to 16. Ten if absent. */
  width?: number;
  /** The revision of the rules to play by. The newest if absent, so pass the one that a replay was made with. */
  revision?: number;
}

/**
 * A game before its first tick, with the first Tetrimino in play.
 * @param options - Its mode and seed, and whatever differs from the usual. A value out of range throws a `RangeError`.
 */
export function createGame(options: GameOptions): Game {
  const { mode, seed, rules: chosen = {}, start = {}, width = WIDTH, revision = ENGINE_REVISION } = options;
  if (!Number.isInteger(revision) || revision < 1 || revision > ENGINE_REVISION) {
    throw new RangeError(`this engine has no revision ${revision} of the rules; its newest is ${ENGINE_REVISION}`);
  }
  const rules = { ...DEFAULT_RULES, ...chosen, ...mode.rules };
  const { level = 1, queue = "", matrix = [] } = start;
  if (!Number.isInteger(level) || level < 1 || level > TOP_LEVEL) {
    throw new RangeError(`a starting level is 1 to ${TOP_LEVEL}, not ${level}`);
  }
  if (rules.bag === "") throw new RangeError("a bag needs at least one Tetrimino");
  const game: Game = {
    mode,
    revision,
    rules,
    width,
    matrix: parseMatrix(matrix, width),
    dealer: createDealer(seed, rules, parseLetters(queue)),
    piece: createFalling(),
    stats: { pieces: 0, tetrises: 0, tSpins: 0, bestCombo: 0, attack: 0 },
    tallies: [...mode.tallies],
    garbage: [],
    holes: createRandom(seed, HOLE_STREAM),
    tick: 0,
    inPlay: false,
    wait: 0,
    held: NONE,
    holdUsed: false,
    buttons: 0,
    earlyPresses: 0,
    shiftDirection: 0,
    shiftCharge: 0,
    score: 0,
    lines: 0,
    level: mode.fixedStartLevel ?? level,
    progress: 0,
    combo: -1,
    backToBack: false,
    lastLock: null,
    cues: 0,
    over: null,
  };
  appear(game, deal(game.dealer, rules), 0);
  return game;
}

/**
 * A copy that can be stepped without touching the original.
 * @param game - The game to copy.
 */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    matrix: cloneMatrix(game.matrix),
    dealer: cloneDealer(game.dealer),
    piece: { ...game.piece },
    stats: { ...game.stats },
    tallies: [...game.tallies],
    garbage: [...game.garbage],
    holes: { ...game.holes },
  };
}

/**
 * The Tetriminos that a player can see coming, soonest first, as indexes of `LETTERS`.
 * @param game - The game whose queue to read.
 */
export function nextQueue(game: Game): number[] {
  return game.dealer.queue.slice(0, game.rules.nextCount);
}
