import type { SoloModeId } from "../../../engine/modes/index.ts";
import { SOLO_MODES } from "../../../engine/modes/index.ts";
import type { ModeWording } from "../../../ui/phrases/index.ts";
import { wordingOf } from "../../../ui/phrases/index.ts";
import { phrase } from "../../../ui/phrases/phrase.ts";

/** What only the one-player modes say, in English. */
export const en = {
  /** By mode id. */
  listings: Object.fromEntries(SOLO_MODES.map((mode) => [mode.id, wordingOf(mode)])) as Record<SoloModeId, ModeWording>,
  level: { label: "LEVEL", hint: "Higher levels fall faster and score more", value: phrase("{level}") },
  /** By the engine's label. */
  readouts: {
    SCORE: "SCORE",
    LEVEL: "LEVEL",
    LINES: "LINES",
    TIME: "TIME",
    GOAL: "GOAL",
    "LINES LEFT": "LINES LEFT",
    "10 LINES": "10 LINES",
    "20 LINES": "20 LINES",
    "30 LINES": "30 LINES",
    "40 LINES": "40 LINES",
    "TIME LEFT": "TIME LEFT",
    "BEST CHAIN": "BEST CHAIN",
    GRADE: "GRADE",
    "NEXT GRADE": "NEXT GRADE",
  },
};
