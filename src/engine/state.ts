import type { Dealer } from "./dealer.ts";
import type { Matrix } from "./matrix.ts";
import type { Piece } from "./piece.ts";
import type { Random } from "./random.ts";
import type { Rules } from "./rules.ts";
import type { Action } from "./scoring.ts";
import type { Point } from "./tetrimino.ts";

export type Ending = "goal" | "time" | "block-out" | "lock-out" | "top-out";

/** One clearing of rows. A lock has one, or none; in Cascade it can have a chain of them. */
export interface ChainStep {
  /** The matrix's squares with these rows still in it, for the picture. */
  readonly squares: Uint8Array;
  readonly rows: readonly number[];
}

/** The record of one lock, which scoring, attack, sound and effects all read. It never changes. */
export interface Lock extends Action {
  readonly tick: number;
  readonly type: number;
  readonly cells: readonly Point[];
  /** Rows fallen in the hard drop that locked it. */
  readonly dropped: number;
  /** Without drop points. */
  readonly points: number;
  /** Before cancelling. */
  readonly attack: number;
  /** The steps of its chain, first to last. */
  readonly links: readonly ChainStep[];
}

/** One attack that waits to rise. */
export interface Garbage {
  readonly rows: number;
  readonly hole: number;
  readonly arrivedTick: number;
  /** The seat that sent it, if a round delivered it. */
  readonly from?: number;
}

/** The Tetrimino in play. */
export interface Falling extends Piece {
  /** Saved-up gravity, in 65536ths of a row. */
  fraction: number;
  resting: boolean;
  /** Whether it has touched since it last reached a new lowest row. */
  touched: boolean;
  lowestRow: number;
  /** Ticks spent resting, up to `LOCK_TICKS`. */
  lockTimer: number;
  timerStartedTick: number;
  /** Shifts and rotations since it touched; `LOCK_MOVES` of them lock it. */
  moves: number;
  upwardKicks: number;
  /** The kick test of its last movement, or `NO_TURN` if that was not a rotation. */
  lastKick: number;
  softDroppedRows: number;
}

export interface Stats {
  pieces: number;
  tetrises: number;
  tSpins: number;
  bestCombo: number;
  attack: number;
}

/** One player's game. Read it freely; change it only through `step`. */
export interface Game {
  readonly mode: Mode;
  /** The revision of the rules that it is played by, 1 to `ENGINE_REVISION`. */
  readonly revision: number;
  /** With the player's handling and the mode's own rules applied. */
  readonly rules: Readonly<Rules>;
  /** The columns of the matrix. */
  readonly width: number;
  readonly matrix: Matrix;
  readonly dealer: Dealer;
  /** Stale while `inPlay` is false. */
  readonly piece: Falling;
  readonly stats: Stats;
  /** The mode's own counters: see `Mode.tallies`. */
  readonly tallies: number[];
  /** Attacks that wait to rise, oldest first. */
  readonly garbage: Garbage[];
  readonly holes: Random;
  tick: number;
  inPlay: boolean;
  /** Ticks until the next Tetrimino appears. */
  wait: number;
  /** The Tetrimino in the hold box, or `NONE`. */
  held: number;
  holdUsed: boolean;
  /** The buttons that were down on the last tick. */
  buttons: number;
  /** Buttons pressed during the wait and still down. */
  earlyPresses: number;
  /** -1 left, 1 right, 0 neither. */
  shiftDirection: number;
  /** Ticks until the held direction repeats. */
  shiftCharge: number;
  score: number;
  lines: number;
  level: number;
  /** Progress towards this level's goal. */
  progress: number;
  /** As `Action.combo`, for the last lock. */
  combo: number;
  /** Whether the last clear was a Tetris or a T-spin. */
  backToBack: boolean;
  lastLock: Lock | null;
  /** A mask of `Cue`. */
  cues: number;
  over: Ending | null;
}

// A game holds its mode, and a mode's hooks take the game, so the two are declared together.

/** A figure that a mode shows. */
export interface Readout {
  readonly label: string;
  /** `time` is in ticks; a list of words is indexed by the value. */
  readonly format: "number" | "time" | readonly string[];
  /** Negative while there is nothing to show. */
  value(game: Game): number;
}

/** How a mode's score table is ordered. */
export interface Ranking {
  /** The figure that the table shows. */
  readonly readout: Readout;
  /** Larger is better; null if this game earns no place. */
  merit(game: Game): number | null;
}

/** A mode is data and a few hooks. `guidelineMode` has the usual ones. */
export interface Mode {
  readonly id: string;
  readonly name: string;
  /** One line for the select screen. */
  readonly blurb: string;
  /** How to play it, a sentence an entry. */
  readonly help: readonly string[];
  /** Shown beside the matrix, most important first. */
  readonly readouts: readonly Readout[];
  /** Shown smaller in play and at the result, such as split times. */
  readonly details: readonly Readout[];
  readonly ranking: Ranking;
  /** Rules that hold whatever the cabinet or the replay says. */
  readonly rules: Partial<Rules>;
  /** The level that it always starts at, or null if the player chooses. */
  readonly fixedStartLevel: number | null;
  /** The first values of `game.tallies`: whole numbers that the mode keeps for itself. */
  readonly tallies: readonly number[];
  /** Whether soft and hard drops earn points by the row. */
  readonly dropPoints: boolean;
  /** How many columns right of the usual place Tetriminos appear, or left if negative. They must still be inside. */
  readonly spawnOffset?: number;
  /** In 65536ths of a row a tick. */
  speed(game: Game): number;
  /**
   * The points for an action, at the level before it.
   * @param game - The game, before the lock's lines and points are added.
   * @param action - One clear, or a lock that cleared nothing.
   * @param chainStep - Which clear of a chain this is, from 1.
   */
  points(game: Game, action: Action, chainStep: number): number;
  /**
   * Moves the level and the goal on. True if the goal is met.
   * @param game - The game, after the lock's lines and points are added.
   * @param actions - One for each step of the lock's chain, or one for a lock that cleared nothing.
   */
  advance(game: Game, actions: readonly Action[]): boolean;
  /** The tick on which it ends as `time`. */
  timeLimit?(rules: Rules): number;
  /** Rearranges the matrix after a clear. Rows that this fills clear in turn. */
  settle?(matrix: Matrix): void;
  /** Called as the Tetrimino after a lock is dealt. */
  onDeal?(game: Game): void;
  /** Called at the end of each tick. */
  onTick?(game: Game): void;
}
