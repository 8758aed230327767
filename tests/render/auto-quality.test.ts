import { describe, expect, test } from "vitest";
import { createAutoQuality, noteFrame } from "../../src/platform/render/auto-quality.ts";
import { EFFECTS, QUALITIES, type Quality } from "../../src/platform/render/quality.ts";

interface Change {
  readonly second: number;
  readonly quality: Quality;
}

/** Milliseconds of work for a frame. */
type Cost = (quality: Quality, second: number) => number;

/** Runs a screen on which a frame waits for the next refresh after its work, and whose clock is up to 1 ms out. */
function watch(hertz: number, seconds: number, cost: Cost): Change[] {
  const auto = createAutoQuality();
  const changes: Change[] = [];
  const refresh = 1000 / hertz;
  let quality: Quality = "high";
  for (let now = 0, frame = 0; now < seconds * 1000; frame++) {
    now += Math.ceil(cost(quality, now / 1000) / refresh) * refresh;
    noteFrame(auto, now + Math.sin(frame * frame));
    if (QUALITIES[auto.level] === quality) continue;
    quality = QUALITIES[auto.level]!;
    changes.push({ second: now / 1000, quality });
  }
  return changes;
}

const qualities = (changes: Change[]): Quality[] => changes.map(({ quality }) => quality);

test("effects are given up before resolution", () => {
  const reduced = QUALITIES.filter((quality) => EFFECTS[quality].resolution < 1).map((quality) => EFFECTS[quality]);
  expect(reduced).toMatchObject([{ bloom: false, livingBackdrop: false }]);
});

describe.each([50, 59.94, 60, 120, 144])("at %d Hz", (hertz) => {
  const refresh = 1000 / hertz;

  test("a machine that keeps up stays at high for an hour", () => {
    expect(watch(hertz, 3600, () => refresh * 0.8)).toEqual([]);
  });

  test("a stall of a second now and then changes nothing", () => {
    let frame = 0;
    expect(watch(hertz, 300, () => (++frame % 200 === 0 ? 1000 : 1))).toEqual([]);
  });

  test("quality steps down within seconds of a heavy spell, only as far as it must, and comes back after", () => {
    const heavy = { high: 2.5, medium: 1.2, low: 0.9, lowest: 0.4 };
    const changes = watch(hertz, 90, (quality, second) => (second > 10 && second < 20 ? heavy[quality] * refresh : 1));
    expect(qualities(changes)).toEqual(["medium", "low", "medium", "high"]);
    expect(changes[1]!.second).toBeLessThan(17);
  });

  test("a machine that cannot quite hold high tries it ever more rarely", () => {
    let frame = 0;
    const changes = watch(hertz, 3600, (quality) => (quality === "high" && ++frame % 4 === 0 ? 1.1 : 0.9) * refresh);
    expect(new Set(qualities(changes))).toEqual(new Set(["medium", "high"]));
    expect(changes.filter(({ quality }) => quality === "high").length).toBeLessThanOrEqual(5);
    expect(changes.at(-1)!.quality).toBe("medium");
  });
});

test("a 30 Hz screen is found out in its first seconds, and keeps the best picture from then on", () => {
  const changes = watch(30, 3600, () => 5);
  expect(changes.at(-1)!.quality).toBe("high");
  expect(changes.at(-1)!.second).toBeLessThan(10);
});

test("late frames on a 30 Hz screen still lower the quality", () => {
  const changes = watch(30, 68, (quality, second) => (second > 60 && quality === "high" ? 40 : 5));
  expect(qualities(changes.filter(({ second }) => second > 60))).toEqual(["medium"]);
});

test("30 frames a second on a 60 Hz screen is not taken for a 30 Hz screen", () => {
  const changes = watch(60, 12, (quality) => (quality === "lowest" ? 10 : 25));
  expect(qualities(changes)).toEqual(["medium", "low", "lowest"]);
});

test("a machine too slow for any quality stays at the fastest", () => {
  const costs = { high: 200, medium: 120, low: 80, lowest: 40 };
  expect(qualities(watch(60, 600, (quality) => costs[quality]))).toEqual(["medium", "low", "lowest"]);
});
