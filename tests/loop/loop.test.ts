import { afterEach, expect, test, vi } from "vitest";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { watchSampleGaps } from "../../src/platform/devices/sample-gaps.ts";
import { type Loop, type LoopHooks, startLoop } from "../../src/platform/loop/loop.ts";

afterEach(() => vi.unstubAllGlobals());

interface Screen {
  readonly hz: number;
  /** Each frame's time is off by up to this much, either way. */
  readonly jitterMs?: number;
  /** How long a draw holds the page's thread. */
  readonly drawMs?: number;
  /** Where the first frame falls. */
  readonly phaseMs?: number;
}

/** The real loop on a simulated thread, with a timer and a screen. */
class Page {
  now = 0;
  ticks = 0;
  stalls = 0;
  /** How many ticks each frame showed for the first time. */
  readonly steps: number[] = [];
  /** The game's time in each frame, in ticks. */
  readonly shown: number[] = [];
  readonly loop: Loop;
  private readonly random = createRandom(3);
  private onTimer: (() => void) | null = null;
  private onFrame: ((at: number) => void) | null = null;
  private timerAt = 4;
  private refresh = 0;
  private readonly screen: Screen;

  constructor(screen: Screen, hooks: Partial<LoopHooks> = {}) {
    this.screen = screen;
    vi.stubGlobal("performance", { now: () => this.now });
    vi.stubGlobal("setInterval", (callback: () => void) => (this.onTimer = callback));
    vi.stubGlobal("clearInterval", () => (this.onTimer = null));
    vi.stubGlobal("requestAnimationFrame", (callback: (at: number) => void) => (this.onFrame = callback));
    vi.stubGlobal("cancelAnimationFrame", () => (this.onFrame = null));
    let drawn = 0;
    this.loop = startLoop({
      sample: () => {},
      tick: () => this.ticks++,
      stall: () => this.stalls++,
      draw: (fraction) => {
        this.steps.push(this.ticks - drawn);
        this.shown.push(this.ticks + fraction);
        drawn = this.ticks;
        this.now += screen.drawMs ?? 0;
      },
      ...hooks,
    });
  }

  run(ms: number): void {
    const { hz, jitterMs = 0, phaseMs = 0 } = this.screen;
    const end = this.now + ms;
    while (this.now < end) {
      this.refresh = Math.max(this.refresh + 1, Math.floor(((this.now - phaseMs) * hz) / 1000));
      const frameAt = phaseMs + (this.refresh * 1000) / hz + jitterMs * (nextBelow(this.random, 201) / 100 - 1);
      do {
        this.now = Math.max(this.now, Math.min(this.timerAt, frameAt, end));
        if (this.now < this.timerAt) break;
        this.timerAt = this.now + 4;
        this.onTimer?.();
      } while (this.now < end);
      if (this.now < frameAt) continue;
      const { onFrame } = this;
      this.onFrame = null;
      onFrame?.(frameAt);
    }
  }
}

test.each<Screen>([
  { hz: 30 },
  { hz: 50, jitterMs: 2 },
  { hz: 60 },
  { hz: 62.5 },
  { hz: 75 },
  { hz: 120, jitterMs: 1 },
  { hz: 144, jitterMs: 1 },
  { hz: 240 },
  { hz: 60, drawMs: 40 },
  { hz: 60, drawMs: 200 },
  { hz: 2 },
])("60 ticks a second on %o", (screen) => {
  const page = new Page(screen);
  page.run(60_000);
  const owed = (page.now * 60) / 1000 - page.ticks;
  expect(owed).toBeGreaterThan(-1);
  expect(owed).toBeLessThan(2.5 + ((screen.drawMs ?? 0) * 60) / 1000);
  expect(page.stalls).toBe(0);
});

test.each([
  [60, 0, 0],
  [59.94, 7, 0],
  [60.05, 0, 6],
])("at %f Hz with jitter, two minutes double and skip only the true drift: %i and %i", (hz, doubled, skipped) => {
  for (const phaseMs of [0, 4, 8.3, 12, 16]) {
    const page = new Page({ hz, jitterMs: 2.5, phaseMs });
    page.run(122_000);
    const steps = page.steps.slice(120);
    const count = (ticks: number): number => steps.filter((step) => step === ticks).length;
    for (const [seen, drift] of [
      [count(2), doubled],
      [count(0), skipped],
    ] as const)
      expect(Math.abs(seen - drift)).toBeLessThanOrEqual(drift === 0 ? 0 : 1);
    expect(count(0) + count(1) + count(2)).toBe(steps.length);
  }
});

