import { expect, test } from "vitest";
import { answerAtAGlance } from "../../src/bot/think.ts";
import { LEAD_IN_TICKS } from "../../src/cabinet/attract/rehearsal.ts";
import { TOP_LAYER } from "../../src/cabinet/events.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { createRig } from "./rig.ts";

/** A cabinet on the last tick of a title page of so many seconds. Its CPU only glances, which is quick. */
function beforeDemo(page: string, title: number) {
  const cpu = createCpuPlayers((question, reply) => reply(answerAtAGlance(question)));
  const rig = createRig({ attract: { order: ["title", page], seconds: { title } } }, { cpu: cpu.buttons });
  return rig.until(() => rig.cabinet.attract.showing.ticksLeft === 1);
}

test.each(["demo", "versus"])(
  "the %s page opens just before the best clear of its rehearsal, and plays on past it",
  (page) => {
    const rig = beforeDemo(page, 12);
    const { moments, demo: rehearsed } = rig.cabinet.attract.rehearsal;
    const worths = moments.filter(({ tick }) => tick >= LEAD_IN_TICKS).map(({ worth }) => worth);
    const { demo } = rig.step().cabinet.attract.showing;
    expect(moments).toContainEqual({ tick: demo.skipTo + LEAD_IN_TICKS, worth: Math.max(...worths) });

    // The run-up is spread over ticks, and is over before the title card is.
    expect(rig.step().cabinet.attract.showing.demo.match.tick).toBeLessThan(demo.skipTo / 10);
    expect(rig.step(45).cabinet.attract.showing.demo.match.tick).toBeGreaterThan(demo.skipTo);
    rig.until(() => demo.match.tick === rehearsed.match.tick);
    expect(demo.match.replay()).toEqual(rehearsed.match.replay());
    let pressed = 0;
    for (let tick = 0; tick < 120; tick++) pressed |= rig.step().cabinet.attract.showing.demo.buttons[0];
    expect(pressed & Button.hard).not.toBe(0);
  },
);

test("a game with no clears to judge by opens where its rehearsal had got to", () => {
  const rig = beforeDemo("tower", 6).step(50);
  expect(rig.cabinet.attract.showing.demo.match.tick).toBeGreaterThan(6 * 60);
});

test("a rehearsal is unheard, rests while anyone plays, and is dropped when the settings change", () => {
  const heard: unknown[] = [];
  const rig = createRig({}, { onTick: ({ events }) => heard.push(...events) }).step(400);
  expect(heard).toEqual([]);
  const { match } = rig.cabinet.attract.rehearsal.demo;
  rig.coin().play();
  const { tick } = match;
  expect([rig.step(60).cabinet.cpuSeats, match.tick]).toEqual([[], tick]);

  const changed = createRig().step(400);
  const { seed } = changed.cabinet.attract.rehearsal.demo.match.setup;
  changed.signal({ type: "config", config: makeConfig({ coins: { perCredit: 2 } }) });
  expect(
    changed.until(() => changed.cabinet.attract.showing.demo).cabinet.attract.showing.demo.match.setup.seed,
  ).not.toBe(seed);
});

test("every page comes to be shown in every stage", () => {
  const order = ["title", "demo", "howto", "versus", "tower"];
  const rig = createRig({ attract: { order, seconds: Object.fromEntries(order.map((page) => [page, 2])) } });
  const seen = new Set<string>();
  while (rig.cabinet.attract.showing.loops < STAGES.length) {
    seen.add(`${rig.cabinet.attract.showing.page} ${rig.cabinet.stage}`);
    rig.step(60);
  }
  expect(seen.size).toBe(order.length * STAGES.length);
});

test("the music is full in attract mode, and in a game starts bare and builds", () => {
  const rig = createRig();
  expect(rig.cabinet.music.layer).toBe(TOP_LAYER);
  expect(rig.coin().play().cabinet.music.layer).toBe(0);
  expect(rig.step(13 * 60).cabinet.music.layer).toBe(1);
});
