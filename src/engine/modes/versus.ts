import { Cue } from "../cues.ts";
import { TOP_LEVEL } from "../gravity.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import type { Mode, Readout } from "../state.ts";
import { guidelineMode, LEVEL, LINES } from "./guideline.ts";

const LEVEL_TICKS = 20 * TICKS_PER_SECOND;

const ATTACK: Readout = { label: "ATTACK", format: "number", value: (game) => game.stats.attack };

/** One player's side of a round; `stepRound` carries the attacks between them. */
export const versus = {
  ...guidelineMode,
  id: "versus",
  name: "Versus",
  blurb: "Bury your friends, or climb the CPU ladder",
  help: [
    "Clear two or more lines at once to send garbage. The last one standing wins.",
    "A Tetris, a T-Spin, Back-to-Back and combos send more.",
    "The red meter is garbage on its way to you. Attack to cancel it.",
    "With three or four, you hit back at whoever hit you, or else at the leader.",
  ],
  readouts: [ATTACK, LEVEL, LINES],
  // The first release's table, which old replays still prove. Only the player left standing earns a place.
  ranking: {
    readout: ATTACK,
    merit: (game) => (game.over === null && game.stats.attack > 0 ? game.stats.attack : null),
  },
  rules: { lockDown: "extended" },
  fixedStartLevel: 1,
  advance: () => false,
  onTick(game) {
    if (game.tick % LEVEL_TICKS !== 0 || game.level === TOP_LEVEL) return;
    game.level++;
    game.cues |= Cue.levelUp;
  },
} as const satisfies Mode;
