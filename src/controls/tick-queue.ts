/** About a second of taps, each shorter than a tick. Past it, the newest are run together. */
const MOST_WAITING = 64;

/**
 * A station's masks on their way to the ticks. Changes share a tick unless one would undo another, so a tap shorter
 * than a tick lasts one, two quick taps stay two, and nothing overtakes what came before it.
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

export function offerMask(queue: TickQueue, mask: number, now: number): void {
  const { masks, length } = queue;
  const last = length > 0 ? masks[length - 1]! : queue.taken;
  if (mask === last) return;
  const beforeLast = length > 1 ? masks[length - 2]! : queue.taken;
  const undoes = ((mask ^ last) & (last ^ beforeLast)) !== 0;
  if (length === 0 || (undoes && length < MOST_WAITING)) queue.pressedAt[queue.length++] = NaN;
  masks[queue.length - 1] = mask;
  if ((mask & ~last) !== 0) queue.pressedAt[queue.length - 1] = now;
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
