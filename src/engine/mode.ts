import type { Matrix } from "./matrix.ts";
import type { Rules } from "./rules.ts";
import type { Action } from "./scoring.ts";
import type { Game } from "./state.ts";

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
