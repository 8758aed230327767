import { expect, test } from "vitest";
import { OVERDUE_TICKS, PATIENT_TICKS } from "../../src/cabinet/config-edits.ts";
import { HOLD_TICKS } from "../../src/cabinet/money/price-board.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createRig } from "../cabinet/rig.ts";
import { openMenu } from "../cabinet/service.ts";
import { charged, SECOND } from "./rig.ts";

const TURNED = { display: { rotation: 90 } };
const DEARER = { coins: { prices: { marathon: 2 } } };

const edit = (rig, settings) => rig.signal({ type: "config", config: makeConfig(settings), waits: true });
const answers = (rig) => rig.requests.filter(({ type }) => type === "config-in-force").length;
const withCredits = (settings = {}) => createRig(settings).coin(9).step(HOLD_TICKS);

/** Lets the edit grow older, without the cost of playing for that long. */
function age(rig, ticks: number) {
  rig.cabinet.edit.since -= ticks;
  return rig.step();
}

test("with nobody there an edit is in force at once, and the host is told", () => {
  const rig = edit(createRig(), TURNED);
  expect([rig.cabinet.config.display.rotation, answers(rig)]).toEqual([90, 1]);
});

test("it waits for coins, a menu, a game and its result, and that game costs what was shown", () => {
  const rig = edit(createRig().coin(2), { ...DEARER, cabinet: { stations: 1 } }).play("marathon", 1);
  rig.step(10).hold(1, "start", 130).untilScreen("result", 1);
  expect([charged(rig), rig.cabinet.party.stations.length, answers(rig)]).toEqual([[1], 2, 0]);
  rig.until(() => answers(rig) === 1, HOLD_TICKS);
  expect([rig.cabinet.party.stations.length, rig.credits(), rig.entriesOf("game-refunded")]).toEqual([1, 1, []]);
});

test("one player who never leaves gets it at a result", () => {
  const rig = age(edit(withCredits().play(), TURNED), PATIENT_TICKS);
  expect(rig.cabinet.config.display.rotation).toBe(0);
  rig.hold(0, "start", 130).untilScreen("result").step();
  expect([rig.cabinet.config.display.rotation, rig.screen()]).toEqual([90, "result"]);
});

test("after a minute prices change beside a game, which plays on as it would have", () => {
  const [rig, untouched] = [withCredits().play(), withCredits().play().step(2)];
  age(edit(rig, { ...DEARER, ...TURNED, rules: { nextCount: 1 } }), PATIENT_TICKS);
  expect([rig.cabinet.till.priceAt(1, "marathon"), rig.cabinet.config.display.rotation, answers(rig)]).toEqual([
    2, 0, 0,
  ]);
  for (const each of [rig, untouched]) each.press(0, "left up a up").step(SECOND);
  expect(rig.view()).toEqual(untouched.view());
});

test("two players who never finish together cannot put it off, and the one who waits keeps their continue", () => {
  const settings = { coins: { playTime: "short" } };
  const rig = edit(withCredits(settings).play().play("marathon", 1), { ...settings, ...TURNED });
  // Saving again does not start the wait again.
  edit(age(rig, OVERDUE_TICKS - SECOND), { ...settings, ...TURNED, sound: { music: 5 } });
  rig.cabinet.sessions.running[0].clock.left = 1;
  rig.until(() => rig.view().offer === "wait", 60 * SECOND).confirm();
  for (let seconds = 0; seconds < 12; seconds++) rig.press(1, "left").step(SECOND);
  expect([rig.screen(0), rig.screen(1), rig.cabinet.config.display.rotation]).toEqual(["result", "play", 0]);
  rig.hold(1, "start", 130).untilScreen("result", 1).step();
  expect([rig.cabinet.config.display.rotation, rig.view().offer, answers(rig)]).toEqual([90, "continue", 1]);
});

test("an edit that is undone while it waits is forgotten", () => {
  const rig = edit(edit(withCredits().play(), TURNED), {});
  expect([rig.cabinet.edit, rig.screen()]).toEqual([null, "play"]);
});

test("the service menu shows what the file says", () => {
  const rig = openMenu(edit(withCredits().play(), DEARER));
  expect([rig.cabinet.config.coins.prices.marathon, answers(rig)]).toEqual([2, 1]);
});
