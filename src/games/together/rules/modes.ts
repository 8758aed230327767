import { speedAtLevel } from "../../../engine/gravity.ts";
import { WIDTH } from "../../../engine/matrix.ts";
import { guidelineMode, LINES, SCORE } from "../../../engine/modes/guideline.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Mode } from "../../../engine/state.ts";

// Every figure here is part of the replay format.

export type TeamModeId = "together" | "easy";

/** All that sets Together apart from Easy. Times are in ticks. */
export interface TeamMode {
  readonly width: number;
  /** The engine's mode for each seat. */
  readonly seats: readonly Mode[];
  /** The most time that clears can add in one game. */
  readonly mostTimeWon: number;
  /** No top-out brings the end sooner than this tick. */
  readonly shortestGame: number;
  readonly topLevel: number;
}

export const START_TICKS = 120 * TICKS_PER_SECOND;
/** By the lines that one lock clears. */
export const SECONDS_WON = [0, 0, 4, 8, 15] as const;
export const TOP_OUT_SECONDS = 15;
/** A top-out never takes these, or it would end the game. */
export const LAST_TICKS = 5 * TICKS_PER_SECOND;
export const LINES_A_LEVEL = 8;
/** For each line that both helped to fill, times the level. It makes a Single worth double. */
export const SHARED_LINE_POINTS = 100;
/** In Easy, the first Tetriminos score wherever they land. The rest do not, or dropping blindly would top the table. */
export const PLACING_POINTS = 50;
export const PLACINGS_THAT_SCORE = 30;
export const EASY_CLEAR_FACTOR = 5;

const common = { ...guidelineMode, fixedStartLevel: 1, advance: () => false, readouts: [SCORE, LINES] };

/** Each player's Tetriminos appear over their own half. */
const SPAWN_OFFSETS = [-3, 3];

const together: Mode = {
  ...common,
  id: "together",
  name: "Together",
  blurb: "Two players, one Matrix, one score",
  help: [
    "Fill lines side by side. Your Tetriminos pass through each other.",
    "A line that you both helped to fill scores more.",
    "Clear two or more lines at once to win time. Reaching the top costs time.",
  ],
  // Rows go at once, since the other player's Tetrimino never stops for them.
  rules: { clearDelayTicks: 0 },
};

const easy: Mode = {
  ...common,
  id: "easy",
  name: "Easy",
  blurb: "First time? Slow, with hints, and you cannot lose",
  help: [
    "Fill a line from wall to wall, and it clears.",
    "Not sure? Wait, and stars show a good place.",
    "You have two whole minutes. Clear two or more lines at once for more.",
  ],
  rules: { ghost: true, lockDown: "extended" },
  speed: () => speedAtLevel(1),
  dropPoints: false,
  points: (game, action, chainStep) =>
    (game.stats.pieces < PLACINGS_THAT_SCORE ? PLACING_POINTS : 0) +
    EASY_CLEAR_FACTOR * guidelineMode.points(game, action, chainStep),
};

export const TEAM_MODES: Readonly<Record<TeamModeId, TeamMode>> = {
  together: {
    width: 14,
    seats: SPAWN_OFFSETS.map((spawnOffset) => ({ ...together, spawnOffset })),
    mostTimeWon: 120 * TICKS_PER_SECOND,
    shortestGame: 0,
    topLevel: 10,
  },
  easy: { width: WIDTH, seats: [easy], mostTimeWon: 60 * TICKS_PER_SECOND, shortestGame: START_TICKS, topLevel: 1 },
};

/** In Easy, the score that earns each star. Someone who presses nothing gets two. */
export const STAR_SCORES = [0, 200, 1500, 4000, 9000] as const;

export function starsFor(score: number): number {
  return STAR_SCORES.findLastIndex((least) => score >= least) + 1;
}
