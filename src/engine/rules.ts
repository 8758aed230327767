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
  dasTicks: number;
  /** 0 goes to the wall at once. */
  arrTicks: number;
  softDropFactor: number;
}

export interface Rules extends Handling {
  randomizer: (typeof RANDOMIZERS)[number];
  bag: string;
  nextCount: number;
  ghost: boolean;
  hold: boolean;
  entryDelayTicks: number;
  clearDelayTicks: number;
  initialActions: boolean;
  lockDown: (typeof LOCK_DOWNS)[number];
  tSpin: (typeof T_SPIN_RULES)[number];
  bonuses: boolean;
  goal: (typeof GOALS)[number];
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
