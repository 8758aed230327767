import { describe, expect, test } from "vitest";
import { wantsTyping } from "../../src/cabinet/service/service.ts";
import { createControls, moveKey, sampleControls, takeTick } from "../../src/controls/controls.ts";
import { setTyping } from "../../src/controls/keys.ts";
import { createRig } from "./rig.ts";
import { askForPin, choose, countPresses, enter, openMenu, pressKeys, shown } from "./service.ts";

const messagesOf = (rig) => rig.cabinet.config.attract.messages;
const addMessage = (settings = {}) => choose(openMenu(createRig(settings)), "ATTRACT", "MESSAGES", "ADD A MESSAGE");
const openMessage = (...messages) =>
  choose(openMenu(createRig({ attract: { messages } })), "ATTRACT", "MESSAGES", "MESSAGE 1");

test("HAPPY HOUR 5 TO 7 takes at most 90 presses by stick, from the top of the menu", () => {
  const rig = openMenu(createRig());
  const presses = countPresses(rig);
  enter(choose(rig, "ATTRACT", "MESSAGES", "ADD A MESSAGE"), "HAPPY HOUR 5 TO 7");
  expect(messagesOf(rig)).toEqual(["HAPPY HOUR 5 TO 7"]);
  expect(presses.count).toBeLessThanOrEqual(90);
});

test("the grid has both cases, accents, signs, delete and a caret", () => {
  const rig = pressKeys(addMessage(), ["C", "abc", "f", "x", "DEL", "àéñ", "é", "?&£", "€", "abc", "←", "←", "←", "a"]);
  expect(messagesOf(enter(rig, ""))).toEqual(["Café€"]);
});

test("X deletes whole letters of any script, and goes on while it is held", () => {
  const rig = choose(openMessage("Quiz 👩‍👩‍👧कि"), "EDIT").press(0, "hold hold");
  expect(shown(rig).value).toBe("Quiz ");
  expect(shown(rig.hold(0, "hold", 60)).value).toBe("");
});

test("a second edit builds on the first", () => {
  const rig = enter(choose(openMessage("A"), "EDIT"), "B");
  expect(messagesOf(enter(choose(rig, "EDIT"), "C"))).toEqual(["ABC"]);
});

test("an edit cannot empty a message, and Delete removes the one that is shown", () => {
  const rig = enter(choose(openMessage("A", "B"), "EDIT").press(0, "hold"), "");
  expect([messagesOf(rig), shown(rig).message]).toEqual([["A", "B"], expect.stringContaining("empty")]);
  choose(rig.press(0, "b down a"), "DELETE THIS MESSAGE", "YES, DELETE THIS MESSAGE");
  expect([messagesOf(rig), shown(rig).page]).toEqual([["B"], "MESSAGES"]);
});

test("Delete removes nothing if the messages have changed under the question", () => {
  const rig = choose(openMessage("A", "B"), "DELETE THIS MESSAGE");
  rig.signal({ type: "config", config: createRig({ attract: { messages: ["B"] } }).cabinet.config }).press(0, "down a");
  expect(messagesOf(rig)).toEqual(["B"]);
});

test("Back asks before it throws writing away", () => {
  const rig = pressKeys(addMessage(), "HI").press(0, "b b");
  expect(shown(rig)).toMatchObject({ page: "MESSAGE", value: "HI" });
  expect([shown(rig.press(0, "b down a")).page, messagesOf(rig)]).toEqual(["MESSAGES", []]);
});

test("text stops at its limit, and says so", () => {
  const rig = choose(openMenu(createRig({ cabinet: { name: "x".repeat(60) } })), "CABINET", "NAME").press(0, "a");
  expect(shown(rig)).toMatchObject({ value: "x".repeat(60), message: expect.stringContaining("60") });
});

describe("a keyboard", () => {
  const CODES = { " ": "Space", Shift: "ShiftLeft", Control: "ControlLeft" };
  const codeOf = (key) =>
    CODES[key] ?? (/^\d$/.test(key) ? `Digit${key}` : /^\w$/.test(key) ? `Key${key.toUpperCase()}` : key);

  /** Taps keys through the real input layer, as the page does. */
  function type(rig, keys) {
    const controls = createControls(rig.cabinet.config);
    let now = 0;
    for (const key of keys) {
      for (const isDown of [true, false]) {
        now += 60;
        setTyping(controls.keys, wantsTyping(rig.cabinet));
        moveKey(controls, { key, code: codeOf(key) }, isDown, now);
        sampleControls(controls, [], now + 30);
        const { stations, signals } = takeTick(controls);
        rig.held.splice(0, 4, ...stations);
        rig.signal(...signals);
      }
    }
    return rig;
  }

  test("types, though its keys are coins, buttons and a second stick at other times", () => {
    const rig = type(addMessage(), [..."569 for 1x", "Backspace", "Shift", ..."Zé", "Enter"]);
    expect([messagesOf(rig), rig.entries]).toEqual([["569 for 1Zé"], []]);
    expect(type(rig, "5").credits()).toBe(1);
  });

  test("gives the PIN", () => {
    const rig = askForPin(createRig({ service: { pin: "5691" } }));
    expect(shown(type(rig, [..."56x91", "Enter"])).page).toBe("SERVICE MENU");
  });

  test.each([[{ keyboard: "mame" }], [{ stations: [{ ccw: "key ControlLeft" }], coinSlots: ["key Digit5"] }]])(
    "that may be an encoder, with %j, works the grid and takes coins until another key types",
    (controls) => {
      const rig = type(addMessage({ controls }), ["Control", "5"]);
      expect([shown(rig).value, rig.credits()]).toEqual(["G", 1]);
      expect([shown(type(rig, "o5")).value, rig.credits()]).toEqual(["Go5", 1]);
    },
  );
});
