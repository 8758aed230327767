import { formatClock } from "../../../ui/format.ts";
import { wordingOf } from "../../../ui/phrases/index.ts";
import { phrase } from "../../../ui/phrases/phrase.ts";
import { TEAM_MODES } from "../rules/modes.ts";

/** What only Together and Easy say, in English. */
export const en = {
  listings: { together: wordingOf(TEAM_MODES.together.seats[0]!), easy: wordingOf(TEAM_MODES.easy.seats[0]!) },
  partner: { label: "PARTNER", hint: "The score table is for teams of two people" },
  readouts: { SCORE: "SCORE", LINES: "LINES", LEVEL: "LEVEL", TIME: "TIME" },
  clock: phrase("{time}", (seconds: number) => ({ time: formatClock(seconds) })),
  /** Seconds won, or if negative, lost. */
  timeChange: phrase("{seconds} SEC", (seconds: number) => ({ seconds: `${seconds > 0 ? "+" : ""}${seconds}` })),
  /** In place of TIME WON, once clears add no more. */
  allTimeWon: "MAX WON",
  /** One character, on the Tetriminos of a CPU partner. */
  cpuMark: "C",
  sharedLine: "TEAMWORK",
  topOut: "TOP OUT",
  freshStart: "FRESH START!",
  result: {
    sharedLines: "LINES FILLED BY BOTH",
    timeWon: "TIME WON",
    topOuts: "TOP OUTS",
    placed: "TETRIMINOS PLACED",
    team: "GOOD TEAM!",
    /** By stars, from one. */
    praise: ["WELL DONE!", "NICE WORK!", "GREAT!", "BRILLIANT!", "SUPERSTAR!"],
  },
};
