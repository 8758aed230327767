import { describe, expect, test } from "vitest";
import { WiredPad } from "../../kiosk/wired/wired-pad.ts";
import { receiveWired } from "../../src/controls/controls.ts";
import { ENCODERS, model, type PadModel } from "../support/pads.ts";
import { type Settings, TestPanel } from "./test-panel.ts";

const { zeroDelay, xinput } = ENCODERS;
const SHORT = {
  "ccw+confirm": "A",
  "cw+back": "B",
  hold: "X",
  start: "S",
  "hard+up": "↑",
  "soft+down": "↓",
  left: "←",
  right: "→",
  "": ".",
};

const unmapped = (name: string, usb: string, buttons: number, axes: number): PadModel =>
  model(name, usb, false, buttons, Array(axes).fill(0));

/** What each button does, a letter each, with $ for a coin. */
function jobs(pad: PadModel, settings: Settings = {}): string {
  return Array.from({ length: pad.buttons }, (_, button) => {
    const panel = new TestPanel(settings, [pad]);
    panel.button(button, true);
    const held = panel.held();
    panel.button(button, false);
    return panel.coinSlots().length > 0 ? "$" : SHORT[held];
  }).join("");
}

test.each<[string, PadModel, string]>([
  ["a PlayStation stick of any make", unmapped("Fight Stick", "1209:0001", 13, 6), "ABX.XX..$S..."],
  ["a home-made board", unmapped("Panel", "1209:0002", 18, 2), "ABX.XX..$S..↑↓←→.."],
  ["a board with a hat and many buttons", unmapped("Panel", "1209:0003", 18, 6), "ABX.XX..$S........"],
  ["an 8BitDo", unmapped("8BitDo Pad", "2dc8:0001", 16, 6), "AB.XX.XX..$S...."],
  ["an Android pad of any make", unmapped("Gamepad", "1209:0004", 15, 8), "AB.XX.XX..$S..."],
  ["an N64 pad, whose Z is where Select would be", unmapped("8BitDo N64", "2dc8:0002", 12, 6), "AB.XX.XX...S"],
  ["an Xbox stick that the browser does not map", unmapped("Stick", "1209:0005", 11, 8), "ABX.XX$S..."],
  ["a Nintendo pad", unmapped("Pro Controller", "057e:0001", 14, 6), "ABXX.XX..$S..."],
  ["an eight-button pad", unmapped("Retro Pad", "1209:0006", 8, 2), "ABX.XX$S"],
  ["a nine-button pad, which has no Select", unmapped("Retro Pad", "1209:0007", 9, 2), "ABX.XX..S"],
  ["an adapter with its stick on buttons", unmapped("Adapter", "0079:18ff", 16, 4), "ABX.XX...S..↑→↓←"],
  ["a Nintendo pad on the generic driver", unmapped("Pro Controller", "057e:0001", 16, 6), "ABX.XX...S......"],
  ["an 8BitDo with no Select and spare buttons", unmapped("8BitDo S30", "2dc8:0004", 16, 6), "AB.XX.XX...S...."],
  ["its kit for an older pad, which has Select", unmapped("8BitDo S30 Modkit", "2dc8:0004", 12, 2), "AB.XX.XX..$S"],
  ["a Saturn pad with spare buttons", unmapped("Pad", "04b4:010a", 11, 2), "ABX.XX..S.."],
  [
    "an adapter with its stick on buttons, and spare buttons",
    unmapped("Adapter", "0e8f:30ff", 18, 4),
    "ABX.XX...S..↑→↓←..",
  ],
  ["a Mayflash stick with spare buttons", unmapped("Fightstick", "0079:18fe", 16, 6), "ABX.XX..$S......"],
  ["a PS4 stick with as many buttons as an Android pad", unmapped("PS4 Stick", "1209:000c", 15, 8), "ABX.XX..$S....."],
  ["a Mayflash in its Android mode", unmapped("Magic NS", "2f24:0073", 17, 6), "AB.XX.XX..$S....."],
  ["a Hori that Chromium maps wrongly", model("Hori", "0f0d:0063", true, 17, [0, 0, 0, 0]), "ABX.XX....S.↑↓←→$"],
])("the buttons of %s", (_, pad, expected) => {
  expect(jobs(pad)).toBe(expected);
});

