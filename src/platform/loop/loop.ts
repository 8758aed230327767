import { createMeter, type FrameStats, noteFrame, noteSample } from "./frame-stats.ts";
import { createPacing, hasStalled, tickFraction, ticksForFrame, ticksOverdue } from "./pacing.ts";
import {
  createFrameCost,
  noteDrawn,
  noteThreadFree,
  restMs,
  type SamplingBreaks,
  slicesFor,
} from "./sampling-breaks.ts";

/** Chromium reads its devices this often and keeps only the latest state, so a frame is too long to wait. */
const SAMPLE_MS = 4;

export interface LoopHooks {
  sample(now: number): void;
  tick(): void;
  /** The page stood still, and the time is given up. Called before the next tick. */
  stall(): void;
  /** Returns false if nothing new will reach the screen. */
  draw(tickFraction: number, breaks: SamplingBreaks): unknown;
  /** When the latest press that a tick has taken was seen, to measure the lag. */
  pressedAt?(): number | null;
  /** Told of whatever a hook throws; the loop goes on. By default it is reported as uncaught. */
  fault?(error: unknown): void;
}

export interface Loop {
  /** Over the last whole second. */
  readonly stats: FrameStats;
  /** How many frames have been drawn for the screen. A browser that shows nothing stops asking for them. */
  readonly framesShown: number;
  stop(): void;
}

/** Samples every 4 ms, ticks 60 times a second and draws each frame. */
export function startLoop(hooks: LoopHooks): Loop {
  const pacing = createPacing(performance.now());
  const meter = createMeter(performance.now());
  const cost = createFrameCost();
  let running = true;
  let framesShown = 0;

  const breaks = {
    slices: 1,
    take(): void {
      // The game keeps its speed however slowly it is drawn.
      if (sampleIfDue()) runTicks(ticksOverdue(pacing, meter.sampledAt));
    },
  };

  function sampleIfDue(): boolean {
    const now = performance.now();
    const isDue = now - meter.sampledAt >= SAMPLE_MS;
    if (isDue) wake(now);
    return isDue;
  }

  function draw(fraction: number): void {
    if (hooks.draw(fraction, breaks) !== false) framesShown++;
  }

  function attempt(hook: (value: number) => void, value = 0): void {
    try {
      if (running) hook.call(hooks, value);
    } catch (error) {
      if (hooks.fault) hooks.fault(error);
      else reportError(error);
    }
  }

  function wake(now: number): void {
    noteSample(meter, now);
    attempt(hooks.sample, now);
    if (hasStalled(pacing, now)) attempt(hooks.stall);
  }

  function runTicks(ticks: number): void {
    for (let left = ticks; left > 0; left--) {
      attempt(hooks.tick);
      if (breaks.slices > 1) sampleIfDue();
    }
  }

  function onTimer(): void {
    const now = performance.now();
    noteThreadFree(cost, now);
    wake(now);
    runTicks(ticksOverdue(pacing, now));
    if (running && now - cost.freeSince >= restMs(cost)) frame ??= requestAnimationFrame(onFrame);
  }

  function onFrame(frameAt: number): void {
    frame = restMs(cost) > 0 ? null : requestAnimationFrame(onFrame);
    const began = performance.now();
    noteThreadFree(cost, began);
    wake(began);
    // The frame's own time follows the screen's refresh, and so is steadier than the time that we were called.
    runTicks(ticksForFrame(pacing, frameAt));
    breaks.slices = slicesFor(cost);
    attempt(draw, tickFraction(pacing));
    noteDrawn(cost, began);
    noteFrame(meter, began, performance.now(), hooks.pressedAt?.() ?? null);
  }

  const timer = setInterval(onTimer, SAMPLE_MS);
  let frame: number | null = requestAnimationFrame(onFrame);
  return {
    get stats(): FrameStats {
      return meter.stats;
    },
    get framesShown(): number {
      return framesShown;
    },
    stop(): void {
      running = false;
      clearInterval(timer);
      if (frame !== null) cancelAnimationFrame(frame);
    },
  };
}
