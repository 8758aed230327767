import { cpSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../kiosk/books/backup.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { watchBookedCoins } from "../../kiosk/outputs/booked-coins.ts";
import { Meter } from "../../kiosk/outputs/meter.ts";
import { coin } from "../books/entries.ts";
import { openBooks, temporaryFolder } from "../books/rig.ts";
import { eventually } from "../host/rig.ts";

/** A counter that calls `onStep` at each moment of a pulse at which the meter touches it. */
function createCoil(more = {}) {
  const coil = {
    boot: "first",
    isOn: false,
    reading: 0,
    onStep: () => {},
    ...more,
    identity: () => coil.boot,
    isSettled: () => true,
    async read() {
      await coil.onStep();
      return coil.isOn;
    },
    async set(on) {
      if (coil.boot === null) return false;
      await coil.onStep();
      coil.reading += Number(on && !coil.isOn);
      coil.isOn = on;
      await coil.onStep();
      return true;
    },
  };
  return coil;
}

function startMeter(data = temporaryFolder(), coil = createCoil()) {
  const faults = [];
  const meter = new Meter({ data, coil, pulseMs: 2, gapMs: 1, fault: (code) => faults.push(code) });
  onTestFinished(() => meter.stop());
  const settled = async () => {
    await eventually(() => expect(meter.counts.owed).toBe(0));
    await meter.stop();
    return { reading: coil.reading, isOn: coil.isOn, faults };
  };
  return { meter, coil, data, faults, settled };
}

/** The record and the coil at every step of two pulses. */
async function momentsOfTwoPulses() {
  const { meter, coil, data, settled } = startMeter();
  const moments = [];
  meter.hear(7);
  await eventually(() => expect(readFileSync(join(data, "meter.json"), "utf8")).toContain("7"));
  meter.hear(9);
  coil.onStep = () => {
    const copy = temporaryFolder();
    cpSync(data, copy, { recursive: true });
    moments.push({ copy, isOn: coil.isOn, reading: coil.reading });
  };
  await settled();
  return moments;
}

test("a meter has no backlog when it is first set, and then a pulse for each coin of a burst", async () => {
  const { meter, settled } = startMeter();
  meter.hear(250_000);
  for (const booked of [250_001, 250_001, 250_020]) meter.hear(booked);
  expect(await settled()).toEqual({ reading: 20, isOn: false, faults: [] });
});

test("after a kill at any step of a pulse, the count is exact", async () => {
  const moments = await momentsOfTwoPulses();
  expect(new Set(moments.map(({ isOn, reading }) => `${isOn} ${reading}`)).size).toBe(5);
  for (const { copy, isOn, reading } of moments) {
    const { meter, settled } = startMeter(copy, createCoil({ isOn, reading }));
    meter.hear(9);
    expect(await settled()).toEqual({ reading: 2, isOn: false, faults: [] });
  }
});

test("after a power cut at any step, the meter is at most one over, and never unknowingly", async () => {
  const readings = new Set();
  for (const { copy, reading } of await momentsOfTwoPulses()) {
    const { meter, settled } = startMeter(copy, createCoil({ boot: "second", reading }));
    meter.hear(9);
    const after = await settled();
    readings.add(after.reading);
    if (after.reading !== 2) expect(after.faults).toEqual(["meter-doubt"]);
  }
  expect(readings).toEqual(new Set([2, 3]));
});

test("pulses wait for a disk that cannot be written", async () => {
  const { meter, coil, data, settled } = startMeter();
  mkdirSync(join(data, "meter.json"));
  for (const booked of [0, 2]) meter.hear(booked);
  await eventually(() => expect(meter.canRecord).toBe(false));
  expect(coil.reading).toBe(0);
  rmdirSync(join(data, "meter.json"));
  await eventually(() => {
    meter.wake();
    expect(coil.reading).toBe(2);
  });
  expect(await settled()).toMatchObject({ reading: 2 });
});

test("a test is counted apart, and one asked of a meter that is not there is not saved up", async () => {
  const { meter, coil, faults, settled } = startMeter();
  meter.hear(0);
  meter.test();
  await eventually(() => expect(faults).toEqual(["meter-test"]));
  coil.boot = null;
  meter.test();
  coil.boot = "first";
  meter.hear(1);
  expect([(await settled()).reading, meter.counts]).toEqual([2, { coins: 1, tests: 1, owed: 0 }]);
});

test.each([
  ["books that are another cabinet's", () => {}, 90_000, "meter-behind"],
  ["books that have gone back", () => {}, 60, "meter-ahead"],
  ["a damaged record", (data) => writeFileSync(join(data, "meter.json"), '{"booked":"x'), 120, "meter-behind"],
])("%s: the operator is told, and new coins are counted", async (_, mishap, booked, fault) => {
  const first = startMeter();
  first.meter.hear(100);
  await first.settled();
  mishap(first.data);
  const { meter, settled } = startMeter(first.data);
  for (const heard of [booked, booked + 1]) meter.hear(heard);
  expect(await settled()).toEqual({ reading: 1, isOn: false, faults: [fault] });
});

test("coins that wait for a restore are pulsed, though the restore loses more than that", async () => {
  const books = openBooks();
  const { meter, settled } = startMeter();
  books.enter("a", coin(), coin());
  books.read((store) => backUp(store, books.folder, Date.now()));
  books.enter("a", ...Array(5).fill(coin()));
  watchBookedCoins(
    books,
    () => true,
    (coins) => meter.hear(coins),
  )();
  books.pragma("wal_checkpoint(TRUNCATE)");
  writeFileSync(booksFile(books.folder), readFileSync(booksFile(books.folder)).fill(0));
  books.accept("b", 1, [
    coin(),
    coin(),
    { type: "test-coin", slot: 0 },
    { type: "service-credit", wallet: 0, credits: 1 },
  ]);
  books.replaceDamaged();
  expect(books.audit().lifetime.coins).toBe(4);
  await eventually(() => expect(meter.counts.coins).toBe(2));
  expect(await settled()).toEqual({ reading: 2, isOn: false, faults: ["meter-ahead"] });
});