test.each<[string, PadModel, number, string]>([
  ["a small pad's last two of four", unmapped("Mini Stick", "1209:0008", 10, 4), 2, "left"],
  ["an Android pad's last two of eleven", unmapped("8BitDo Pad", "2dc8:0003", 12, 11), 9, "left"],
  ["not a dual encoder's second stick", ENCODERS.xinMo, 2, ""],
])("a hat is %s axes", (_, pad, axis, expected) => {
  const panel = new TestPanel({}, [pad]);
  panel.axis(axis, -1);
  expect(panel.held()).toBe(expected);
});

test("a station whose Start is bound keeps its coin on button 8, where its config leaves it unsaid", () => {
  const settings = { controls: { stations: [{ start: "button 7" }] } };
  expect(jobs(unmapped("8BitDo Board", "2dc8:0001", 12, 2), settings)).toBe("AB.XX.XS$...");
});

test("on an XInput stick of any make that the host reads, Back is the coin and Start starts", () => {
  const panel = new TestPanel({ controls: { pads: [{ wired: "/dev/input/js0" }] } }, []);
  const coins = [];
  const pad = new WiredPad(0, "Fighting Board (Vendor: 0c12 Product: 0ef8)", panel.config, coins);
  const hear = (records) => {
    for (const levels of pad.hear(records, 0)) receiveWired(panel.controls, levels, panel.now);
  };
  const rest = (kind, length) =>
    Array.from({ length }, (_, number) => ({ time: 0, kind, number, value: 0, initial: true }));
  hear([...rest("button", 11), ...rest("axis", 8)]);
  const seen = [6, 7, 8].map((number) => {
    hear([{ time: 100 * number, kind: "button", number, value: 1, initial: false }]);
    const held = panel.held();
    hear([{ time: 100 * number + 50, kind: "button", number, value: 0, initial: false }]);
    pad.wait(50);
    return [held, coins.splice(0).length];
  });
  expect(seen).toEqual([
    ["", 1],
    ["start", 0],
    ["", 0],
  ]);
});

describe("what is listed as a joystick and is none", () => {
  const CHIP = model("ASRock LED Controller", "26ce:01a2", false, 12, Array(10).fill(0));

  /** The station that each pad's Start works, or 0. */
  function stations(panel: TestPanel): number[] {
    return panel.pads.map((_, pad) => {
      panel.button(9, true, pad);
      const station = panel.settled().indexOf("start") + 1;
      panel.button(9, false, pad);
      return station;
    });
  }

  test.each([
    CHIP,
    unmapped("Keychron K2 System Control", "3434:0220", 14, 7),
    unmapped("Gaming Keyboard", "1209:0009", 12, 2),
    model("Widget", "1209:000a", false, 12, Array(10).fill(-1)),
  ])("$id takes no station", (device) => {
    const panel = new TestPanel({}, [device, zeroDelay, zeroDelay]);
    expect(panel.settled()).toEqual(["", "", "", ""]);
    expect(stations(panel)).toEqual([0, 1, 2]);
  });

  test("an encoder with lit buttons is a joystick", () => {
    expect(stations(new TestPanel({}, [unmapped("LED Arcade Encoder", "1209:000b", 12, 2)]))).toEqual([1]);
  });

  test("the config can name one as a pad all the same", () => {
    expect(stations(new TestPanel({ controls: { pads: [{ usb: "26ce:01a2" }] } }, [CHIP, zeroDelay]))).toEqual([1, 2]);
  });

  test("a config that numbers its pads around one still works", () => {
    const settings = { controls: { stations: [{ pad: 2 }, { pad: 3 }] } };
    expect(stations(new TestPanel(settings, [CHIP, zeroDelay, zeroDelay]))).toEqual([0, 1, 2]);
  });

  test("two encoders keep their order when the second is touched, and shown, first", () => {
    const panel = new TestPanel({}, [CHIP]);
    panel.plug(2, xinput);
    panel.pulses(0, [40, 40], 2);
    panel.plug(1, zeroDelay);
    expect(stations(panel)).toEqual([0, 1, 2]);
  });
});
