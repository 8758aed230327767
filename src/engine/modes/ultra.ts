import { type Rules, TICKS_PER_SECOND } from "../rules.ts";
import type { Mode, Readout } from "../state.ts";
import { guidelineMode, LINES, SCORE } from "./guideline.ts";

function timeLimit(rules: Rules): number {
  return rules.ultraSeconds * TICKS_PER_SECOND;
}

const TIME_LEFT: Readout = { label: "TIME LEFT", format: "time", value: (game) => timeLimit(game.rules) - game.tick };

export const ultra = {
  ...guidelineMode,
  id: "ultra",
  name: "Ultra",
  blurb: "Score all you can before time runs out",
  help: [
    "Score as many points as you can before the clock stops.",
    "A Tetris or a T-Spin is worth far more than a Single.",
    "Make them Back-to-Back for half as much again.",
  ],
  readouts: [SCORE, TIME_LEFT, LINES],
  fixedStartLevel: 1,
  timeLimit,
  advance: () => false,
} as const satisfies Mode;
