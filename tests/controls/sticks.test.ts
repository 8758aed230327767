import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { configureControls, rawDevicesOf } from "../../src/controls/controls.ts";
import { usbOf } from "../../src/controls/layouts.ts";
import { createTickQueue, offerMask, takeMask } from "../../src/controls/tick-queue.ts";
import { ENCODERS, PAD, type PadModel } from "../support/pads.ts";
import { TestPanel } from "./test-panel.ts";

const { zeroDelay, zeroDelayOnWindows, xinput, gp2040, brook, hori, qanbaOnWindows, xinMo } = ENCODERS;
const TWINS = [zeroDelay, zeroDelay];

/** Up, down, left and right, each as a button or as an axis and its value. */
type Stick = readonly (number | readonly [axis: number, value: number])[];
const onAxes = (x: number): Stick => [
  [x + 1, -1],
  [x + 1, 1],
  [x, -1],
  [x, 1],
];
const ON_BUTTONS: Stick = [12, 13, 14, 15];
const ON_WINDOWS_HAT: Stick = [
  [9, -1],
  [9, 0.14286],
  [9, 0.71429],
  [9, -0.42857],
];

describe("with no set-up", () => {
  test.each<[string, PadModel, Stick]>([
    ["a Zero Delay", zeroDelay, onAxes(0)],
    ["a Zero Delay after its Mode button", zeroDelay, ON_BUTTONS],
    ["a Zero Delay on Windows", zeroDelayOnWindows, onAxes(0)],
    ["an XInput board", xinput, ON_BUTTONS],
    ["a GP2040 in generic mode", gp2040, onAxes(4)],
    ["a Hori", hori, onAxes(5)],
    ["a Brook, whose triggers rest at -1,", brook, onAxes(6)],
    ["a Qanba on Windows", qanbaOnWindows, ON_WINDOWS_HAT],
    ["a Xin-Mo", xinMo, onAxes(0)],
  ])("%s plays", (_, model, stick) => {
    const panel = new TestPanel({}, [model]);
    expect(panel.held()).toBe("");
    const held = [...stick, 0, 1, 2, 4, 5, 9, 8].map((input) => {
      if (typeof input === "number") panel.button(input, true);
      else panel.axis(...input);
      const names = panel.held();
      panel.plug(0, model);
      expect(panel.held()).toBe("");
      return names;
    });
    expect(held.join(" ")).toBe("hard+up soft+down left right ccw+confirm cw+back hold hold hold start ");
    expect(panel.coinSlots()).toEqual([0]);
  });

  test.each([3.28571, 1.28571, 0])("axis 9 at %f is centred", (value) => {
    const panel = new TestPanel({}, [qanbaOnWindows]);
    panel.axis(9, value);
    expect(panel.held()).toBe("");
  });

  test("a hat's diagonal is both of its directions", () => {
    const panel = new TestPanel({ controls: { diagonals: "both" } }, [qanbaOnWindows]);
    panel.axis(9, 1);
    expect(panel.held()).toBe("left+hard+up");
  });

  test("triggers where a hat might be are not input, at rest or pulled", () => {
    const panel = new TestPanel({}, [{ ...gp2040, axes: [0, 0, 0, 0, -1, -1] }]);
    for (const value of [-1, -0.6, 0, 0.7, 1, 0, -1]) {
      panel.axis(4, value);
      expect(panel.held()).toBe("");
    }
  });

  test("spare axes that jitter are not input", () => {
    const panel = new TestPanel({}, [hori]);
    for (const value of [0.3, -0.9, 1, -1]) {
      for (const axis of [2, 3, 4]) panel.axis(axis, value);
      expect(panel.held()).toBe("");
    }
  });

  test("Home on an unmapped fighting board is not a hard drop", () => {
    const panel = new TestPanel({}, [brook]);
    panel.button(12, true);
    expect(panel.held()).toBe("");
  });

  test("a make is read from Chromium's id and from Firefox's", () => {
    expect([zeroDelay.id, "0079-0006-Stick", "79-6-Stick", "Stick"].map(usbOf)).toEqual([
      ...Array(3).fill("0079:0006"),
      null,
    ]);
  });
});