test.each([
  [30, /^2+$/],
  [120, /^1?(01)+0?$/],
])("at %i Hz with jitter, ticks fall evenly on the frames", (hz, pattern) => {
  for (const phaseMs of [0, 4, 8.3]) {
    const page = new Page({ hz, jitterMs: 1, phaseMs });
    page.run(30_000);
    expect(page.steps.slice(5 * hz).join("")).toMatch(pattern);
  }
});

test("at 144 Hz every frame moves effects on by the same amount", () => {
  const page = new Page({ hz: 144 });
  page.run(5000);
  const shown = page.shown.slice(300);
  for (let frame = 1; frame < shown.length; frame++) expect(shown[frame]! - shown[frame - 1]!).toBeCloseTo(60 / 144, 4);
});

test.each([
  [200, 0, 12],
  [300, 1, 1],
  [60_000, 1, 1],
])("standing still for %i ms is %i stalls, and is made up by about %i ticks", (ms, stalls, madeUp) => {
  const page = new Page({ hz: 60 });
  page.run(1000);
  const before = page.ticks;
  page.now += ms;
  page.run(1000);
  expect(page.stalls).toBe(stalls);
  expect(Math.abs(page.ticks - before - 60 - madeUp)).toBeLessThanOrEqual(1);
});

test("hooks that throw are reported, and the loop goes on", () => {
  const faults: unknown[] = [];
  const fail = (): void => {
    throw new Error("broken");
  };
  const page = new Page({ hz: 60 }, { sample: fail, draw: fail, fault: (error) => faults.push(error) });
  page.run(1010);
  expect(page.ticks).toBe(60);
  expect(faults.length).toBeGreaterThan(300);
});

test("a stopped loop calls nothing", () => {
  const page = new Page({ hz: 60 });
  page.loop.stop();
  page.run(1000);
  expect(page.ticks + page.steps.length).toBe(0);
});

test("the stats tell the last second's frames, sample gaps and lag", () => {
  let pressedAt: number | null = null;
  const page = new Page({ hz: 50, drawMs: 9 }, { pressedAt: () => pressedAt });
  page.run(1100);
  expect(page.loop.stats.lagMs).toBeNull();
  pressedAt = 1110;
  page.run(2000);
  expect(page.loop.stats).toMatchObject({ frameMs: 9, worstFrameMs: 9, worstSampleGapMs: 9, lagMs: 19 });
  expect(page.loop.stats.framesPerSecond).toBeCloseTo(50, 0);
});

test("a frame that would hide a coin's pulse is drawn in slices, with reads and ticks between, and a quick one is not", () => {
  for (const [costMs, mostSlices] of [
    [5, 1],
    [300, 40],
  ] as const) {
    let slices = 0;
    const page: Page = new Page(
      { hz: 60 },
      {
        draw(_, breaks) {
          slices = breaks.slices;
          for (let slice = 0; slice < slices; slice++) {
            page.now += costMs / slices;
            if (slices > 1) breaks.take();
          }
        },
      },
    );
    page.run(10_000);
    const [ticks, since] = [page.ticks, page.now];
    page.run(10_000);
    expect(slices).toBeLessThanOrEqual(mostSlices);
    expect(page.loop.stats.worstSampleGapMs).toBeLessThan(12);
    expect(page.ticks - ticks).toBeCloseTo((page.now - since) * 0.06, -1);
  }
});

test("very slow frames leave the thread free for about as long as they take", () => {
  const page = new Page({ hz: 60, drawMs: 200 });
  page.run(10_000);
  const before = page.steps.length;
  page.run(10_000);
  expect(page.steps.length - before).toBeGreaterThan(20);
  expect(page.steps.length - before).toBeLessThan(30);
});

test("only frames that were drawn for the screen count as shown", () => {
  let isDrawn = false;
  const page = new Page({ hz: 60 }, { draw: () => isDrawn });
  page.run(1000);
  expect(page.loop.framesShown).toBe(0);
  isDrawn = true;
  page.run(1000);
  expect(page.loop.framesShown).toBeGreaterThan(58);
});

test("gaps that could lose coins are one fault an hour, and a hiccup or a panel with no coin switch is none", () => {
  const faultsFrom = (gapMs: number, everyMs: number, takesCoins: boolean): number => {
    let faults = 0;
    const read = watchSampleGaps(() => faults++);
    for (let now = 0; now < 90 * 60_000; now += now % everyMs < 20 ? gapMs : 20) read(now, takesCoins);
    return faults;
  };
  expect([faultsFrom(120, 1000, true), faultsFrom(120, 30_000, true), faultsFrom(120, 1000, false)]).toEqual([2, 0, 0]);
});
