import { dropFragments } from "../fragments.ts";
import type { Mode } from "../mode.ts";
import { guidelineMode } from "./guideline.ts";

const LONGEST_CHAIN = 0;

export const cascade = {
  ...guidelineMode,
  id: "cascade",
  name: "Cascade",
  blurb: "Loose blocks fall, and clear in chains",
  help: [
    "After a line clear, what is left of each Tetrimino falls by itself.",
    "If that fills more lines, they clear too: a chain.",
    "The second link scores double, the third triple, and so on.",
  ],
  details: [{ label: "BEST CHAIN", format: "number", value: (game) => game.tallies[LONGEST_CHAIN]! }],
  tallies: [0],
  settle: dropFragments,
  advance(game, actions) {
    game.tallies[LONGEST_CHAIN] = Math.max(game.tallies[LONGEST_CHAIN]!, game.lastLock!.links.length);
    return guidelineMode.advance(game, actions);
  },
} as const satisfies Mode;
