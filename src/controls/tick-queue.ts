import { Button } from "../engine/buttons.ts";

/** About a second of taps, each shorter than a tick. Past it, the newest are run together. */
const MOST_WAITING = 64;

const SIDEWAYS = Button.left | Button.right;
/** The order in which the engine applies the presses of one tick. Two of one group would cancel. */
const ENGINE_ORDER = [Button.hold, Button.cw | Button.ccw, SIDEWAYS, Button.soft, Button.hard];

/**
 * A station's masks on their way to the ticks. Changes share a tick unless one would undo another, or the engine would
 * apply them out of order. So a tap shorter than a tick lasts one, two quick taps stay two, and nothing overtakes what
 * came before it.
 */
export interface TickQueue {
  /** What the last tick was given. */
  taken: number;
  readonly masks: Uint16Array;
  /** When each mask's press was seen, or NaN if it only lets go. */
  readonly pressedAt: Float64Array;
  length: number;
}

export function createTickQueue(): TickQueue {
  return { taken: 0, masks: new Uint16Array(MOST_WAITING), pressedAt: new Float64Array(MOST_WAITING), length: 0 };
}

/** Whether the engine would apply one of the `later` presses no later than one of the `earlier`. */
function overtakes(later: number, earlier: number): boolean {
  let applied = 0;
  for (let at = 0; at < ENGINE_ORDER.length; at++) {
    applied |= later & ENGINE_ORDER[at]!;
    if (applied !== 0 && (earlier & ENGINE_ORDER[at]!) !== 0) return true;
  }
  return false;
}

export function offerMask(queue: TickQueue, mask: number, now: number): void {
  const { masks, length } = queue;
  const last = length > 0 ? masks[length - 1]! : queue.taken;
  if (mask === last) return;
  const beforeLast = length > 1 ? masks[length - 2]! : queue.taken;
  const undoes = ((mask ^ last) & (last ^ beforeLast)) !== 0;
  // Letting go of one of left and right is a move the other way.
  const resumed = (last & SIDEWAYS) === SIDEWAYS && (mask & SIDEWAYS) !== SIDEWAYS ? mask & SIDEWAYS : 0;
  const needsOwnTick = undoes || overtakes((mask & ~last) | resumed, last & ~beforeLast);
  if (length === 0 || (needsOwnTick && length < MOST_WAITING)) queue.pressedAt[queue.length++] = NaN;
  masks[queue.length - 1] = mask;
  if ((mask & ~last) !== 0) queue.pressedAt[queue.length - 1] = now;
}

/** Takes back the press of `bits`, if it is in the newest mask and so no tick has had it. Returns whether it did. */
export function withdrawPress(queue: TickQueue, bits: number): boolean {
  const { masks, length } = queue;
  if (length === 0 || (masks[length - 1]! & ~(length > 1 ? masks[length - 2]! : queue.taken) & bits) === 0)
    return false;
  masks[length - 1]! &= ~bits;
  return true;
}

/** Moves the next mask into `taken`. Returns when its press was seen, or NaN if it has none. */
export function takeMask(queue: TickQueue): number {
  if (queue.length === 0) return NaN;
  const pressedAt = queue.pressedAt[0]!;
  queue.taken = queue.masks[0]!;
  queue.masks.copyWithin(0, 1, queue.length);
  queue.pressedAt.copyWithin(0, 1, queue.length);
  queue.length--;
  return pressedAt;
}
