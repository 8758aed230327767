import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { releaseKeys } from "../../src/controls/controls.ts";
import { legendFor } from "../../src/controls/legend.ts";
import { en } from "../../src/ui/phrases/en.ts";
import { type Settings, TestPanel } from "./test-panel.ts";

const SECOND_PLAYER = {
  "2 hard+up": "KeyR",
  "2 soft+down": "KeyF",
  "2 left": "KeyD",
  "2 right": "KeyG",
  "2 ccw+confirm": "KeyA",
  "2 cw+back": "KeyS",
  "2 hold": "KeyQ",
  "2 start": "Digit2",
};
const COIN_DOOR = { coin: "Digit5 Digit6", "service-credit": "Digit9", "test-switch": "F2" };
const KEYPAD = {
  "1 left": "ArrowLeft 4",
  "1 right": "ArrowRight 6",
  "1 soft+down": "ArrowDown 8",
  "1 hard+up": "ArrowUp 2",
  "1 cw+confirm": "Enter 3 5 7 #",
  "1 ccw+back": "1 9 *",
  "1 hold": "0",
  coin: "Insert",
  "test-switch": "F2",
};

/** Each profile, and the keys that give each result: a station and its bits, or a signal. */
const PROFILES: [string, NonNullable<Settings>["controls"], Record<string, string>][] = [
  [
    "guideline",
    {},
    {
      "1 left": "ArrowLeft Numpad4",
      "1 right": "ArrowRight Numpad6",
      "1 soft+down": "ArrowDown Numpad2",
      "1 hard+confirm": "Space",
      "1 hard+up": "Numpad8",
      "1 cw+up": "ArrowUp",
      "1 cw+back": "KeyX",
      "1 cw": "Numpad1 Numpad5 Numpad9",
      "1 ccw+confirm": "KeyZ",
      "1 ccw": "ControlLeft ControlRight Numpad3 Numpad7",
      "1 hold": "ShiftLeft ShiftRight KeyC Numpad0",
      "1 pause": "Escape F1",
      "1 start": "Enter Digit1",
      "": "KeyJ F5",
      ...SECOND_PLAYER,
      ...COIN_DOOR,
    },
  ],
  [
    "mame",
    { keyboard: "mame" },
    {
      "1 left": "ArrowLeft",
      "1 right": "ArrowRight",
      "1 soft+down": "ArrowDown",
      "1 hard+up": "ArrowUp",
      "1 ccw+confirm": "ControlLeft",
      "1 cw+back": "AltLeft",
      "1 hold": "Space",
      "1 start": "Digit1",
      "": "Enter Escape",
      ...SECOND_PLAYER,
      ...COIN_DOOR,
    },
  ],
  ["swapped mame", { keyboard: "mame", swapSides: true }, { "2 left": "ArrowLeft", "1 left": "KeyD" }],
  ["phone", { keyboard: "phone" }, { ...KEYPAD, "1 start+pause": "SoftLeft ContextMenu", "": "ChannelUp" }],
  ["remote", { keyboard: "remote" }, { ...KEYPAD, "1 start+pause": "ChannelUp ContextMenu", "": "SoftLeft" }],
  ["phone with no OK key", { keyboard: "phone", okKey: false }, { "1 cw+up": "ArrowUp", "1 hard+up": "2" }],
  [
    "bound",
    { stations: [{ hold: "key KEYX" }], coinSlots: ["key Digit7", "none"], serviceCredit: "none" },
    { "1 hold": "KeyX KeyC", coin: "Digit7 Digit5", "": "Digit6 Digit9" },
  ],
];

test.each(PROFILES)("the %s keyboard does what its table says", (_, controls, table) => {
  const byMeaning = controls?.keyboard === "phone" || controls?.keyboard === "remote";
  for (const [expected, names] of Object.entries(table))
    for (const name of names.split(" ")) {
      const panel = new TestPanel({ controls }, []);
      panel.type(byMeaning ? "" : name, byMeaning ? name : "é");
      panel.wait(20);
      const held = panel.tick().flatMap((bits, station) => (bits ? [`${station + 1} ${bits}`] : []));
      expect([...held, ...panel.signals.map(({ type }) => type)].join(), name).toBe(expected);
      expect(panel.settled().join(""), name).toBe("");
    }
});

