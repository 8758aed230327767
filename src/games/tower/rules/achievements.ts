import { LETTERS, NONE, Tetrimino } from "../../../engine/tetrimino.ts";
import { countPairs, largestGroup } from "./groups.ts";
import { countBonus, countFullRows, DIAMOND, MINO, type Tower, typeAt } from "./tower.ts";

export const ACHIEVEMENT_IDS = [
  "tetris",
  "six-rows",
  "three-rows",
  "two-rows",
  "all-seven-side",
  "column",
  "five-bonus",
  "four-diamonds",
  "four-pairs",
  "connect-lj",
  "connect-sz",
  "connect-io",
] as const;

export type AchievementId = (typeof ACHIEVEMENT_IDS)[number];

/** The Tetrimino just played, and the rows that it filled up itself. */
export interface Completion {
  readonly type: number;
  readonly rows: number;
}

export interface Achievement {
  /** The progress that meets it. */
  target(tower: Tower): number;
  progress(tower: Tower, played: Completion | null): number;
  /** Whether this layout leaves it within reach. */
  possible(tower: Tower): boolean;
}

function countIcons(tower: Tower, marks: string): number {
  return [...tower.icons].filter((icon) => marks.includes(icon)).length;
}

function completing(rows: number, types: readonly number[]): Achievement {
  return {
    target: () => rows,
    progress: (_, played) => (played !== null && types.includes(played.type) ? played.rows : 0),
    possible: (tower) => tower.height >= rows,
  };
}

function connecting(one: number, other: number): Achievement {
  return {
    target: () => 4,
    progress: (tower) => largestGroup(tower, one, other),
    possible: (tower) => tower.icons.length >= 16,
  };
}

function typesAtWall(tower: Tower, x: number): number {
  const types = new Set(tower.rows.map((_, y) => typeAt(tower, x, y)));
  types.delete(NONE);
  types.delete(MINO);
  return types.size;
}

function fullestColumn(tower: Tower): number {
  return Math.max(...tower.tops.map((_, x) => tower.rows.filter((row) => (row >> x) & 1).length));
}

export const ACHIEVEMENTS: Readonly<Record<AchievementId, Achievement>> = {
  tetris: completing(4, [Tetrimino.I]),
  "six-rows": {
    target: () => 6,
    progress: countFullRows,
    possible: (tower) => tower.height >= 6,
  },
  "three-rows": completing(3, [Tetrimino.L, Tetrimino.J]),
  "two-rows": completing(2, [Tetrimino.O]),
  "all-seven-side": {
    target: () => 7,
    progress: (tower) => Math.max(typesAtWall(tower, 0), typesAtWall(tower, tower.width - 1)),
    // An O always takes two rows of the wall.
    possible: (tower) => tower.height >= 8,
  },
  column: {
    target: (tower) => tower.height,
    progress: fullestColumn,
    possible: () => true,
  },
  "five-bonus": {
    target: () => 5,
    progress: countBonus,
    possible: (tower) => countIcons(tower, LETTERS) >= 5,
  },
  "four-diamonds": {
    target: () => 4,
    progress: (tower) => tower.owners.filter((owner, cell) => owner !== NONE && tower.icons[cell] === DIAMOND).length,
    possible: (tower) => countIcons(tower, DIAMOND) >= 4,
  },
  "four-pairs": {
    target: () => 4,
    progress: (tower) => countPairs(tower, 4),
    possible: (tower) => tower.icons.length >= 32,
  },
  "connect-lj": connecting(Tetrimino.L, Tetrimino.J),
  "connect-sz": connecting(Tetrimino.S, Tetrimino.Z),
  "connect-io": connecting(Tetrimino.I, Tetrimino.O),
};

export function isMet(id: AchievementId, tower: Tower, played: Completion | null): boolean {
  return ACHIEVEMENTS[id].progress(tower, played) >= ACHIEVEMENTS[id].target(tower);
}
