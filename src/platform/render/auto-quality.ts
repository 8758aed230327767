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
export interface AutoQuality {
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
  /** The level and the pace at which quality began to step down; the pace is 0 when it is not stepping down. */
  levelBefore: number;
  paceBefore: number;
}

export function createAutoQuality(): AutoQuality {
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
export function noteFrame(auto: AutoQuality, now: number): void {
  const gap = now - auto.lastFrameAt;
  auto.lastFrameAt = now;
  if (!(gap > 0)) return;
  auto.gaps[auto.gapCount++] = gap;
  if (auto.gapCount < BATCH) return;
  auto.gapCount = 0;
  judgeBatch(auto, now);
}

function judgeBatch(auto: AutoQuality, now: number): void {
  const gaps = auto.gaps.sort();
  // The longest gaps are left out of the pace, so that one stall does not pass for a slow second.
  const kept = BATCH - LATE_FRAMES + 1;
  let total = 0;
  for (let index = 0; index < kept; index++) total += gaps[index]!;
  const pace = total / kept;
  const median = gaps[BATCH / 2]!;
  // The margin keeps jitter from wearing the estimate down over hours.
  if (median < auto.refreshMs * 0.85) auto.refreshMs = median;

  if (gaps[BATCH - LATE_FRAMES]! > auto.refreshMs * LATE_REFRESHES) {
    auto.calmMs = 0;
    auto.lateMs += total;
    if (auto.lateMs >= STEP_DOWN_MS) stepDown(auto, now, pace, median);
  } else {
    auto.lateMs = 0;
    auto.paceBefore = 0;
    auto.calmMs += total;
    if (auto.level > 0 && auto.calmMs >= auto.patienceMs) stepUp(auto, now);
  }
}

function stepDown(auto: AutoQuality, now: number, pace: number, median: number): void {
  auto.lateMs = 0;
  if (auto.paceBefore === 0) {
    auto.levelBefore = auto.level;
    auto.paceBefore = pace;
    const failedTrial = now - auto.steppedUpAt < TRIAL_MS;
    if (failedTrial) auto.patienceMs = Math.min(MOST_PATIENCE_MS, auto.patienceMs * 4);
  }
  if (auto.level < LOWEST) {
    auto.level++;
  } else if (Math.abs(pace / auto.paceBefore - 1) < 0.1 && median > auto.refreshMs * LATE_REFRESHES) {
    // Giving everything up gained nothing, so this pace is the screen's own: 30 Hz, say.
    auto.refreshMs = median;
    auto.level = auto.levelBefore;
    auto.paceBefore = 0;
  }
}

function stepUp(auto: AutoQuality, now: number): void {
  auto.level--;
  auto.calmMs = 0;
  auto.steppedUpAt = now;
}
