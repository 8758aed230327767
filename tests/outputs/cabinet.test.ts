import { expect, test } from "vitest";
import { atStep } from "../cabinet/machine.ts";
import { createRig } from "../cabinet/rig.ts";
import { choose, goTo, openMenu, shown } from "../cabinet/service.ts";
import { at, EVENINGS } from "../hours/rig.ts";
import { opened } from "../tournament/rig.ts";
import { tellOutputs, WIRED_UP } from "./panel.ts";

const start = (settings = {}) => createRig({ ...settings, outputs: { ...WIRED_UP, ...settings.outputs } });
const wanted = (rig) => rig.step(6).requests.findLast(({ type }) => type === "outputs-wanted");
const openOutputs = (rig) => choose(openMenu(tellOutputs(rig)), "LAMPS AND COILS");

function hintOf({ cabinet }) {
  const page = cabinet.service.pages.at(-1);
  return page.items(cabinet, cabinet.service)[page.row].hint;
}

test("a cabinet with no outputs says nothing of them, and one with any speaks once a second", () => {
  expect(createRig().coin().step(300).requests).toEqual([]);
  const rig = start();
  rig.requests.length = 0;
  expect(rig.step(300).requests).toHaveLength(5);
});

test("a lamp blinks while Start would begin a game or go on with one", () => {
  const rig = start();
  const lamps = () => wanted(rig).lamps;
  expect([lamps(), wanted(rig.coin()).lamps]).toEqual([0b00, 0b11]);
  rig.play();
  expect([lamps(), wanted(rig.step(60).press(0, "start")).lamps]).toEqual([0b00, 0b01]);
  rig.press(0, "start").untilScreen("play");
  expect(wanted(rig.coin()).lamps).toBe(0b10);
  rig.topOut().untilScreen("initials").untilScreen("result");
  expect([lamps(), wanted(openMenu(rig)).lamps]).toEqual([0b11, 0b00]);
});

test("each station's lamp follows its own credits, and both blink on free play", () => {
  expect(wanted(start({ coins: { credits: "per-station" } }).coin(1, 1)).lamps).toBe(0b10);
  expect(wanted(start({ coins: { freePlay: true } })).lamps).toBe(0b11);
});

const stick = (connected) => ({ type: "stick", station: 0, connected });

test.each([
  [null, () => start().coin(500)],
  ["free-play", () => start({ coins: { freePlay: true } })],
  [null, () => start({ coins: { freePlay: true }, outputs: { refuseOnFreePlay: false } })],
  [null, () => openMenu(start({ coins: { freePlay: true } }))],
  ["jam", () => start().signal({ type: "coin-jam", slot: 1, jammed: true })],
  ["unplugged", () => start().signal(stick(true)).step(6).signal(stick(false))],
  ["first-boot", () => atStep(start(), "price")],
])("the page's reason to refuse coins is %s, in case %#", (refusal, reach) => {
  expect(wanted(reach()).refusal).toBe(refusal);
});

test("the test page works the line that the cursor is on, and lets go as it is left", () => {
  const rig = choose(openOutputs(start()), "OUTPUT TEST");
  expect([wanted(rig).lamps, wanted(goTo(rig, "START LAMP 2")).lamps]).toEqual([0b01, 0b10]);
  expect(wanted(choose(rig, "COIN LOCK-OUT"))).toMatchObject({ lamps: 0, refusal: "test" });
  expect(wanted(rig.press(0, "b")).refusal).toBeNull();
});

test.each([
  ["Select it to refuse", () => start()],
  ["Play is free", () => start({ coins: { freePlay: true } })],
  ["venue is shut", () => at(start({ hours: EVENINGS }), "fri 9:00")],
])("the test page takes coins at any hour, and says of the lock-out: %s", (hint, reach) => {
  const rig = goTo(choose(openOutputs(reach()), "OUTPUT TEST"), "COIN LOCK-OUT");
  expect([wanted(rig).refusal, hintOf(rig)]).toEqual([null, expect.stringContaining(hint)]);
});

test.each([
  [true, "No lighting program"],
  [false, "Turn on MAME OUTPUT"],
])("a meter that waits for a listener, with MAME's output set to %s, says: %s", (mame, hint) => {
  const rig = tellOutputs(start({ outputs: { meter: "mame", mame } }), { troubles: { meter: "no-listener" } });
  expect(hintOf(openMenu(rig))).toContain(hint);
});

test("one press too many does not pulse the meter", () => {
  const rig = choose(openOutputs(start()), "OUTPUT TEST", "PULSE THE METER").press(0, "a a a");
  expect(rig.requests).not.toContainEqual({ type: "test-meter" });
});

test("an LED moves from one lamp to another, but the meter's is neither lit nor taken", () => {
  const rig = choose(openOutputs(start()), "START LAMP 1", "GPIO17");
  expect(shown(rig).message).toContain("coin meter");
  choose(rig, "NUMLOCK ON ULTIMARC I-PAC 2", "YES, USE THIS ONE");
  expect(rig.cabinet.config.outputs).toMatchObject({ lamp1: WIRED_UP.lamp2, lamp2: "", meter: "gpio17" });
  expect(rig.requests.filter(({ type }) => type === "flash-led")).toEqual([]);
});

test("an output in trouble is the first thing that the menu shows", () => {
  expect(shown(openMenu(tellOutputs(start(), { troubles: { meter: "missing" } }))).row).toContain("COIN METER");
});

test("a shut venue refuses coins, and its lamps are dark whatever the credits", () => {
  const rig = at(start({ hours: EVENINGS }).coin(), "fri 9:00");
  expect(wanted(rig)).toMatchObject({ lamps: 0, refusal: "shut" });
  expect(wanted(at(rig, "fri 17:30"))).toMatchObject({ lamps: 0b11, refusal: null });
});

test("a tournament's fee is taken on free play, and the lamps blink once it is there", () => {
  const rig = opened({ coins: { freePlay: true }, tournament: { price: 1 }, outputs: WIRED_UP }).step(60);
  expect([wanted(rig), wanted(rig.coin()).lamps]).toMatchObject([{ lamps: 0, refusal: null }, 0b11]);
});
