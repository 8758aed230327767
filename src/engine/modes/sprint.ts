import { TICKS_PER_SECOND } from "../rules.ts";
import type { Mode, Readout } from "../state.ts";
import { guidelineMode, SCORE, TIME } from "./guideline.ts";

const GOAL_LINES = 40;
const SPLITS = [10, 20, 30, GOAL_LINES];
const NOT_YET = -1;

const LINES_LEFT: Readout = {
  label: "LINES LEFT",
  format: "number",
  value: (game) => Math.max(0, GOAL_LINES - game.lines),
};

export const sprint = {
  ...guidelineMode,
  id: "sprint",
  name: "40 Lines",
  blurb: "Clear forty lines as fast as you can",
  help: [
    "Clear 40 lines against the clock, within five minutes.",
    "Tetriminos fall slowly: Hard Drop to save time.",
    "Only a finished run earns a place in the table.",
  ],
  readouts: [TIME, LINES_LEFT, SCORE],
  details: SPLITS.map(
    (lines, split): Readout => ({ label: `${lines} LINES`, format: "time", value: (game) => game.tallies[split]! }),
  ),
  ranking: { readout: TIME, merit: (game) => (game.over === "goal" ? -game.tick : null) },
  fixedStartLevel: 1,
  tallies: SPLITS.map(() => NOT_YET),
  timeLimit: () => 5 * 60 * TICKS_PER_SECOND,
  advance(game) {
    SPLITS.forEach((lines, split) => {
      if (game.lines >= lines && game.tallies[split] === NOT_YET) game.tallies[split] = game.tick;
    });
    return game.lines >= GOAL_LINES;
  },
} as const satisfies Mode;