test.each([
  ["guideline", "left+soft+down"],
  ["mame", "left"],
] as const)("on the %s keyboard, down and left together are %s", (keyboard, expected) => {
  const panel = new TestPanel({ controls: { keyboard } }, []);
  panel.key("ArrowDown", true);
  panel.key("ArrowLeft", true);
  expect(panel.held()).toBe(expected);
});

test("a key that changes its meaning while it is down still comes up", () => {
  const panel = new TestPanel({ controls: { keyboard: "phone" } }, []);
  panel.key("Digit8", true, "*");
  expect(panel.held()).toBe("ccw+back");
  panel.key("Digit8", false, "8");
  expect(panel.held()).toBe("");
});

test("losing the keyboard lets go of every key", () => {
  const panel = new TestPanel({}, []);
  for (const code of ["ArrowLeft", "KeyG"]) panel.key(code, true);
  expect(panel.settled()).toEqual(["left", "right", "", ""]);
  releaseKeys(panel.controls, panel.now);
  expect(panel.settled()).toEqual(["", "", "", ""]);
});

test("with no stick, the legend names the keys for coin, Start, play and quitting", () => {
  const config = makeConfig();
  expect(legendFor(config, en.controls, 0, false)).toMatchObject({
    coin: "5",
    start: "ENTER",
    hard: "SPACE",
    pause: "ESC",
    cw: "X",
  });
  expect(legendFor(config, en.controls, 1, false)).toMatchObject({
    coin: "6",
    start: "2",
    pause: "2",
    left: "D",
    quit: "ALT+F4 / CMD+Q",
  });
});

test("the legend follows the bindings, and names no key that has another job now", () => {
  const config = makeConfig({ controls: { stations: [{ hold: "key KeyX" }] } });
  expect(legendFor(config, en.controls, 0, false)).toMatchObject({ hold: "X", cw: "↑", back: "BACKSPACE" });
});

test("a station with a stick, with no keys or with key hints off is given the panel's names", () => {
  const stick = { device: "stick", hard: "↑", ccw: "A", start: "START", coin: null, quit: null };
  expect(legendFor(makeConfig(), en.controls, 0, true)).toMatchObject(stick);
  expect(legendFor(makeConfig(), en.controls, 2, false)).toMatchObject(stick);
  expect(legendFor(makeConfig({ cabinet: { keyHints: false } }), en.controls, 0, false)).toMatchObject(stick);
});

test.each([
  ["key V", ["KeyV"], "V"],
  ["key 7", ["Digit7"], "7"],
  ["key Ctrl", ["ControlLeft", "ControlRight"], "CTRL"],
  ["key LeftAlt", ["AltLeft"], "ALT"],
  ["key esc", ["Escape"], "ESC"],
  ["key Up", ["ArrowUp"], "↑"],
  ["key Num7", ["Numpad7"], "NUM 7"],
])("a binding of %s means the key with that on its cap", (hold, codes, cap) => {
  const panel = new TestPanel({ controls: { stations: [{ hold }] } }, []);
  for (const code of codes) {
    panel.key(code, true);
    expect(panel.held()).toBe("hold");
    panel.key(code, false);
    expect(panel.held()).toBe("");
  }
  expect(legendFor(panel.config, en.controls, 0, false).hold).toBe(cap);
});

test("a coin slot bound to key C takes coins there, and C no longer holds", () => {
  const panel = new TestPanel({ controls: { coinSlots: ["key C"] } }, []);
  panel.key("KeyC", true);
  expect(panel.held()).toBe("");
  panel.key("KeyC", false);
  expect(panel.coinSlots()).toEqual([0]);
});