describe("ticks", () => {
  test("a tap shorter than a tick lasts one tick", () => {
    const panel = new TestPanel();
    panel.pulses(PAD.hold, [4, 12]);
    expect(panel.ticks(3)).toEqual(["hold", "", ""]);
  });

  test("two quick taps stay two", () => {
    const panel = new TestPanel();
    panel.pulses(PAD.left, [8, 8, 8, 12]);
    expect(panel.ticks(5)).toEqual(["left", "", "left", "", ""]);
  });

  test("a hard drop does not overtake the taps before it", () => {
    const panel = new TestPanel({}, []);
    for (const code of ["ArrowLeft", "ArrowLeft", "Space"]) panel.type(code);
    panel.wait(4);
    expect(panel.ticks(5)).toEqual(["left", "", "left", "hard+confirm", ""]);
  });

  test("a switch that bounces at both ends is one press, with no lag", () => {
    const panel = new TestPanel();
    panel.pulses(PAD.up, [4]);
    expect(panel.ticks(1)).toEqual(["hard+up"]);
    panel.pulses(PAD.up, [0, 4, 60, 4, 4, 40]);
    expect(panel.ticks(3)).toEqual(["", "", ""]);
  });

  test("an analogue stick that wavers at the threshold stays held", () => {
    const panel = new TestPanel();
    const held = [0.45, 0.55, 0.45, 0.2].map((value) => {
      panel.axis(0, value);
      return panel.held();
    });
    expect(held).toEqual(["", "right", "right", ""]);
  });

  test("from left to right with no centred sample between, left is released", () => {
    const panel = new TestPanel();
    panel.axis(0, -1);
    expect(panel.held()).toBe("left");
    panel.axis(0, 1);
    panel.wait(4);
    expect(panel.ticks(1)).toEqual(["right"]);
  });

  test("every press reaches a tick, however presses and ticks interleave", () => {
    const events = fc.array(fc.option(fc.integer({ min: 0, max: 7 })), { maxLength: 60 });
    const presses = (masks: number[]): number[] =>
      [1, 2, 4].map((bit) => masks.filter((mask, at) => mask & bit & ~(masks[at - 1] ?? 0)).length);
    const property = fc.property(events, (masksAndTicks) => {
      const queue = createTickQueue();
      const taken: number[] = [];
      for (const mask of [...masksAndTicks, ...Array(60).fill(null)]) {
        if (mask !== null) offerMask(queue, mask, 0);
        else {
          takeMask(queue);
          taken.push(queue.taken);
        }
      }
      expect(presses(taken)).toEqual(presses(masksAndTicks.filter((mask) => mask !== null)));
    });
    fc.assert(property, { seed: 1 });
  });

  test("a flood of taps with no tick leaves nothing held", () => {
    const panel = new TestPanel({}, []);
    for (let tap = 0; tap < 1000; tap++) panel.type("KeyC");
    panel.wait(4);
    expect(panel.ticks(65).at(-1)).toBe("");
  });

  test("the lag figure goes by the sample that saw the press, once a tick has taken it", () => {
    const panel = new TestPanel();
    const seenAt = panel.now + 4;
    panel.pulses(PAD.cw, [12]);
    expect(panel.controls.pressedAt).toBeNull();
    panel.tick();
    expect(panel.controls.pressedAt).toBe(seenAt);
  });

  test("the input test sees a pulse that began and ended between two ticks", () => {
    const panel = new TestPanel();
    panel.pulses(7, [4, 4]);
    panel.type("KeyJ");
    const shown = [0, 1].map(() => {
      panel.tick();
      const [pad, keyboard] = rawDevicesOf(panel.controls);
      return [pad!.buttons[7], keyboard!.keys];
    });
    expect(shown).toEqual([
      [true, ["KeyJ"]],
      [false, []],
    ]);
  });
});

describe("diagonals", () => {
  const AXES: Record<string, [number, number]> = {
    "←": [-1, 0],
    "↑": [0, -1],
    "↓": [0, 1],
    "↖": [-1, -1],
    "↙": [-1, 1],
  };

  test.each([
    ["keep", "↖", "left"],
    ["keep", "←↖←", "left left left"],
    ["keep", "↓↙←", "soft+down soft+down left"],
    ["keep", "←↖↑", "left left hard+up"],
    ["keep", "↓↖", "soft+down left"],
    ["sideways", "↓↙↓", "soft+down left soft+down"],
    ["both", "←↙", "left left+soft+down"],
  ] as const)("under %s, %s is %s", (diagonals, path, expected) => {
    const panel = new TestPanel({ controls: { diagonals } });
    const held = [...path].map((arrow) => {
      panel.pads[0]!.axes.splice(0, 2, ...AXES[arrow]!);
      panel.wait(20);
      return panel.held();
    });
    expect(held.join(" ")).toBe(expected);
  });

  test("the rule is each station's own, and can change with the stick held", () => {
    const panel = new TestPanel({}, TWINS);
    for (const pad of panel.pads) pad!.axes.splice(0, 2, -1, 1);
    expect(panel.settled()).toEqual(["left", "left", "", ""]);
    panel.controls.diagonals[1] = "both";
    expect(panel.settled()).toEqual(["left", "left+soft+down", "", ""]);
  });
});

