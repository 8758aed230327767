import { expect, test } from "vitest";
import { askForNewPin } from "../../src/cabinet/service/pin-pages.ts";
import { afterPowerCut } from "./books.ts";
import { createRig } from "./rig.ts";
import { askForPin, choose, enter, goTo, openMenu, pressKeys, shown } from "./service.ts";

const WITH_PIN = { service: { pin: "0420" } };
const MINUTE = 3600;
const pinOf = (rig) => rig.cabinet.config.service.pin;
const guess = (rig, pin = "1111") => enter(rig.cabinet.service ? rig : askForPin(rig), pin);

test("with no PIN set, the panel cannot open the menu", () => {
  expect(askForPin(createRig()).screen()).toBe("attract");
});

test("the combination never interrupts a player", () => {
  expect(askForPin(createRig(WITH_PIN).coin().play("marathon", 1)).screen(1)).toBe("play");
});

test("the presses that set a PIN are the presses that give it", () => {
  const taps = "a right a down a down down a right a";
  const rig = choose(openMenu(createRig()), "CABINET", "PIN").press(0, taps).press(0, taps);
  expect([pinOf(rig), shown(rig).page]).toEqual(["1250", "CABINET"]);
  expect(shown(askForPin(rig.signal({ type: "test-switch" })).press(0, taps)).page).toBe("SERVICE MENU");
});

test("X and A alone give it, for when the stick is dead", () => {
  const rig = askForPin(createRig(WITH_PIN));
  for (const key of [..."0420", "DONE"]) {
    for (let taps = 0; taps < 12 && shown(rig).row !== key; taps++) rig.press(0, "hold");
    rig.press(0, "a");
  }
  expect(shown(rig).page).toBe("SERVICE MENU");
});

test("no program is shown its digits", () => {
  expect(shown(pressKeys(askForPin(createRig(WITH_PIN)), "042")).value).toBe("***");
});

test("Select, however often, does not erase it", () => {
  const rig = goTo(openMenu(createRig(WITH_PIN)), "CABINET", "PIN");
  for (let taps = 0; taps < 30; taps++) expect(pinOf(rig.press(0, "a"))).toBe("0420");
});

test("a new PIN that is short, or not the same twice, is refused in words", () => {
  const rig = enter(choose(openMenu(createRig()), "CABINET", "PIN"), "12");
  expect(shown(rig).message).toBe("A PIN has 4 to 8 digits.");
  enter(enter(rig, "34"), "1235");
  expect([pinOf(rig), shown(rig).page, shown(rig).message]).toEqual(["", "NEW PIN", expect.stringContaining("differ")]);
});

test("it is changed only on Yes", () => {
  const rig = enter(enter(choose(openMenu(createRig(WITH_PIN)), "CABINET", "PIN", "CHANGE THE PIN"), "7788"), "7788");
  expect(pinOf(rig)).toBe("0420");
  expect(pinOf(choose(rig, "YES, CHANGE THE PIN"))).toBe("7788");
});

test("it can be removed only by someone who came in by the test switch", () => {
  const byPin = choose(guess(createRig(WITH_PIN), "0420"), "CABINET", "PIN", "REMOVE THE PIN");
  expect([shown(byPin).page, shown(byPin).message]).toEqual(["PIN", expect.stringContaining("test switch")]);
  const bySwitch = choose(openMenu(createRig(WITH_PIN)), "CABINET", "PIN", "REMOVE THE PIN", "YES, REMOVE THE PIN");
  expect(pinOf(bySwitch)).toBe("");
});

test.each([
  ["set", (rig) => enter(enter(rig, "7788"), "7788"), true],
  ["backed out of", (rig) => enter(rig, "7788").press(0, "b b"), false],
])("as a step, it reports once that it was %s, with its pages gone", (_, work, set) => {
  const rig = openMenu(createRig());
  const reports = [];
  askForNewPin(rig.cabinet, rig.cabinet.service, (saved) => reports.push([saved, shown(rig).page]));
  work(rig);
  expect(reports).toEqual([[set, "SERVICE MENU"]]);
});

test("a wrong PIN says so, and three bar the way for five minutes, which is said too", () => {
  const rig = guess(createRig(WITH_PIN));
  expect(shown(rig)).toMatchObject({ page: "PIN", value: "", message: "Wrong PIN. 2 tries are left." });
  expect(guess(guess(rig)).screen()).toBe("attract");
  expect(rig.entriesOf("fault")).toMatchObject([{ code: "wrong-pin" }]);
  expect(askForPin(rig.step(2 * MINUTE)).screen()).toBe("attract");
  expect(rig.cabinet.toasts.at(-1).text).toBe("WRONG PIN: TRY AGAIN IN 3 MINUTES");
  expect(shown(guess(rig.step(3 * MINUTE), "0420")).page).toBe("SERVICE MENU");
});

test("a power cut neither forgets a wrong PIN nor lifts the bar", () => {
  let rig = createRig(WITH_PIN);
  for (let tries = 0; tries < 3; tries++) rig = afterPowerCut(guess(rig));
  expect(askForPin(rig.step(4 * MINUTE)).screen()).toBe("attract");
  expect(askForPin(afterPowerCut(rig.step(MINUTE))).screen()).toBe("service");
});

test("the test switch lifts the bar", () => {
  const rig = openMenu(guess(guess(guess(createRig(WITH_PIN)))));
  expect(askForPin(afterPowerCut(rig)).screen()).toBe("service");
});

test("a customer who keeps pressing cannot hold the cabinet at the PIN", () => {
  const rig = askForPin(createRig(WITH_PIN));
  for (let taps = 0; taps < 10; taps++) rig.press(0, "down").step(600);
  expect(rig.screen()).toBe("attract");
});
