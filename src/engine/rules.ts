export const TICKS_PER_SECOND = 60;

/**
 * The newest revision of the rules. It goes up when the same inputs would give a different game. The changed rule
 * then asks `game.revision`, so that every earlier revision plays as it did.
 */
export const ENGINE_REVISION = 1;

export const RANDOMIZERS = ["bag", "history-4", "history-6"] as const;
export const LOCK_DOWNS = ["extended", "infinite", "classic"] as const;
export const T_SPIN_RULES = ["3-corner", "3-corner-no-kick"] as const;
export const GOALS = ["fixed", "variable"] as const;

/** The rules that each player may set for themselves. They never split a score table. */
export interface Handling {
  /** How long a direction is held before it repeats. */
  dasTicks: number;
  /** Ticks between repeats. 0 goes to the wall at once. */
  arrTicks: number;
  /** How many times faster a soft drop falls. */
  softDropFactor: number;
}

export interface Rules extends Handling {
  /** Shuffled bags, or up to four or six rolls against the last four dealt. */
  randomizer: (typeof RANDOMIZERS)[number];
  /** The letters in each bag. */
  bag: string;
  /** How many coming Tetriminos a player sees, up to six. */
  nextCount: number;
  /** Whether to show where the Tetrimino would land. */
  ghost: boolean;
  /** Whether there is a hold box. */
  hold: boolean;
  /** The wait between a lock and the next Tetrimino. */
  entryDelayTicks: number;
  /** The further wait for each clearing of rows. */
  clearDelayTicks: number;
  /** Whether a rotation or hold pressed during the wait acts as the Tetrimino appears. */
  initialActions: boolean;
  /** Whether moving a resting Tetrimino restarts its lock timer: `LOCK_MOVES` times, always, or never. */
  lockDown: (typeof LOCK_DOWNS)[number];
  /** Whether a rotation that needed a kick can be a T-spin. */
  tSpin: (typeof T_SPIN_RULES)[number];
  /** Whether combos and perfect clears earn points. */
  bonuses: boolean;
  /** Ten lines a level, or five times the level with credit for harder clears. */
  goal: (typeof GOALS)[number];
  /** The length of Ultra. */
  ultraSeconds: number;
}

/** What a replay means by a rule that it leaves out, so these never change. */
export const DEFAULT_RULES: Readonly<Rules> = Object.freeze({
  randomizer: "bag",
  bag: "IOTSZJL",
  nextCount: 6,
  ghost: true,
  hold: true,
  dasTicks: 10,
  arrTicks: 2,
  softDropFactor: 20,
  entryDelayTicks: 6,
  clearDelayTicks: 18,
  initialActions: true,
  lockDown: "extended",
  tSpin: "3-corner",
  bonuses: true,
  goal: "fixed",
  ultraSeconds: 120,
});
