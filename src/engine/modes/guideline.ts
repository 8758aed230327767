import { Cue } from "../cues.ts";
import { speedAtLevel, TOP_LEVEL } from "../gravity.ts";
import { type Action, basePoints, bonusPoints } from "../scoring.ts";
import type { Game, Mode, Readout } from "../state.ts";

export const SCORE: Readout = { label: "SCORE", format: "number", value: (game) => game.score };
export const LEVEL: Readout = { label: "LEVEL", format: "number", value: (game) => game.level };
export const LINES: Readout = { label: "LINES", format: "number", value: (game) => game.lines };
export const TIME: Readout = { label: "TIME", format: "time", value: (game) => game.tick };
export const GOAL: Readout = {
  label: "GOAL",
  format: "number",
  value: (game) => Math.max(0, goalOf(game) - game.progress),
};

function goalOf(game: Game): number {
  return game.rules.goal === "fixed" ? 10 : 5 * game.level;
}

function climbLevels(game: Game, actions: readonly Action[]): boolean {
  actions.forEach((action, index) => {
    game.progress += game.rules.goal === "fixed" ? action.lines : Math.floor((basePoints(action) * (index + 1)) / 100);
  });
  while (game.progress >= goalOf(game)) {
    if (game.level === TOP_LEVEL) return true;
    game.progress -= goalOf(game);
    game.level++;
    game.cues |= Cue.levelUp;
  }
  return false;
}

/** The Guideline's speed, scoring and levels. A mode spreads this and changes what differs. */
export const guidelineMode: Omit<Mode, "id" | "name" | "blurb" | "help"> = {
  readouts: [SCORE, LEVEL, LINES, GOAL],
  details: [],
  ranking: { readout: SCORE, merit: (game) => (game.score > 0 ? game.score : null) },
  rules: {},
  fixedStartLevel: null,
  tallies: [],
  dropPoints: true,
  speed: (game) => speedAtLevel(game.level),
  points: (game, action, chainStep) =>
    (basePoints(action) * chainStep + (game.rules.bonuses ? bonusPoints(action) : 0)) * game.level,
  advance: climbLevels,
};
