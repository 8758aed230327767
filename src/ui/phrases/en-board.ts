import { grouped, phrase } from "./phrase.ts";

/** The words on and around a falling-block board. */
export const boardEn = {
  board: {
    hold: "HOLD",
    next: "NEXT",
    danger: "DANGER",
    best: "BEST",
    ready: "READY",
  },
  /** By a stage's id. One that is left out arrives unnamed. */
  stages: {
    sea: "THE DEEP",
    desert: "RED DUNES",
    city: "NEON RAIN",
    aurora: "AURORA",
    star: "STARFIRE",
  } as Record<string, string>,
  callouts: {
    go: "GO",
    /** By the count of rows, less one. */
    clears: ["SINGLE", "DOUBLE", "TRIPLE", "TETRIS"],
    backToBack: "BACK-TO-BACK",
    tSpin: "T-SPIN",
    miniTSpin: "MINI T-SPIN",
    perfectClear: "PERFECT CLEAR",
    levelUp: "LEVEL UP",
    combo: phrase("COMBO {count}"),
    chain: phrase("CHAIN {count}"),
    points: phrase("+{points}", (points: number) => ({ points: grouped(points) })),
  },
};
