import type { Control } from "../config/sections/controls.ts";
import { type Diagonals, Panel } from "./panel.ts";

/** The bits of `Panel` that each control sets. */
export const CONTROL_BITS: Readonly<Record<Control, number>> = {
  up: Panel.hard | Panel.up,
  down: Panel.soft | Panel.down,
  left: Panel.left,
  right: Panel.right,
  ccw: Panel.ccw | Panel.confirm,
  cw: Panel.cw | Panel.back,
  hold: Panel.hold,
  start: Panel.start,
};

const SIDEWAYS = CONTROL_BITS.left | CONTROL_BITS.right;
const UPRIGHT = CONTROL_BITS.up | CONTROL_BITS.down;

/** What counts of the bits `held`, given what counted `before`. A stick brushes up on its way sideways. */
export function resolveDiagonal(held: number, before: number, rule: Diagonals): number {
  if (rule === "both" || (held & SIDEWAYS) === 0 || (held & UPRIGHT) === 0) return held;
  const staysUpright = rule === "keep" && (before & held & UPRIGHT) !== 0 && (before & SIDEWAYS) === 0;
  return held & ~(staysUpright ? SIDEWAYS : UPRIGHT);
}
