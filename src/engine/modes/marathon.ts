import type { Mode } from "../state.ts";
import { guidelineMode } from "./guideline.ts";

export const marathon = {
  ...guidelineMode,
  id: "marathon",
  name: "Marathon",
  blurb: "Fifteen levels, each faster than the last",
  help: [
    "Fill rows of the Matrix with Tetriminos to clear them.",
    "Meet the goal to go up a level. Finish level 15 to win.",
    "Clear four lines with an I-Tetrimino for a Tetris.",
  ],
} as const satisfies Mode;
