import { fullRow, type Tower } from "../rules/tower.ts";
import { type Gaps, PROSPECTS } from "./prospects.ts";
import type { View } from "./view.ts";

/** A seat as it would stand after some turns. */
export interface Position {
  readonly tower: Tower;
  readonly minos: number;
  readonly canHold: boolean;
  readonly roundsLeft: number;
  /** Since the view was taken: bonus icons earned and lost, and a mask of the view's prizes won. */
  readonly bonus: number;
  readonly lost: number;
  readonly won: number;
}

/** What each feature is worth, in points, as a cross-entropy search over Advanced games found it. */
const WEIGHTS = {
  fullRow: 0.1,
  spoiltRow: 1.3,
  gap: 0.55,
  lostIcon: 0.4,
  mino: 1.2,
  hold: 1,
  step: 0.17,
  well: 0.18,
  unevenness: 0.01,
  prospect: 0.7,
};

/** Over the last rounds, what is only promised fades and points alone count. */
const CLOSING_ROUNDS = 3;

export function findGaps({ rows, height }: Tower): Gaps {
  const gaps = { count: 0, rows: 0, columns: 0 };
  let roofed = 0;
  for (let y = height - 1; y >= 0; y--) {
    const empty = roofed & ~rows[y]!;
    for (let left = empty; left !== 0; left &= left - 1) gaps.count++;
    if (empty !== 0) gaps.rows |= 1 << y;
    gaps.columns |= empty;
    roofed |= rows[y]!;
  }
  return gaps;
}

/** What the skyline costs: its steps, its one-column wells, and its distance from level. */
function roughness({ tops, width, height }: Tower): number {
  const mean = tops.reduce((sum, top) => sum + top, 0) / width;
  let cost = 0;
  for (let x = 0; x < width; x++) {
    const top = tops[x]!;
    const depth = Math.min(x > 0 ? tops[x - 1]! : height, x + 1 < width ? tops[x + 1]! : height) - top;
    if (x > 0) cost += WEIGHTS.step * Math.abs(top - tops[x - 1]!);
    if (depth > 1) cost += WEIGHTS.well * depth;
    cost += WEIGHTS.unevenness * (top - mean) ** 2;
  }
  return cost;
}

/** Roughly the points that a position will end with. Only differences between positions mean anything. */
export function judge(view: View, position: Position): number {
  const { tower } = position;
  const gaps = findGaps(tower);
  let points = position.bonus * view.bonusPoints;
  let promise =
    WEIGHTS.mino * position.minos +
    (position.canHold ? WEIGHTS.hold : 0) -
    WEIGHTS.lostIcon * position.lost * view.bonusPoints -
    WEIGHTS.gap * gaps.count -
    roughness(tower);
  for (let y = 0; y < tower.height; y++) {
    if (tower.rows[y] === fullRow(tower)) {
      points += view.rowPoints;
      // An unspoilt row was likely to be filled anyway.
      promise -= (1 - WEIGHTS.fullRow) * view.rowPoints;
    } else if ((gaps.rows >> y) & 1) promise -= WEIGHTS.spoiltRow * view.rowPoints;
  }
  view.prizes.forEach((prize, index) => {
    if ((position.won >> index) & 1) points += prize.points;
    else promise += WEIGHTS.prospect * prize.points * PROSPECTS[prize.id](tower, gaps, view.toCome);
  });
  return points + promise * Math.min(1, position.roundsLeft / CLOSING_ROUNDS);
}
