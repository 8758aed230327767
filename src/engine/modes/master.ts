import { Cue } from "../cues.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import type { Action } from "../scoring.ts";
import type { Game, Mode, Readout } from "../state.ts";
import { guidelineMode, LEVEL, SCORE, TIME } from "./guideline.ts";

const LAST_LEVEL = 999;

// From this level, this many 256ths of a row a tick.
// biome-ignore format: a table
const SPEEDS = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160],
  [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768], [500, 5120],
] as const;

const SPEED_BY_LEVEL = Array.from(
  { length: LAST_LEVEL + 1 },
  (_, level) => SPEEDS.findLast(([from]) => from <= level)![1] * 256,
);

const GRADES = [..."987654321", ...[..."123456789"].map((digit) => `S${digit}`), "GM"];
// biome-ignore format: a table
const GRADE_SCORES = [
  0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000,
  16_000, 22_000, 30_000, 40_000, 52_000, 66_000, 82_000, 100_000, 120_000,
];

const GRAND_MASTER_CHECKS = [
  { level: 300, score: 12_000, seconds: 4 * 60 + 15 },
  { level: 500, score: 40_000, seconds: 7 * 60 + 30 },
  { level: LAST_LEVEL, score: 126_000, seconds: 13 * 60 + 30 },
];

// Places in game.tallies.
const COMBO = 0;
const CHECKS_PASSED = 1;

function gradeOf(game: Game): number {
  if (game.tallies[CHECKS_PASSED] === GRAND_MASTER_CHECKS.length) return GRADES.length - 1;
  let grade = GRADE_SCORES.length - 1;
  while (game.score < GRADE_SCORES[grade]!) grade--;
  return grade;
}

function comboAfter(game: Game, lines: number): number {
  return lines === 0 ? 1 : game.tallies[COMBO]! + 2 * lines - 2;
}

function points(game: Game, { lines, perfect }: Action): number {
  const base = Math.ceil((game.level + lines) / 4) + game.piece.softDroppedRows;
  return base * lines * comboAfter(game, lines) * (perfect ? 4 : 1);
}

function advance(game: Game): boolean {
  const { lines } = game.lastLock!;
  const before = game.level;
  game.tallies[COMBO] = comboAfter(game, lines);
  game.level = Math.min(LAST_LEVEL, before + lines);
  if (Math.floor(game.level / 100) > Math.floor(before / 100)) game.cues |= Cue.levelUp;
  // A check is judged once, as its level is reached; one that is missed stays next for good.
  const check = GRAND_MASTER_CHECKS[game.tallies[CHECKS_PASSED]!];
  const reached = check !== undefined && before < check.level && game.level >= check.level;
  if (reached && game.score >= check.score && game.tick <= check.seconds * TICKS_PER_SECOND)
    game.tallies[CHECKS_PASSED]!++;
  return game.level === LAST_LEVEL;
}

const GRADE: Readout = { label: "GRADE", format: GRADES, value: gradeOf };
const NEXT_GRADE: Readout = {
  label: "NEXT GRADE",
  format: "number",
  value: (game) => GRADE_SCORES[gradeOf(game) + 1] ?? -1,
};

export const master = {
  ...guidelineMode,
  id: "master",
  name: "Master",
  blurb: "Earn a grade on the way to level 999",
  help: [
    "Every Tetrimino and every line adds a level. Only a line clear passes each hundred.",
    "From level 500, Tetriminos land at once: slide and rotate them before Lock Down.",
    "Your score earns a grade, from 9 up to S9. The fast and the few make GM.",
  ],
  readouts: [GRADE, LEVEL, SCORE, TIME],
  details: [NEXT_GRADE],
  // The grade first, then the score, which never reaches the multiplier.
  ranking: { readout: GRADE, merit: (game) => (game.score > 0 ? gradeOf(game) * 1e9 + game.score : null) },
  rules: { randomizer: "history-4", nextCount: 3, entryDelayTicks: 30, clearDelayTicks: 41 },
  fixedStartLevel: 0,
  tallies: [1, 0],
  dropPoints: false,
  speed: (game) => SPEED_BY_LEVEL[game.level]!,
  points,
  advance,
  onDeal(game) {
    if (game.level % 100 !== 99 && game.level !== LAST_LEVEL - 1) game.level++;
  },
} as const satisfies Mode;
