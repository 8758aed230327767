import { LETTERS, NONE, Tetrimino } from "../../../engine/tetrimino.ts";
import { ACHIEVEMENTS, type AchievementId } from "../rules/achievements.ts";
import { DIAMOND, type Tower, typeAt } from "../rules/tower.ts";

/** What a tower's shape has lost for good. Nothing slides, so a gap with anything above it stays empty. */
export interface Gaps {
  readonly count: number;
  /** Masks of the rows, and of the columns, that have one. */
  readonly rows: number;
  readonly columns: number;
}

/** How near a tower is to an achievement that it has not met: 0 for out of reach, 1 for all but there. */
type Prospect = (tower: Tower, gaps: Gaps, toCome: readonly number[]) => number;

function progress(id: AchievementId): Prospect {
  return (tower) => ACHIEVEMENTS[id].progress(tower, null) / ACHIEVEMENTS[id].target(tower);
}

/** Rows that are full but for a slot. A slot is given as its depth in each of its columns. */
function slotFor(types: readonly number[], rows: number, slots: readonly (readonly number[])[]): Prospect {
  return ({ width, height, tops }, gaps, toCome) => {
    const cards = types.reduce((sum, type) => sum + toCome[type]!, 0);
    const needed = rows * width - 4;
    let fewestMissing = needed;
    for (const slot of slots) {
      for (let left = 0; left + slot.length <= width; left++) {
        let rim = 0;
        for (let x = 0; x < slot.length; x++) rim = Math.max(rim, tops[left + x]! + slot[x]!);
        if (rim > height || (gaps.rows >> (rim - rows)) & ((1 << rows) - 1)) continue;
        let missing = 0;
        for (let x = 0; x < width; x++) missing += Math.max(0, rim - (slot[x - left] ?? 0) - tops[x]!);
        fewestMissing = Math.min(fewestMissing, missing);
      }
    }
    return cards <= 0 ? 0 : (1 - fewestMissing / Math.max(1, needed)) ** 2;
  };
}

function wall(tower: Tower, x: number, toCome: readonly number[]): number {
  let present = 0;
  for (let y = 0; y < tower.tops[x]!; y++) if (typeAt(tower, x, y) !== NONE) present |= 1 << typeAt(tower, x, y);
  let wanted = 0;
  let spareRows = tower.height - tower.tops[x]!;
  for (let type = 0; type < LETTERS.length; type++) {
    if ((present >> type) & 1) continue;
    if (toCome[type]! <= 0) return 0;
    wanted++;
    spareRows -= type === Tetrimino.O ? 2 : 1;
  }
  // Few Tetriminos can be laid to take just one row of the wall, so spare rows count too.
  return spareRows < 0 ? 0 : Math.max(0, Math.min(1, 0.84 + 0.14 * spareRows - 0.24 * wanted));
}

/** Progress on icons, while enough of them are still in the open. */
function icons(id: AchievementId, marks: string): Prospect {
  return (tower) => {
    const target = ACHIEVEMENTS[id].target(tower);
    const covered = ACHIEVEMENTS[id].progress(tower, null);
    let open = 0;
    for (let x = 0; x < tower.width; x++) {
      for (let y = tower.tops[x]!; y < tower.height; y++) if (marks.includes(tower.icons[y * tower.width + x]!)) open++;
    }
    return covered + open < target ? 0 : (covered + 1) / (target + 1);
  };
}

export const PROSPECTS: Readonly<Record<AchievementId, Prospect>> = {
  tetris: slotFor([Tetrimino.I], 4, [[4]]),
  "six-rows": progress("six-rows"),
  "three-rows": slotFor([Tetrimino.L, Tetrimino.J], 3, [
    [3, 1],
    [1, 3],
  ]),
  "two-rows": slotFor([Tetrimino.O], 2, [[2, 2]]),
  "all-seven-side": (tower, _, toCome) => Math.max(wall(tower, 0, toCome), wall(tower, tower.width - 1, toCome)),
  column: ({ tops, height }, gaps) => Math.max(...tops.map((top, x) => ((gaps.columns >> x) & 1 ? 0 : top))) / height,
  "five-bonus": icons("five-bonus", LETTERS),
  "four-diamonds": icons("four-diamonds", DIAMOND),
  "four-pairs": progress("four-pairs"),
  "connect-lj": progress("connect-lj"),
  "connect-sz": progress("connect-sz"),
  "connect-io": progress("connect-io"),
};
