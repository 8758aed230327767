export const TICK_MS = 1000 / 60;
const STALL_MS = 250;

/** The ticks to a frame at 30, 60, 120, 180 and 240 Hz, where the two clocks would beat if left alone. */
const LOCKED_STEPS = [2, 1, 1 / 2, 1 / 3, 1 / 4];
const LOCK_TOLERANCE = 0.05;
/** How many steps the frames may drift from real time before one is doubled or skipped. Over a half, so jitter cannot undo it. */
const MOST_DRIFT = 0.8;
const SMOOTHING = 1 / 32;
const ROUNDING = 1e-6;

/** Decides when ticks run. Times are milliseconds; `clock` and `done` count ticks from `origin`. */
export interface Pacing {
  origin: number;
  done: number;
  /** The time that the last frame stood for. */
  clock: number;
  frameAt: number;
  meanFrameMs: number;
  awakeAt: number;
}

export function createPacing(now: number): Pacing {
  return { origin: now, done: 0, clock: 0, frameAt: now, meanFrameMs: TICK_MS, awakeAt: now };
}

/** Call first, whenever the page wakes. After a stall it gives up the lost time, except for one tick, which tells the cabinet. */
export function hasStalled(pacing: Pacing, now: number): boolean {
  const stalled = now - pacing.awakeAt > STALL_MS;
  pacing.awakeAt = now;
  if (!stalled) return false;
  pacing.origin = now - (pacing.done + 1) * TICK_MS;
  pacing.clock = pacing.done;
  pacing.frameAt = now - pacing.meanFrameMs;
  return true;
}

function runUntil(pacing: Pacing, clock: number): number {
  const ticks = Math.max(0, Math.floor(clock + ROUNDING) - pacing.done);
  pacing.done += ticks;
  return ticks;
}

function lockedStep(meanFrameMs: number): number {
  for (let at = 0; at < LOCKED_STEPS.length; at++)
    if (Math.abs(meanFrameMs / TICK_MS / LOCKED_STEPS[at]! - 1) <= LOCK_TOLERANCE) return LOCKED_STEPS[at]!;
  return 0;
}

/** How many ticks to run before drawing the frame of time `frameAt`. */
export function ticksForFrame(pacing: Pacing, frameAt: number): number {
  pacing.meanFrameMs += (Math.min(frameAt - pacing.frameAt, STALL_MS) - pacing.meanFrameMs) * SMOOTHING;
  pacing.frameAt = frameAt;
  const real = (frameAt - pacing.origin) / TICK_MS;
  const step = lockedStep(pacing.meanFrameMs);
  if (step === 0) pacing.clock = real;
  else {
    const unit = Math.min(step, 1);
    const next = pacing.clock + step;
    pacing.clock = Math.round((Math.abs(real - next) > MOST_DRIFT * unit ? real : next) / unit) * unit;
  }
  return runUntil(pacing, pacing.clock);
}

/** How many ticks the timer should run: only those that a frame should have run a whole tick ago. */
export function ticksOverdue(pacing: Pacing, now: number): number {
  return runUntil(pacing, (now - pacing.origin) / TICK_MS - 1);
}

/** How far the last frame is from the last tick to the next, from 0 to 1. */
export function tickFraction({ clock, done }: Pacing): number {
  return Math.min(1, Math.max(0, clock - done));
}
