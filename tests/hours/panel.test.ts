import { expect, test } from "vitest";
import { editKeepingSums } from "../../src/config/edit.ts";
import { readConfig } from "../../src/config/read.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createRig } from "../cabinet/rig.ts";
import { choose, countPresses, enter, goTo, openMenu, shown } from "../cabinet/service.ts";
import { staged } from "../scene/frames.ts";
import { at, DOLLAR, EVENINGS, TEATIME } from "./rig.ts";

const FILE =
  '{\n  // Ours.\n  "version": 1,\n  "coins": { "currency": "$", "perCredit": "$1", "slots": [{ "value": "25c" }, { "value": "$1" }] }\n}\n';

const add = (rig, list, what) => choose(openMenu(rig), "HOURS", list, what).press(0, "down a");

/** The hours of the file, once the host has written into it all that the menu sent. */
function saved(rig) {
  const sent = rig.step(30).requests.filter(({ type }) => type === "save-settings");
  const config = readConfig(sent.reduce((text, { changes }) => editKeepingSums(text, changes), FILE));
  expect(config).toEqual(rig.cabinet.config);
  return config.hours;
}

test("a happy hour is added, changed and named with the stick, and the file ends up saying the same", () => {
  const rig = add(createRig({ coins: DOLLAR }), "HAPPY AND QUIET HOURS", "ADD A HAPPY HOUR");
  expect(shown(rig)).toMatchObject({ page: "HAPPY HOUR", row: "DAYS", value: "MON-FRI" });
  goTo(rig, "DAYS", "WEDNESDAY").press(0, "a b");
  expect(shown(rig).value).toBe("MON-TUE, THU-FRI");
  goTo(rig, "FROM").press(0, "left left down right");
  goTo(rig, "TWO FOR ONE").press(0, "a down left left");
  goTo(rig, "PRICE OF EACH GAME", "MARATHON").press(0, "right left left down right b");
  goTo(rig, "VOLUME").press(0, "right");
  enter(choose(rig, "NAME"), "TEA");
  expect(saved(rig).specials).toEqual([
    {
      ...{ name: "TEA", days: ["mon", "tue", "thu", "fri"], from: "16:30", until: "19:15" },
      ...{ freePlay: false, twoForOne: false, perCredit: 50, prices: { sprint: 2 }, volume: 110 },
    },
  ]);
});

test("opening hours take few presses, pass midnight, and are deleted again", () => {
  const rig = createRig({ coins: DOLLAR });
  const presses = countPresses(rig);
  goTo(add(rig, "OPENING HOURS", "ADD OPENING HOURS"), "UNTIL").press(0, "left left left left");
  expect([shown(rig).value, shown(rig.hold(0, "right", 51)).value]).toEqual(["24:00", "02:00"]);
  expect(presses.count).toBeLessThan(20);
  expect(saved(rig).open).toMatchObject([{ from: "11:00", until: "02:00" }]);
  choose(rig, "DELETE").press(0, "down a");
  expect([saved(rig).open, shown(rig).row]).toEqual([[], "ADD OPENING HOURS"]);
});

test("pressing A again and again sets no hours", () => {
  const rig = choose(openMenu(createRig()), "HOURS", "HAPPY AND QUIET HOURS").press(0, "a a a a a a");
  expect(rig.cabinet.config.hours.specials).toEqual([]);
});

test("the last day cannot be switched off", () => {
  const rig = createRig({ hours: { open: [{ days: ["fri"] }] } });
  choose(openMenu(rig), "HOURS", "OPENING HOURS", "FRI", "DAYS", "FRIDAY");
  expect([shown(rig).message, shown(rig).value]).toEqual([expect.stringContaining("at least one day"), "ON"]);
});

test("hours that an edit to the file takes away leave their page empty, and the menu working", () => {
  const rig = choose(openMenu(createRig({ hours: EVENINGS })), "HOURS", "OPENING HOURS", "EVERY DAY", "DAYS");
  rig.signal({ type: "config", config: makeConfig(), waits: true });
  expect([shown(rig).row, shown(rig.press(0, "a b")).row]).toEqual(["NOTHING HERE", "NOTHING HERE"]);
  expect([shown(rig.press(0, "b")).row, rig.entriesOf("fault")]).toEqual(["ADD OPENING HOURS", []]);
});

test("a clock that keeps the hours from working is the first thing that the operator sees", () => {
  const lost = { type: "clock", clock: { now: 0, hour: 0 } };
  expect(shown(openMenu(createRig({ hours: EVENINGS }).signal(lost))).row).toBe("THE CLOCK IS WRONG");
  expect(shown(openMenu(createRig().signal(lost))).row).toBe("BOOKS");
});

test("shorter hours for one day say that the week's keep it open, and take its place at a press", () => {
  const rig = add(createRig({ coins: DOLLAR }), "OPENING HOURS", "ADD OPENING HOURS").press(0, "b");
  choose(rig, "ADD OPENING HOURS").press(0, "down a left");
  goTo(rig, "UNTIL").press(0, "left left left left");
  choose(rig, "ALSO OPEN SUN").press(0, "down a");
  expect(saved(rig).open).toEqual([
    { days: ["mon", "tue", "wed", "thu", "fri", "sat"], from: "11:00", until: "01:00" },
    { days: ["sun"], from: "11:00", until: "24:00" },
  ]);
  expect([shown(rig).row, at(rig, "mon 0:30").cabinet.hours.isShut]).toEqual(["DAYS", true]);
});

test.each([
  ["longer hours", { from: "16:00", until: "03:00" }],
  ["a second sitting", { from: "12:00", until: "14:00" }],
])("%s on one day bring no warning", (_, times) => {
  const hours = { open: [...EVENINGS.open, { days: ["sat"], ...times }] };
  const { text } = staged((boot) => choose(openMenu(boot({ hours })), "HOURS", "OPENING HOURS", "SAT"));
  expect(text().join()).not.toContain("ALSO OPEN");
});

test("a happy hour's page shows what players will pay, with two for one on top of a lower price", () => {
  const { rig, text } = staged((boot) => add(boot({ coins: DOLLAR }), "HAPPY AND QUIET HOURS", "ADD A HAPPY HOUR"));
  goTo(rig, "ONE CREDIT COSTS").press(0, "left left");
  expect(text()).toContain("$0.50 = 2 CREDITS");
  choose(rig, "FREE PLAY");
  expect(text().join()).not.toContain("=");
});

test("the Prices page says when the hours have set other prices, and leads to them", () => {
  const hours = { specials: [{ ...TEATIME, perCredit: 200 }] };
  const rig = goTo(openMenu(createRig({ coins: DOLLAR, hours })), "PRICES", "HAPPY AND QUIET HOURS");
  expect([shown(rig).value, shown(at(rig, "fri 18:00")).value]).toEqual(["", "ON NOW"]);
  expect(shown(rig.press(0, "a"))).toMatchObject({ row: "SPECIAL HOURS", value: "17:00-19:00" });
});
