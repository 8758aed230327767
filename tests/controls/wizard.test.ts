import { expect, test } from "vitest";
import type { Config } from "../../src/config/schema.ts";
import { applyChanges } from "../../src/config/settings.ts";
import { isAnythingBound } from "../../src/controls/bindings.ts";
import { configureControls, rawDevicesOf } from "../../src/controls/controls.ts";
import { createWizard, stepWizard, type Wizard } from "../../src/controls/wizard.ts";
import { ENCODERS, model, type PadModel } from "../support/pads.ts";
import { type Settings, TestPanel } from "./test-panel.ts";

const { zeroDelay, brook, qanbaOnWindows, xinMo } = ENCODERS;

/** A button, a key, or an axis and its value. */
type Input = number | string | readonly [axis: number, value: number];

const STICK: Input[] = [
  [1, -1],
  [1, 1],
  [0, -1],
  [0, 1],
];
const USUAL: Input[] = [...STICK, 0, 1, 2, 9];
const EVERY_CONTROL = ["hard+up", "soft+down", "left", "right", "ccw+confirm", "cw+back", "hold", "start"];

/** An operator at the panel, with the wizard fed as the cabinet feeds it. */
class Operator extends TestPanel {
  wizard: Wizard;

  constructor(models: readonly PadModel[], settings: Settings = {}, station = 0) {
    super(settings, models);
    this.wizard = createWizard(this.config, station);
    this.pass(2);
  }

  pass(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      this.sampleAfter(16);
      this.tick();
      stepWizard(this.wizard, rawDevicesOf(this.controls));
    }
  }

  /** Presses an input, and returns a function that lets go. */
  hold(input: Input, pad: number): () => void {
    const rest = typeof input === "object" ? this.pads[pad]!.axes[input[0]]! : 0;
    const set = (isDown: boolean): void => {
      if (typeof input === "number") this.button(input, isDown, pad);
      else if (typeof input === "string") this.key(input, isDown);
      else this.axis(input[0], isDown ? input[1] : rest, pad);
    };
    set(true);
    return () => set(false);
  }

  press(inputs: readonly Input[], pad = 0, ticks = 12): void {
    for (const input of inputs) {
      const letGo = this.hold(input, pad);
      this.pass(ticks);
      letGo();
      this.pass(20);
    }
  }

  /** Waits out what is left, and saves. */
  finish(): Config {
    this.pass(40 * 60);
    expect(this.wizard.phase).toBe("done");
    const config = applyChanges(this.wizard.config, this.wizard.changes);
    configureControls(this.controls, config);
    this.tick();
    this.signals.length = 0;
    return config;
  }

  try(inputs: readonly Input[], station = 0, pad = 0): string[] {
    return inputs.map((input) => {
      const letGo = this.hold(input, pad);
      const held = this.held(station);
      letGo();
      this.settled();
      return held;
    });
  }
}

test.each<[string, PadModel, Input[]]>([
  ["renumbered axes", brook, [[2, 1], [2, -1], [5, 1], [5, -1], 3, 8, 7, 0]],
  ["triggers that rest at -1", brook, [[7, -1], [7, 1], [6, -1], [6, 1], [3, 1], [4, 1], 0, 1]],
  ["a Windows hat, upside down", qanbaOnWindows, [[9, 0.14286], [9, -1], [9, -0.42857], [9, 0.71429], 0, 1, 2, 3]],
  ["a stick wired to buttons", zeroDelay, [3, 2, 1, 0, 15, 14, 13, 12]],
  ["a keyboard encoder", zeroDelay, ["KeyI", "KeyK", "KeyJ", "KeyL", "Digit5", "KeyN", "KeyM", "KeyB"]],
])("the wizard binds %s, with nothing else that works", (_, model, inputs) => {
  const operator = new Operator([model]);
  expect(isAnythingBound(operator.config)).toBe(false);
  // What is a coin switch until now must be pressed twice.
  operator.press([
    ...inputs.flatMap((input) => (input === 8 || input === "Digit5" ? [input, input] : [input])),
    10,
    11,
    6,
  ]);
  expect(isAnythingBound(operator.finish())).toBe(true);
  expect(operator.try([...inputs, 10, 11, 6])).toEqual([...EVERY_CONTROL, "", "", ""]);
  expect(operator.signals.map(({ type }) => type)).toEqual(["coin", "service-credit", "test-switch"]);
});

test("it writes what an operator can read, and skips what is optional by waiting", () => {
  const operator = new Operator([zeroDelay]);
  operator.press([...STICK, 3, 4]);
  operator.pass(8 * 60);
  operator.press([7, 8]);
  operator.finish();
  const stick = { up: "axis 1-", down: "axis 1+", left: "axis 0-", right: "axis 0+" };
  expect(operator.wizard.changes).toEqual([
    {
      path: ["controls", "stations", 0],
      value: { pad: 1, ...stick, ccw: "button 3", cw: "button 4", start: "button 7" },
    },
  ]);
});

