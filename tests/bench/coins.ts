import { createCoinSwitch, sampleCoin } from "../../src/controls/coin-switch.ts";
import type { DeviceSignal } from "../../src/controls/panel.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";

// How many pulses are paid on a simulated sampler, beside the plain rule that goes by closed samples alone.

const PULSES = 100_000;
const REST_MS = 100;
const LIMITS = { minPulseMs: 10, minGapMs: 12 };

/** A 4 ms timer on a busy page: one gap in 100 is 8 to 10 ms, and one in 1,000 is 15 to 24 ms. */
function createGaps(): () => number {
  const random = createRandom(1);
  const between = (least: number, most: number): number => least + ((most - least) * nextBelow(random, 1001)) / 1000;
  return () => {
    const luck = nextBelow(random, 1000);
    return luck === 0 ? between(15, 24) : luck <= 10 ? between(8, 10) : between(3.8, 4.3);
  };
}

function paid(widthMs: number): { bounds: number; closedOnly: number } {
  const nextGap = createGaps();
  const coin = createCoinSwitch(0, LIMITS);
  const signals: DeviceSignal[] = [];
  const period = REST_MS + widthMs;
  let closedOnly = 0;
  let [closedSince, closedFor] = [NaN, 0];
  for (let now = 0; now < PULSES * period + REST_MS; now += nextGap()) {
    const closed = now % period >= REST_MS;
    sampleCoin(coin, closed, now, signals);
    if (closed && Number.isNaN(closedSince)) closedSince = now;
    if (closed) closedFor = now - closedSince;
    else {
      if (closedFor >= LIMITS.minPulseMs) closedOnly++;
      [closedSince, closedFor] = [NaN, 0];
    }
  }
  return { bounds: signals.filter(({ type }) => type === "coin").length, closedOnly };
}

console.log(`Paid, of ${PULSES} pulses`);
console.table(
  [50, 30, 20, 2].map((widthMs) => {
    const { bounds, closedOnly } = paid(widthMs);
    return { "pulse (ms)": widthMs, ours: bounds, "closed samples only": closedOnly };
  }),
);