describe("plugging", () => {
  test("a pad unplugged with a direction held leaves nothing held, and its neighbour stays put", () => {
    const panel = new TestPanel({}, TWINS);
    panel.axis(0, -1, 0);
    panel.axis(0, 1, 1);
    expect(panel.settled()).toEqual(["left", "right", "", ""]);
    panel.pads[0] = null;
    expect(panel.settled()).toEqual(["", "right", "", ""]);
    expect(panel.seen("stick").at(-1)).toEqual({ type: "stick", station: 0, connected: false });
  });

  test("a pad that comes back under another index has its old station", () => {
    const panel = new TestPanel({}, [zeroDelay, xinput]);
    panel.pads.fill(null);
    panel.wait(4);
    panel.plug(0, xinput);
    panel.button(PAD.start, true);
    expect(panel.settled()).toEqual(["", "start", "", ""]);
  });

  test("holes in the list are passed over, and a button down at first sight counts", () => {
    const panel = new TestPanel({}, []);
    panel.plug(2);
    panel.button(PAD.start, true, 2);
    expect(panel.held()).toBe("start");
  });

  test("a make named in the config has its number whichever comes up first", () => {
    const panel = new TestPanel({ controls: { pads: [{ usb: "045e:028e" }] } }, [zeroDelay, xinput]);
    panel.button(PAD.start, true, 1);
    expect(panel.settled()).toEqual(["start", "", "", ""]);
  });

  test("a hundred replugs leave nothing behind", () => {
    const panel = new TestPanel({}, TWINS);
    const replug = (): number => {
      panel.pads[0] = null;
      panel.wait(4);
      panel.plug(0);
      panel.settled();
      return JSON.stringify(panel.controls.pads, (_, value) => (typeof value === "number" ? 0 : value)).length;
    };
    const sizes = Array.from({ length: 100 }, replug);
    expect(new Set(sizes).size).toBe(1);
    expect(panel.seen("stick")).toHaveLength(202);
  });
});

describe("bindings", () => {
  const UPSIDE_DOWN = { up: "axis 1+", down: "axis 1-", left: "axis 0+", right: "axis 0-" };
  const SECOND_HALF = { pad: 1, left: "axis 2-", right: "axis 3+", ccw: "button 12", start: "button 21, key KeyP" };

  test("one of two identical sticks can be mounted upside down", () => {
    const panel = new TestPanel({ controls: { stations: [{}, UPSIDE_DOWN] } }, TWINS);
    for (const pad of [0, 1]) panel.axis(0, -1, pad);
    expect(panel.settled()).toEqual(["left", "right", "", ""]);
  });

  test("when twins change places at boot, one setting puts them right, and the mapping stays with its station", () => {
    const panel = new TestPanel({ controls: { stations: [{}, UPSIDE_DOWN] } }, TWINS);
    configureControls(panel.controls, makeConfig({ controls: { stations: [{}, UPSIDE_DOWN], swapSides: true } }));
    panel.axis(0, -1, 0);
    panel.button(PAD.start, true, 1);
    expect(panel.settled()).toEqual(["start", "right", "", ""]);
    expect(panel.seen("stick")).toHaveLength(2);
  });

  test.each([
    [false, ["right", "left+ccw+start+confirm"]],
    [true, ["left+ccw+start+confirm", "right"]],
  ])("one pad can carry two stations (swapped: %s)", (swapSides, expected) => {
    const panel = new TestPanel({ controls: { swapSides, stations: [{}, SECOND_HALF] } }, [{ ...xinMo, id: "Dual" }]);
    panel.pads[0]!.axes.splice(0, 3, 1, 0, -1);
    panel.button(12, true);
    panel.key("KeyP", true);
    expect(panel.settled().slice(0, 2)).toEqual(expected);
    expect(panel.seen("stick").map(({ station }) => station)).toEqual([0, 1]);
  });

  test("a lone station keeps its stick when sides are swapped", () => {
    const panel = new TestPanel({ cabinet: { stations: 1 }, controls: { swapSides: true } });
    panel.button(PAD.start, true);
    expect(panel.held()).toBe("start");
  });

  test("a bound switch loses its usual job, and a bound control its usual switch", () => {
    const panel = new TestPanel({ controls: { stations: [{ cw: "button 8", hold: "none" }] } });
    for (const button of [1, 2]) panel.button(button, true);
    expect(panel.held()).toBe("");
    panel.pulses(8, [40]);
    expect(panel.ticks(1)).toEqual(["cw+back"]);
    expect(panel.coinSlots()).toEqual([]);
  });

  test("the service switches can be on a pad, and one stuck since the page loaded gives no credit", () => {
    const panel = new TestPanel({ controls: { serviceCredit: "button 6", testSwitch: "pad 1 hat 9 down" } }, []);
    panel.plug(0, qanbaOnWindows);
    panel.pulses(6, [100, 40, 4, 4, 40]);
    panel.axis(9, 0.14286);
    expect(panel.seen("service-credit")).toHaveLength(1);
    expect(panel.seen("test-switch")).toHaveLength(1);
  });

  test.each(["button 64", "axis 1", "pad 9 button 1", "button 1,", "hat 9", ""])(
    "%j is refused with examples",
    (up) => {
      expect(() => makeConfig({ controls: { stations: [{ up }] } })).toThrow(/such as/);
    },
  );
});