test("a control already used is refused, however often it is pressed", () => {
  const operator = new Operator([zeroDelay]);
  operator.press([3, 3, 3]);
  expect(operator.wizard).toMatchObject({ at: 1, refused: { name: "pad 1 button 3", usedFor: { control: "up" } } });
  operator.press([4]);
  expect(operator.wizard).toMatchObject({ at: 2, refused: null });
});

test("another station's switch is refused once, and taken if the operator insists", () => {
  const operator = new Operator([xinMo], { controls: { stations: [{}, { pad: 1, left: "axis 1-, button 20" }] } });
  operator.press([USUAL[0]!]);
  expect(operator.wizard).toMatchObject({ at: 0, refused: { usedFor: { station: 1 }, canTake: true } });
  operator.press(USUAL);
  expect(operator.finish().controls.stations[1]!.left).toBe("button 20");
});

test("left alone part-way, it times out and changes nothing", () => {
  const operator = new Operator([zeroDelay]);
  operator.press(STICK);
  operator.pass(20 * 60);
  expect(operator.wizard).toMatchObject({ phase: "timed-out", changes: [] });
});

test("a switch that chatters for ever times it out", () => {
  const operator = new Operator([zeroDelay]);
  for (let tick = 0; tick < 21 * 60; tick += 4) {
    operator.button(3, tick % 8 === 0);
    operator.pass(4);
  }
  expect(operator.wizard).toMatchObject({ phase: "timed-out", changes: [] });
});

test("the press that makes the browser show a pad is an answer, and its triggers are not", () => {
  const operator = new Operator([]);
  operator.plug(0, brook);
  operator.press([[1, -1]]);
  expect(operator.wizard).toMatchObject({ at: 1, steps: { 0: { found: { kind: "axis", index: 1 } } } });
});

test("what is held as the wizard opens is no answer, but can be one once it is let go", () => {
  const operator = new Operator([zeroDelay]);
  operator.button(5, true);
  operator.axis(1, -1);
  operator.wizard = createWizard(operator.config, 0);
  operator.pass(30);
  operator.axis(1, 0);
  operator.pass(30);
  expect(operator.wizard).toMatchObject({ at: 0, phase: "asking" });
  operator.press([[1, -1]]);
  expect(operator.wizard.at).toBe(1);
});

test("an axis that spikes, or that drops to its rest and stays, is no answer", () => {
  const operator = new Operator([zeroDelay]);
  for (const value of [0.9, 0, -0.8, 0.1, -1]) {
    operator.axis(2, value);
    operator.pass(1);
  }
  operator.pass(240);
  expect(operator.wizard).toMatchObject({ at: 0, phase: "asking" });
  operator.press(USUAL);
  expect(operator.finish().controls.stations[0]!.up).toBe("axis 1-");
});

test("station 2 can be bound to the other half of station 1's pad", () => {
  const second: Input[] = [[3, -1], [3, 1], [2, -1], [2, 1], 12, 13, 14, 21];
  const operator = new Operator([xinMo], {}, 1);
  operator.press([...second, 20]);
  operator.finish();
  expect(operator.try([...second, 20, 8], 1)).toEqual([...EVERY_CONTROL, "", ""]);
  expect(operator.try(USUAL, 0)).toEqual(EVERY_CONTROL);
  expect(operator.coinSlots()).toEqual([1, 0]);
});

test.each([false, true])(
  "binding station 1 to the second twin leaves station 2 the first (swapped: %s)",
  (swapSides) => {
    const operator = new Operator([zeroDelay, zeroDelay], { controls: { swapSides } });
    operator.press(swapSides ? USUAL : [USUAL[0]!, ...USUAL], 1);
    operator.finish();
    expect(operator.try(USUAL, 0, 1)).toEqual(EVERY_CONTROL);
    expect(operator.try(USUAL, 1, 0)).toEqual(EVERY_CONTROL);
  },
);

test("a coin wire on one of two twins counts on either, until station 2 binds its own", () => {
  const operator = new Operator([zeroDelay, zeroDelay]);
  operator.press([...USUAL, 10]);
  const config = operator.finish();
  for (const pad of [0, 1]) operator.try([10], 0, pad);
  expect(operator.coinSlots()).toEqual([0, 0]);
  operator.wizard = createWizard(config, 1);
  operator.pass(1);
  operator.press(USUAL, 1);
  operator.press([10, 10], 0);
  expect(operator.wizard.refused).toMatchObject({ usedFor: { kind: "coin", slot: 0 }, canTake: false });
  operator.press([10], 1);
  operator.finish();
  for (const pad of [0, 1]) operator.try([10], 0, pad);
  expect(operator.coinSlots()).toEqual([0, 1]);
});

const RIGHT = STICK[3]!;

