import fc from "fast-check";
import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { createCoinSwitch, sampleCoin } from "../../src/controls/coin-switch.ts";
import { configureControls } from "../../src/controls/controls.ts";
import type { DeviceSignal } from "../../src/controls/panel.ts";
import { ENCODERS, PAD } from "../support/pads.ts";
import { TestPanel } from "./test-panel.ts";

const TWINS = [ENCODERS.zeroDelay, ENCODERS.zeroDelay];

test("fifty pulses of 20 ms in a train are fifty coins", () => {
  const panel = new TestPanel();
  panel.pulses(PAD.coin, Array(100).fill(20));
  expect(panel.coinSlots()).toHaveLength(50);
});

test("coins that bounce for up to 10 ms at each end give the exact total, whatever the phase of the samples", () => {
  const bounce = fc
    .array(fc.integer({ min: 1, max: 9 }), { maxLength: 3 })
    .map((marks) => [...new Set([0, ...marks, 10])].sort((a, b) => a - b));
  const coin = fc.record({
    lead: bounce,
    tail: bounce,
    width: fc.integer({ min: 20, max: 100 }),
    gap: fc.integer({ min: 30, max: 100 }),
  });
  const property = fc.property(fc.array(coin, { maxLength: 10 }), (coins) => {
    let end = 10;
    const edges = coins.flatMap(({ lead, tail, width, gap }) => {
      const start = end;
      end += width + 10 + gap;
      // An odd count of edges, so that each burst ends at the other level.
      const burst = (marks: number[], at: number): number[] =>
        marks.slice(0, marks.length % 2 ? undefined : -1).map((mark) => at + mark);
      return [...burst(lead, start), ...burst(tail, start + width)];
    });
    const signals: DeviceSignal[] = [];
    const slot = createCoinSwitch(0, { minPulseMs: 10, minGapMs: 12 });
    for (let now = 0; now < end; now += 4)
      sampleCoin(slot, edges.filter((at) => at <= now).length % 2 === 1, now, signals);
    expect(signals.filter(({ type }) => type === "coin")).toHaveLength(coins.length);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("a blip of static gives no credit, and is logged", () => {
  const panel = new TestPanel();
  panel.pulses(PAD.coin, [4]);
  expect(panel.coinSlots()).toEqual([]);
  expect(panel.seen("coin-noise")).toEqual([{ type: "coin-noise", slot: 0, widthMs: 8 }]);
});

test("a pulse seen once between two late samples is given to the player", () => {
  const panel = new TestPanel();
  panel.button(PAD.coin, true);
  panel.sampleAfter(12);
  panel.button(PAD.coin, false);
  expect(panel.seen("coin")).toEqual([{ type: "coin", slot: 0, widthMs: 16 }]);
});

test("two coins stay two when the page is too busy to see more than one sample between them", () => {
  const panel = new TestPanel();
  panel.pulses(PAD.coin, [48, 4]);
  panel.button(PAD.coin, true);
  panel.sampleAfter(60);
  panel.pulses(PAD.coin, [36]);
  expect(panel.coinSlots()).toHaveLength(2);
});

test("a slot's own limits replace the cabinet's", () => {
  const panel = new TestPanel({ coins: { slots: [{}, { minPulseMs: 40, minGapMs: 40 }] } }, TWINS);
  for (const pad of [0, 1]) panel.pulses(PAD.coin, [20, 100, 20, 20, 20, 100], pad);
  expect(panel.coinSlots()).toEqual([0, 0, 0, 1]);
});

test("a switch that sticks gives one coin, a notice, and then recovers", () => {
  const panel = new TestPanel();
  panel.pulses(PAD.coin, [5000, 4, 4, 100, 48]);
  panel.settled();
  expect(panel.signals.slice(1)).toMatchObject([
    { type: "coin" },
    { type: "coin-jam", jammed: true },
    { type: "coin-jam", jammed: false },
    { type: "coin", widthMs: 52 },
  ]);
});

test.each([
  [4, 1, 0],
  [900, 1, 0],
  [1100, 0, 2],
])("a switch closed at first sight, for %i ms more, pays %i", (ms, coins, notices) => {
  const panel = new TestPanel({}, []);
  panel.plug(0);
  panel.pulses(PAD.coin, [ms]);
  expect(panel.coinSlots()).toHaveLength(coins);
  expect(panel.seen("coin-jam")).toHaveLength(notices);
});

test("a jammed encoder with a loose plug does not pay each time it comes back", () => {
  const panel = new TestPanel({}, []);
  for (const ms of [200, 200, 2000]) {
    panel.plug(0);
    panel.pulses(PAD.coin, [ms]);
    panel.pads[0] = null;
    panel.wait(100);
  }
  expect(panel.coinSlots()).toEqual([]);
  expect(panel.seen("coin-jam").map(({ jammed }) => jammed)).toEqual([true, false]);
});

test("a coin is one coin though the settings change, or the pad goes, in the middle of it", () => {
  const panel = new TestPanel();
  panel.pulses(PAD.coin, [20]);
  configureControls(panel.controls, makeConfig({ controls: { rumble: false } }));
  panel.pulses(PAD.coin, [20, 100, 20]);
  panel.pads[0] = null;
  expect(panel.seen("coin").map(({ widthMs }) => widthMs)).toEqual([44, 20]);
});

test.each([
  ["on its usual button", { coins: { slots: [{ value: 25 }] } }, PAD.coin],
  ["bound with no pad", { controls: { coinSlots: ["button 10"] } }, 10],
])("the one coin wire of two twins, %s, pays into slot 1 whichever came up first", (_, settings, button) => {
  const panel = new TestPanel(settings, TWINS);
  for (const pad of [0, 1]) panel.pulses(button, [48, 100], pad);
  expect(panel.coinSlots()).toEqual([0, 0]);
});

test("a station's coins follow its pad when sides are swapped", () => {
  const panel = new TestPanel({ controls: { swapSides: true } }, TWINS);
  panel.pulses(PAD.coin, [48], 0);
  expect(panel.coinSlots()).toEqual([1]);
});

test("once the slots are listed, no other button is a coin", () => {
  const panel = new TestPanel({ controls: { coinSlots: ["pad 1 button 10"] } }, TWINS);
  for (const pad of [0, 1]) panel.pulses(PAD.coin, [48, 100], pad);
  expect(panel.coinSlots()).toEqual([]);
});

test("a coin key that is down and up with no time between is one coin", () => {
  const panel = new TestPanel({}, []);
  panel.type("Digit5");
  expect(panel.coinSlots()).toEqual([0]);
  panel.type("Digit6");
  expect(panel.coinSlots()).toEqual([0, 1]);
});

test.each([
  ["Digit5", "coin"],
  ["Digit9", "service-credit"],
] as const)("a keyboard encoder's bounce on %s is one %s", (code, type) => {
  const panel = new TestPanel({ controls: { keyboard: "mame" } }, []);
  for (const [at, ms] of [1, 2, 50, 8, 1, 0].entries()) {
    panel.key(code, at % 2 === 0);
    panel.sampleAfter(ms);
  }
  expect(panel.seen(type)).toHaveLength(1);
});

test("a key's bounce that reaches the page late is still bounce", () => {
  const panel = new TestPanel({}, []);
  panel.type("Digit5");
  panel.sampleAfter(30);
  panel.now -= 27;
  panel.type("Digit5");
  expect(panel.coinSlots()).toEqual([0]);
});
