import type { Performance } from "../../cabinet/signals.ts";

const WINDOW_MS = 1000;

/** The loop's share of `Performance`. */
export type FrameStats = Omit<Performance, "renderer" | "quality" | "gpuMs">;

export interface Meter {
  /** Of the last whole second. */
  stats: FrameStats;
  since: number;
  frames: number;
  workMs: number;
  worstFrameMs: number;
  sampledAt: number;
  worstSampleGapMs: number;
  shownPress: number | null;
  lagMs: number | null;
}

export function createMeter(now: number): Meter {
  const stats = { framesPerSecond: 0, frameMs: 0, worstFrameMs: 0, lagMs: null, worstSampleGapMs: 0 };
  const counts = { frames: 0, workMs: 0, worstFrameMs: 0, worstSampleGapMs: 0 };
  return { stats, since: now, sampledAt: now, ...counts, shownPress: null, lagMs: null };
}

export function noteSample(meter: Meter, now: number): void {
  meter.worstSampleGapMs = Math.max(meter.worstSampleGapMs, now - meter.sampledAt);
  meter.sampledAt = now;
  if (now - meter.since < WINDOW_MS) return;
  const { frames, workMs, worstFrameMs, lagMs, worstSampleGapMs } = meter;
  const framesPerSecond = (frames * 1000) / (now - meter.since);
  meter.stats = { framesPerSecond, frameMs: workMs / Math.max(1, frames), worstFrameMs, lagMs, worstSampleGapMs };
  meter.since = now;
  meter.frames = meter.workMs = meter.worstFrameMs = meter.worstSampleGapMs = 0;
}

/** `pressedAt` is when the latest press that this frame shows was seen. */
export function noteFrame(meter: Meter, began: number, ended: number, pressedAt: number | null): void {
  meter.frames++;
  meter.workMs += ended - began;
  meter.worstFrameMs = Math.max(meter.worstFrameMs, ended - began);
  if (pressedAt !== null && pressedAt !== meter.shownPress) meter.lagMs = ended - pressedAt;
  meter.shownPress = pressedAt;
}
