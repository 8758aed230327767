import { QUALITIES } from "./quality.ts";

/** Frames are judged this many at a time. */
const BATCH = 30;
/** A batch with this many late frames is late. Fewer are a hiccup, which no setting would cure. */
const LATE_FRAMES = 3;
/** A frame that missed a refresh takes two of them; one that is only jittery takes well under this many. */
const LATE_REFRESHES = 1.5;
const STEP_DOWN_MS = 1000;
const FIRST_PATIENCE_MS = 10_000;
const MOST_PATIENCE_MS = 3_600_000;
/** A step up that holds for this long was right. */
const TRIAL_MS = 120_000;
const LOWEST = QUALITIES.length - 1;

/** Chooses a quality from the times at which frames were drawn. It reads no clock of its own. */
export interface Governor {
  /** An index into `QUALITIES`. */
  level: number;
  /** Browsers do not tell the screen's rate, so this is the best pace that frames have kept. */
  refreshMs: number;
  readonly gaps: Float64Array;
  gapCount: number;
  lastFrameAt: number;
  /** How long batches have been late, or on time, without a break. */
  lateMs: number;
  calmMs: number;
  /** The calm that earns a step up. It grows with each one that fails, so that quality does not oscillate. */
  patienceMs: number;
  steppedUpAt: number;
  /** The level and the pace at which the present run of steps down began; the pace is 0 outside one. */
  levelBefore: number;
  paceBefore: number;
}

export function createGovernor(): Governor {
  return {
    level: 0,
    refreshMs: 1000 / 60,
    gaps: new Float64Array(BATCH),
    gapCount: 0,
    lastFrameAt: Number.NaN,
    lateMs: 0,
    calmMs: 0,
    patienceMs: FIRST_PATIENCE_MS,
    steppedUpAt: Number.NEGATIVE_INFINITY,
    levelBefore: 0,
    paceBefore: 0,
  };
}

/** Notes a frame that was drawn at `now`, in milliseconds. */
export function noteFrame(governor: Governor, now: number): void {
  const gap = now - governor.lastFrameAt;
  governor.lastFrameAt = now;
  if (!(gap > 0)) return;
  governor.gaps[governor.gapCount++] = gap;
  if (governor.gapCount < BATCH) return;
  governor.gapCount = 0;
  judgeBatch(governor, now);
}

function judgeBatch(governor: Governor, now: number): void {
  const gaps = governor.gaps.sort();
  // The longest gaps are left out of the pace, so that one stall does not pass for a slow second.
  const kept = BATCH - LATE_FRAMES + 1;
  let total = 0;
  for (let index = 0; index < kept; index++) total += gaps[index]!;
  const pace = total / kept;
  const median = gaps[BATCH / 2]!;
  // The margin keeps jitter from wearing the estimate down over hours.
  if (median < governor.refreshMs * 0.85) governor.refreshMs = median;

  if (gaps[BATCH - LATE_FRAMES]! > governor.refreshMs * LATE_REFRESHES) {
    governor.calmMs = 0;
    governor.lateMs += total;
    if (governor.lateMs >= STEP_DOWN_MS) stepDown(governor, now, pace, median);
  } else {
    governor.lateMs = 0;
    governor.paceBefore = 0;
    governor.calmMs += total;
    if (governor.level > 0 && governor.calmMs >= governor.patienceMs) stepUp(governor, now);
  }
}

function stepDown(governor: Governor, now: number, pace: number, median: number): void {
  governor.lateMs = 0;
  if (governor.paceBefore === 0) {
    governor.levelBefore = governor.level;
    governor.paceBefore = pace;
    const failedTrial = now - governor.steppedUpAt < TRIAL_MS;
    if (failedTrial) governor.patienceMs = Math.min(MOST_PATIENCE_MS, governor.patienceMs * 4);
  }
  if (governor.level < LOWEST) {
    governor.level++;
  } else if (Math.abs(pace / governor.paceBefore - 1) < 0.1 && median > governor.refreshMs * LATE_REFRESHES) {
    // Giving everything up gained nothing, so this pace is the screen's own: 30 Hz, say.
    governor.refreshMs = median;
    governor.level = governor.levelBefore;
    governor.paceBefore = 0;
  }
}

function stepUp(governor: Governor, now: number): void {
  governor.level--;
  governor.calmMs = 0;
  governor.steppedUpAt = now;
}
