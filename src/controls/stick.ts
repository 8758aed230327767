import type { Control } from "../config/sections/controls.ts";
import type { Role } from "./bindings.ts";
import { type Diagonals, Panel } from "./panel.ts";
import type { TickQueue } from "./tick-queue.ts";
import { withdrawPress } from "./tick-queue.ts";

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

/** The bits of `Panel` that a switch with this role sets at a station. */
export function bitsOf(role: Role, station: number): number {
  if (!("station" in role) || role.station !== station) return 0;
  return role.kind === "panel" ? role.bits : CONTROL_BITS[role.control];
}

const { up: UP, down: DOWN } = CONTROL_BITS;
const SIDEWAYS = CONTROL_BITS.left | CONTROL_BITS.right;
const UPRIGHT = UP | DOWN;

/** The two switches of a corner close within this long of each other when the stick is pushed straight into it. */
const CORNER_MS = 12;
/** How long a switch that may only be slow to open, or be the stick springing back, must stay closed to count. */
const SETTLE_MS = 24;
/** The same for Up after a corner. It is longer, since a Hard Drop cannot be taken back. */
const UP_SETTLE_MS = 50;
/** A stick that is let go from Down swings past the centre within this long. */
const SPRING_MS = 30;

/** Tells what a player meant from the switches of one station's stick, which never move quite together. */
export interface Stick {
  /** Bits of `Panel`: those held at the last reading, those that counted, and those that the diagonal rule hid. */
  held: number;
  counted: number;
  hidden: number;
  /** Directions that count only from `settledAt`. */
  settling: number;
  settledAt: number;
  /** Up has given its Hard Drop and stopped counting, and must open before it gives another. */
  isUpSpent: boolean;
  uprightClosedAt: number;
  downOpenedAt: number;
}

export function createStick(): Stick {
  const times = { settledAt: 0, uprightClosedAt: -Infinity, downOpenedAt: -Infinity };
  return { held: 0, counted: 0, hidden: 0, settling: 0, isUpSpent: false, ...times };
}

/** What counts of the bits `held`, given what counted `before`. A stick brushes up on its way sideways. */
function resolveDiagonal(held: number, before: number, rule: Diagonals): number {
  if (rule === "both" || (held & SIDEWAYS) === 0 || (held & UPRIGHT) === 0) return held;
  const staysUpright = rule === "keep" && (before & held & UPRIGHT) !== 0 && (before & SIDEWAYS) === 0;
  return held & ~(staysUpright ? SIDEWAYS : UPRIGHT);
}

/**
 * What counts of the bits `held`. A push from the centre counts at once. If it turns out to have been a push into a
 * corner, it is taken back out of `queue`, unless a tick has had it.
 */
export function readStick(stick: Stick, held: number, rule: Diagonals, queue: TickQueue, now: number): number {
  const closed = held & ~stick.held;
  if (closed & UPRIGHT) stick.uprightClosedAt = now;
  if (stick.held & ~held & DOWN) stick.downOpenedAt = now;
  const isIntoCorner = rule !== "both" && (closed & SIDEWAYS) !== 0 && now - stick.uprightClosedAt <= CORNER_MS;
  if (isIntoCorner && withdrawPress(queue, stick.counted & held & UPRIGHT)) stick.counted &= ~UPRIGHT;

  const wanted = resolveDiagonal(held, stick.counted, rule);
  const uncovered = wanted & stick.hidden;
  const sprung = now - stick.downOpenedAt < SPRING_MS ? closed & UP : 0;
  if (uncovered | sprung) {
    stick.settling = uncovered | sprung;
    stick.settledAt = now + (uncovered & UP ? UP_SETTLE_MS : SETTLE_MS);
  }
  stick.settling &= now < stick.settledAt ? wanted : 0;
  stick.isUpSpent = (held & UP) !== 0 && (stick.isUpSpent || (stick.counted & ~wanted & UP) !== 0);
  stick.held = held;
  stick.hidden = held & ~wanted;
  stick.counted = wanted & ~stick.settling & ~(stick.isUpSpent ? UP : 0);
  return stick.counted;
}
