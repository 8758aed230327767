import { expect, test } from "vitest";
import { REACTION_TICKS } from "../../src/cabinet/money/price-board.ts";
import { Button } from "../../src/engine/buttons.ts";
import { afterPowerCut } from "./books.ts";
import { createRig, NOON } from "./rig.ts";

const HOUR = 3_600_000;

/** What shows in one time round the loop. */
function oneLoop(rig) {
  const shown = new Set();
  rig.until(() => rig.cabinet.attract.showing.loops > 0 || !shown.add(rig.cabinet.attract.showing));
  return [...shown].map(
    ({ page, slide, table }) => slide?.message ?? slide?.image ?? (table ? `${page} ${table.key}` : page),
  );
}

function marathonTable() {
  const [{ id, merit, value, replay }] = createRig().coin().play().topOut().entriesOf("score");
  const rows = [{ id, initials: "ABC", merit, value }];
  return { key: "marathon", mode: "marathon", event: null, allTime: rows, month: rows, today: rows, champion: replay };
}

test("a new cabinet skips the pages that have nothing to show", () => {
  expect(oneLoop(createRig())).toEqual(["title", "demo", "howto", "versus", "tower"]);
});

test("scores, slides and the champion's game join the loop once they exist", () => {
  const rig = createRig({ attract: { messages: ["Happy hour", " "], slides: ["menu.png"] } });
  expect(oneLoop(rig.signal({ type: "table", table: marathonTable() }))).toEqual([
    "title",
    "demo",
    "scores marathon",
    "howto",
    "versus",
    "Happy hour",
    "menu.png",
    "tower",
    "champion marathon",
  ]);
});

test("the champion's game ends on the champion's score", () => {
  const table = marathonTable();
  const rig = createRig({ attract: { order: ["title", "champion"] } }).signal({ type: "table", table });
  rig.until(() => rig.cabinet.attract.showing.demo?.match.result());
  expect(rig.cabinet.attract.showing.demo.match.gameAt(0).score).toBe(table.allTime[0].value);
});

test("a broken slide is skipped at once and reported", () => {
  const rig = createRig({ attract: { order: ["slides"], slides: ["torn.png", "good.png"] } });
  rig.signal({ type: "bad-picture", name: "torn.png", cause: "not an image" });
  expect(rig.cabinet.attract.showing.slide).toEqual({ image: "good.png" });
  expect(rig.entriesOf("fault")[0].detail).toBe("torn.png: not an image");
});

test.each([
  [1, false, 6],
  [15, false, 15],
  [900, false, 60],
  [15, true, 6],
])("a video of %i s, with reduced motion %s, shows for %i s", (seconds, reducedMotion, shown) => {
  const rig = createRig({ attract: { order: ["slides", "title"], slides: ["a.mp4"] }, display: { reducedMotion } });
  const { since } = rig.signal({ type: "video-length", name: "a.mp4", seconds }).cabinet.attract.showing;
  rig.until(() => rig.cabinet.attract.showing.page === "title");
  expect(rig.cabinet.tick - since).toBe(60 * shown);
});

test("an order with nothing to show falls back on the title", () => {
  expect(createRig({ attract: { order: ["scores"] } }).step(2000).cabinet.attract.showing.page).toBe("title");
});

test("a demo starts within 20 s, and differs each time", () => {
  const rig = createRig({ attract: { order: ["title", "demo"] } });
  const seeds = [0, 1, 2].map(() => {
    rig.until(() => rig.cabinet.attract.showing.demo === null).until(() => rig.cabinet.attract.showing.demo, 20 * 60);
    return rig.cabinet.attract.showing.demo.match.setup.seed;
  });
  expect(new Set(seeds).size).toBe(3);
});

test("Start with a credit leaves a demo on the next tick", () => {
  const rig = createRig().coin().step(600);
  expect(rig.cabinet.attract.showing.page).toBe("demo");
  expect(rig.cabinet.cpuSeats).not.toEqual([]);
  rig.held[0] = 128;
  const [{ match }] = rig.cabinet.cpuSeats;
  expect([rig.step().screen(), rig.cabinet.attract.showing]).toEqual(["select", null]);
  expect(rig.cabinet.cpuSeats.some((seat) => seat.match === match)).toBe(false);
});

test("demos played to their end touch neither books nor scores", () => {
  const rig = createRig({}, { cpu: (seats) => seats.map(({ match }) => (match.tick % 2) * Button.hard) });
  rig.until(() => rig.cabinet.attract.showing.demo?.match.result());
  oneLoop(rig);
  expect(rig.entries).toEqual([]);
});

test("how to play names what the demo presses", () => {
  const rig = createRig({ attract: { order: ["howto"] } }, { cpu: () => [Button.hold] });
  expect(rig.step(2).cabinet.attract.showing.caption).toBe("Hold a Tetrimino for later");
});

test("attract is silent in quiet hours that run past midnight", () => {
  const rig = createRig({ attract: { sound: "always", quietFrom: 22, quietUntil: 8 } });
  const heard = (hour) => rig.signal({ type: "clock", clock: { now: NOON, hour } }).cabinet.music.attractSound;
  expect([21, 22, 0, 7, 8].map(heard)).toEqual([true, false, false, false, true]);
});

test("an event night is free, with one seed, its match length and its own table, and ends by itself", () => {
  const before = createRig({ eventNight: { hours: 2, bestOf: 5, seed: 99 } });
  before.cabinet.till.eventNight.start();
  before.entries.push(...before.cabinet.entries);
  const rig = afterPowerCut(before).play().topOut().untilScreen("attract");
  expect(rig.entriesOf("game-opened")).toMatchObject([{ charges: [], setup: { seed: 99 } }]);
  expect(afterPowerCut(before).playVersus().entriesOf("game-opened")).toMatchObject([{ setup: { bestOf: 5 } }]);
  expect(rig.entriesOf("score")[0].event).toBe(rig.cabinet.till.eventNight.current.id);
  rig.signal({ type: "clock", clock: { now: NOON + 2 * HOUR, hour: 14 } }).step(REACTION_TICKS);
  expect([rig.press(0, "start").screen(), rig.entries.at(-1)]).toEqual([
    "attract",
    { type: "event-night", night: null },
  ]);
});