test("F2 is refused as the service switch, however often it is pressed, and still opens the menu", () => {
  const operator = new Operator([zeroDelay]);
  operator.press([...USUAL, 8, "F2", "F2"]);
  expect(operator.wizard.refused).toMatchObject({ usedFor: { kind: "test-switch" }, canTake: false });
  operator.finish();
  operator.try(["F2"]);
  expect(operator.signals).toEqual([{ type: "test-switch" }]);
});

test("F2 as the test switch does not replace one on the panel", () => {
  const operator = new Operator([zeroDelay], { controls: { testSwitch: "button 11" } });
  operator.press([...USUAL, 8, 10, "F2"]);
  expect(operator.finish().controls.testSwitch).toBe("button 11");
});

test.each<[string, number, Input]>([
  ["player 1's B on the stick", 1, 1],
  ["player 1's B on the keyboard", 1, "KeyX"],
  ["this player's own B on the keyboard", 0, "KeyX"],
])("%s is refused as a coin switch, and books nothing afterwards", (_, station, input) => {
  const operator = new Operator([zeroDelay, zeroDelay], {}, station);
  operator.press(USUAL, station);
  operator.press([input, input], 0);
  expect(operator.wizard.refused).toMatchObject({ usedFor: { station: 0 }, canTake: false });
  operator.finish();
  expect(operator.try([input])).toEqual(["cw+back"]);
  expect(operator.coinSlots()).toEqual([]);
});

test("player 2 is told that a key is player 1's, and has it only by pressing it again", () => {
  const operator = new Operator([], {}, 1);
  operator.press(["ArrowUp"]);
  expect(operator.wizard).toMatchObject({ at: 0, refused: { usedFor: { station: 0 }, canTake: true } });
  operator.press(["ArrowUp"]);
  expect(operator.wizard.at).toBe(1);
});

test.each([8, 0, 10, "Digit5"])("an early coin on %s is not taken for Up", (input) => {
  const operator = new Operator([zeroDelay]);
  operator.press([input, input, input], 0, 7);
  expect(operator.wizard).toMatchObject({ at: 0, refused: { usedFor: null } });
  operator.press(USUAL);
  expect(operator.finish().controls.stations[0]!.up).toBe("axis 1-");
});

test("pushing right, or Start once it is known, skips what is optional and leaves it as it was", () => {
  const operator = new Operator([zeroDelay], { controls: { stations: [{ hold: "button 3" }] } });
  operator.press([...STICK, RIGHT, 0, 1, RIGHT, 9, 9, RIGHT, 9]);
  expect(operator.wizard.phase).toBe("done");
  expect(operator.finish().controls).toMatchObject({
    stations: [{ hold: "button 3" }],
    coinSlots: [],
    testSwitch: "auto",
  });
});

test.each<[string, Input, number]>([
  ["Escape", "Escape", 1],
  ["holding a button that has answered", 0, 190],
  ["holding any other button", 7, 190],
])("%s cancels, and changes nothing", (_, input, ticks) => {
  const operator = new Operator([zeroDelay]);
  operator.press([...STICK, 0]);
  operator.press([input], 0, ticks);
  expect(operator.wizard).toMatchObject({ phase: "cancelled", changes: [] });
});

test("a coin switch that jams at its step is asked for again", () => {
  const operator = new Operator([zeroDelay]);
  operator.press(USUAL);
  operator.press([10], 0, 240);
  expect(operator.wizard).toMatchObject({ phase: "asking", at: 8 });
});

test.each<[string, Settings, Input[]]>([
  ["the only test switch", { controls: { testSwitch: "button 11" } }, [11, 11, 1, 2, 9]],
  ["the X that the PIN needs", { cabinet: { stations: 1 }, service: { pin: "1234" } }, [2, 4, RIGHT, 5]],
])("answers that take away %s are not saved", (_, settings, buttons) => {
  const operator = new Operator([zeroDelay], settings);
  operator.press([...STICK, ...buttons, RIGHT, RIGHT, RIGHT]);
  expect(operator.wizard).toMatchObject({ phase: "no-way-in", changes: [] });
});

test("the test switch can become a button if another takes its place", () => {
  const operator = new Operator([zeroDelay], { controls: { testSwitch: "button 11" } });
  operator.press([...STICK, 11, 11, 1, 2, 9, RIGHT, RIGHT, 10]);
  expect(operator.finish().controls.testSwitch).toBe("pad 1 button 10");
});

test.each([
  ["8BitDo Pad", [0]],
  ["8BitDo N64", []],
])("with the coin skipped, an %s takes coins where it did before", (name, slots) => {
  const operator = new Operator([model(name, "2dc8:0001", false, 12, [0, 0])]);
  operator.press([...STICK, 0, 1, 3, 11]);
  operator.finish();
  operator.try([8]);
  expect(operator.coinSlots()).toEqual([]);
  operator.try([10]);
  expect(operator.coinSlots()).toEqual(slots);
  operator.try(["Digit5"]);
  expect(operator.coinSlots()).toEqual([...slots, 0]);
});
