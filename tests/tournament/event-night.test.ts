import { expect, test } from "vitest";
import { createRig } from "../cabinet/rig.ts";

function onNight(settings = {}, seed: number | null = null) {
  const night = { hours: 2, bestOf: 1, seed: 99, ...settings };
  const rig = createRig(
    { eventNight: night, cabinet: { resultSeconds: 3, initialsSeconds: 5 } },
    { welcome: { seed } },
  );
  rig.cabinet.till.eventNight.start();
  return rig;
}

/** The seeds of three games in a row, each given up at once. */
function seedsOf(rig, begin): number[] {
  for (let game = 0; game < 3; game++) {
    begin(rig).hold(0, "start", 125).hold(1, "start", 125);
    rig.untilScreen("attract", 0).untilScreen("attract", 1).settle();
  }
  return rig.entriesOf("game-opened").map(({ setup }) => setup.seed);
}

test.each([
  ["Versus between people", (rig) => rig.playVersus()],
  ["Versus against the CPU", (rig) => rig.play("versus")],
  ["Tower", (rig) => rig.playTogether("tower")],
])("on an event night, each match of %s has a seed of its own", (_, begin) => {
  expect(new Set([99, ...seedsOf(onNight(), begin)]).size).toBe(4);
});

test("under --seed too, and they are the same ones at each start", () => {
  const seeds = () => seedsOf(onNight({}, 7), (rig) => rig.playVersus());
  expect(new Set(seeds()).size).toBe(3);
  expect(seeds()).toEqual(seeds());
});

test("outside an event night, --seed is still the seed of every match", () => {
  const rig = createRig({ coins: { freePlay: true } }, { welcome: { seed: 7 } });
  expect(seedsOf(rig, () => rig.playVersus())).toEqual([7, 7, 7]);
});

test("games that have no opponent keep the night's deal, so that its tables compare like with like", () => {
  expect(onNight().play().entriesOf("game-opened")[0].setup.seed).toBe(99);
  expect(onNight().playTogether("together").entriesOf("game-opened")[0].setup.seed).toBe(99);
});

test("unless the operator has switched that off", () => {
  const seeds = seedsOf(onNight({ sameDeal: false }), (rig) => rig.play());
  expect(new Set([99, ...seeds.slice(0, 3)]).size).toBe(4);
});
