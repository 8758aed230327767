import { Button } from "../engine/buttons.ts";
import { dropDistance } from "../engine/matrix.ts";
import { type Piece, spinOf } from "../engine/piece.ts";
import type { Falling } from "../engine/state.ts";
import { NONE } from "../engine/tetrimino.ts";
import { NO_PLACEMENT, type Placement, placementOf, SPINS, typeIn } from "./placement.ts";
import { Rehearsal } from "./rehearsal.ts";
import { typeAfterHold, type View } from "./view.ts";

/** How nimble a player is. */
export interface Hands {
  /** From one press to the next; at least 2, since a button must come up in between. */
  readonly tapTicks: number;
  /** Whether it can hold, rotate and shift on one tick. */
  readonly chords: boolean;
}

/** One press or wait of a route, linked to those before it. A hard drop after the last one finishes the route. */
export interface Leg {
  /** Null where the route starts. */
  readonly before: Leg | null;
  readonly buttons: number;
  /** In ticks from the route's start: when the buttons come up, and when the next leg begins. */
  readonly release: number;
  readonly end: number;
  /** The Tetrimino as the leg ends. */
  readonly piece: Falling;
  readonly locks: boolean;
}

const { cw, ccw, left, right, soft, hold } = Button;
const TAPS = [cw, ccw, left, right];
const CHORDS = [...TAPS, cw | left, cw | right, ccw | left, ccw | right];
const SINKS = [soft, 0];
const HOLD_CHORDS = [hold, ...CHORDS.map((chord) => chord | hold)];

/** The soonest tick at which each spot, with each kind of spin, has been reached. */
const soonest = new Int32Array(SPINS.length << 12);
const NEVER = 2 ** 30;

/** Every placement that these hands can reach at the view's fall speed, hold included, with its quickest route. */
export function findRoutes(view: View, hands: Hands): Map<Placement, Leg> {
  const routes = new Map<Placement, Leg>();
  explore(view, hands, false, NO_PLACEMENT, routes);
  if (typeAfterHold(view) !== NONE) explore(view, hands, true, NO_PLACEMENT, routes);
  return routes;
}

/** The quickest route to one placement, or null if it is out of reach. */
export function findRoute(view: View, hands: Hands, goal: Placement): Leg | null {
  const holds = typeIn(goal) !== view.queue[0];
  if (holds && typeIn(goal) !== typeAfterHold(view)) return null;
  const routes = new Map<Placement, Leg>();
  explore(view, hands, holds, goal, routes);
  return routes.get(goal) ?? null;
}

/** A route's legs, first to last. */
export function legsOf(last: Leg): Leg[] {
  const legs: Leg[] = [];
  for (let leg = last; leg.before !== null; leg = leg.before) legs.push(leg);
  return legs.reverse();
}

/** A number for a Tetrimino's rotation and place. */
export function spotOf({ shape, x, y }: Piece): number {
  return shape.rotation | ((x + shape.left) << 2) | ((y + shape.bottom) << 6);
}

function spinAt({ rows, rules }: View, piece: Falling): number {
  return piece.resting ? SPINS.indexOf(spinOf(rows, piece, piece.lastKick, rules.tSpin)) : 0;
}

function hardDropFrom(view: View, piece: Falling): Placement {
  const { shape, x, y } = piece;
  const row = y + shape.bottom - dropDistance(view.rows, shape, x, y);
  return placementOf(shape.type, shape.rotation, x + shape.left, row, spinAt(view, piece));
}

/** Dijkstra's search by ticks, which stops early at `goal`. */
function explore(view: View, hands: Hands, holds: boolean, goal: Placement, routes: Map<Placement, Leg>): void {
  const rehearsal = new Rehearsal(view);
  if (!rehearsal.hasRoom) return;
  const { piece } = rehearsal;
  const start: Leg = { before: null, buttons: 0, release: 0, end: 0, piece: { ...piece }, locks: false };
  // Short enough that a direction never repeats, long enough to see on the panel.
  const pressTicks = Math.min(hands.tapTicks >> 1, view.rules.dasTicks);
  const open: Leg[] = [];
  const indexOf = (at: Falling): number => spotOf(at) | (spinAt(view, at) << 12);
  soonest.fill(NEVER);

  function keep(before: Leg, buttons: number, release: number): void {
    const index = indexOf(piece);
    const end = rehearsal.tick;
    if (end >= soonest[index]! || !rehearsal.hasRoom) return;
    soonest[index] = end;
    let place = open.length;
    for (; place > 0 && open[place - 1]!.end > end; place--) open[place] = open[place - 1]!;
    open[place] = { before, buttons, release, end, piece: { ...piece }, locks: rehearsal.stopped };
  }

  function tap(from: Leg, buttons: number): void {
    rehearsal.resume(from.piece, from.end);
    rehearsal.press(buttons);
    rehearsal.idle(hands.tapTicks - 1);
    keep(from, buttons, from.end + pressTicks);
  }

  function sink(from: Leg, buttons: number): void {
    rehearsal.resume(from.piece, from.end);
    rehearsal.sink(buttons);
    if (piece.resting) rehearsal.idle(hands.tapTicks - 1);
    keep(from, buttons, rehearsal.tick);
  }

  if (holds) for (const buttons of hands.chords ? HOLD_CHORDS : [hold]) tap(start, buttons);
  else keep(start, 0, 0);
  for (const leg of open) {
    if (leg.end > soonest[indexOf(leg.piece)]!) continue;
    const placement = hardDropFrom(view, leg.piece);
    if (!routes.has(placement)) routes.set(placement, leg);
    if (placement === goal) return;
    if (leg.locks) continue;
    for (const buttons of hands.chords ? CHORDS : TAPS) tap(leg, buttons);
    if (!leg.piece.resting) for (const buttons of SINKS) sink(leg, buttons);
  }
}
