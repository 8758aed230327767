import type { Spin } from "./piece.ts";

/** What one clear, or one lock without a clear, amounts to. */
export interface Action {
  readonly lines: number;
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** Which clear in a row this is, from 0; -1 if it is no step of a combo. */
  readonly combo: number;
  readonly perfect: boolean;
}

const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_TETRIS = 3200;
const PERFECT_ATTACK = 10;

// A cascade or a preset matrix can clear more rows than a table lists.
function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)]!;
}

/** Whether a clear starts or carries on a Back-to-Back chain. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== "none");
}

/** An action's points at level 1, with Back-to-Back and without bonuses. */
export function basePoints(action: Action): number {
  const points = lookUp(POINTS[action.spin], action.lines);
  return action.backToBack ? points + (points >> 1) : points;
}

/** Combo and perfect clear points at level 1. */
export function bonusPoints(action: Action): number {
  const combo = 50 * Math.max(action.combo, 0);
  if (!action.perfect) return combo;
  const backToBackTetris = action.backToBack && action.lines >= 4;
  return combo + (backToBackTetris ? PERFECT_BACK_TO_BACK_TETRIS : lookUp(PERFECT_POINTS, action.lines));
}

/** The garbage rows that an action sends, before cancelling. */
export function attackOf(action: Action): number {
  return (
    lookUp(ATTACK[action.spin], action.lines) +
    (action.backToBack ? 1 : 0) +
    lookUp(COMBO_ATTACK, Math.max(action.combo, 0)) +
    (action.perfect ? PERFECT_ATTACK : 0)
  );
}
