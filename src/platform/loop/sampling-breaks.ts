// On a slow machine one frame can hold the page's thread for longer than a coin's pulse lasts. Such a frame is drawn in
// slices, and the pads are read between them.

/** A frame that costs less than this is drawn whole. */
const WHOLE_MS = 20;
const SLICE_MS = 8;
const MOST_SLICES = 40;
/** The thread is left free after a frame for as long as the frame took beyond this. */
const REST_ABOVE_MS = 40;
/** Frames that are merely late now and then, as on any machine, must not move the estimate far. */
const SMOOTHING = 1 / 8;
const MOST_GROWTH = 3;

/** What the loop lends to whatever draws. */
export interface SamplingBreaks {
  /** How many parts this frame should be drawn in. It is 1 on a machine that keeps up. */
  readonly slices: number;
  /** Reads the pads and runs any ticks, if they are due. The list that is being drawn is left as it is. */
  take(): void;
}

/** A frame costs its script and what follows it: with no GPU, the browser paints a canvas after the script returns. */
export interface FrameCost {
  meanMs: number;
  /** When the last frame began, until the thread is next free. */
  began: number;
  freeSince: number;
}

export function createFrameCost(): FrameCost {
  return { meanMs: SLICE_MS, began: Number.NaN, freeSince: 0 };
}

export function noteDrawn(cost: FrameCost, began: number): void {
  cost.began = began;
}

export function noteThreadFree(cost: FrameCost, now: number): void {
  if (Number.isNaN(cost.began)) return;
  const ms = Math.min(now - cost.began, MOST_GROWTH * Math.max(cost.meanMs, SLICE_MS));
  cost.meanMs += (ms - cost.meanMs) * SMOOTHING;
  cost.began = Number.NaN;
  cost.freeSince = now;
}

/**
 * How long to wait before asking for another frame. The browser puts frames before timers and messages, so very slow
 * frames back to back would starve the heartbeat and the wired pads.
 */
export function restMs({ meanMs }: FrameCost): number {
  return Math.max(0, meanMs - REST_ABOVE_MS);
}

export function slicesFor({ meanMs }: FrameCost): number {
  return meanMs < WHOLE_MS ? 1 : Math.min(MOST_SLICES, Math.ceil(meanMs / SLICE_MS));
}
