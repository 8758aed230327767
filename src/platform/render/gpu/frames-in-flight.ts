/** A frame that has waited this long on the GPU puts the next one off, since queueing it would only add lag. */
const OLDEST_MS = 50;
/** The fastest screen, which bounds how many frames can be sent in that time. */
const SHORTEST_FRAME_MS = 1000 / 240;
/** However young they are, no more than this may wait where the browser tells of each at once. */
const MOST_AT_ONCE = 3;
/** The longest that a browser is believed to take to say that the GPU has finished. */
const MOST_DELAY_MS = 120;
const RING = 64;

/**
 * The frames that the GPU has not been heard to finish. They are limited by age, not count, because Firefox tells of
 * finished work only about ten times a second: there six frames seem to wait when none does.
 */
export interface FramesInFlight {
  readonly sentAt: Float64Array;
  sent: number;
  done: number;
  /** How long this browser takes to tell. */
  delayMs: number;
}

export function createFramesInFlight(): FramesInFlight {
  return { sentAt: new Float64Array(RING), sent: 0, done: 0, delayMs: 0 };
}

export function hasRoom({ sentAt, sent, done, delayMs }: FramesInFlight, now: number): boolean {
  // One may always wait behind the one that is being painted, so that the GPU is never idle.
  if (sent - done < 2) return true;
  const most = MOST_AT_ONCE + Math.floor(delayMs / SHORTEST_FRAME_MS);
  return sent - done < most && now - sentAt[done % RING]! < OLDEST_MS + delayMs;
}

export function noteSent(frames: FramesInFlight, now: number): void {
  frames.sentAt[frames.sent++ % RING] = now;
}

/** Learns the delay by asking several times in a row. One quick answer shows that the browser is not the cause. */
export async function learnDelay(
  frames: FramesInFlight,
  ask: () => Promise<unknown>,
  now: () => number,
): Promise<void> {
  let least = MOST_DELAY_MS;
  // The first answer may come at any point in the browser's cycle.
  await ask();
  for (let round = 0; round < 4; round++) {
    const askedAt = now();
    await ask();
    least = Math.min(least, now() - askedAt);
  }
  frames.delayMs = least;
}
