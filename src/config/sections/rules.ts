import * as z from "zod";
import { DEFAULT_RULES, GOALS, LOCK_DOWNS, RANDOMIZERS, T_SPIN_RULES } from "../../engine/rules.ts";
import { choice, flag, section, whole } from "../../games/common/setting-fields.ts";

const handlingFields = {
  dasTicks: whole(1, 120, DEFAULT_RULES.dasTicks, "Ticks that a direction is held before it repeats."),
  arrTicks: whole(0, 120, DEFAULT_RULES.arrTicks, "Ticks between repeats; 0 goes straight to the wall."),
  softDropFactor: whole(1, 1200, DEFAULT_RULES.softDropFactor, "How many times faster Soft Drop is than the fall."),
};

export const rulesSection = section(
  {
    randomizer: choice(RANDOMIZERS, DEFAULT_RULES.randomizer, "How Tetriminos are dealt."),
    bag: z
      .string()
      .regex(/^[IOTSZJL]{1,100}$/, "must be 1 to 100 of the letters I, O, T, S, Z, J and L")
      .default(DEFAULT_RULES.bag)
      .describe("What each bag holds. A repeated letter comes more often."),
    nextCount: whole(1, 6, DEFAULT_RULES.nextCount, "Tetriminos shown in the Next Queue."),
    ghost: flag(DEFAULT_RULES.ghost, "Show where the Tetrimino will land."),
    hold: flag(DEFAULT_RULES.hold, "Allow Hold."),
    ...handlingFields,
    entryDelayTicks: whole(0, 600, DEFAULT_RULES.entryDelayTicks, "Ticks from a Lock Down to the next Tetrimino."),
    clearDelayTicks: whole(0, 600, DEFAULT_RULES.clearDelayTicks, "Further ticks when lines clear."),
    initialActions: flag(
      DEFAULT_RULES.initialActions,
      "A Hold or rotation pressed in that wait acts as the Tetrimino appears.",
    ),
    lockDown: choice(
      LOCK_DOWNS,
      DEFAULT_RULES.lockDown,
      "What restarts the lock timer. Paid games and Versus always use extended.",
    ),
    tSpin: choice(T_SPIN_RULES, DEFAULT_RULES.tSpin, "What counts as a T-Spin."),
    bonuses: flag(DEFAULT_RULES.bonuses, "Points for combos and perfect clears."),
    goal: choice(GOALS, DEFAULT_RULES.goal, "Ten lines a level, or five times the level with more for better clears."),
    ultraSeconds: choice([120, 180] as readonly number[], DEFAULT_RULES.ultraSeconds, "The length of Ultra."),
  },
  "The falling-block rules. A tick is 1/60 s.",
);
