import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { BadInput } from "../../kiosk/bad-input.ts";
import { readRecords } from "../../kiosk/wired/device.ts";
import { openOwedCoins } from "../../kiosk/wired/owed-coins.ts";
import { Port } from "../../kiosk/wired/port.ts";
import { WiredPad } from "../../kiosk/wired/wired-pad.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { receiveWired } from "../../src/controls/controls.ts";
import type { CoinSignal } from "../../src/protocol/wired.ts";
import { type Settings, TestPanel } from "../controls/test-panel.ts";
import { ENCODERS, PAD } from "../support/pads.ts";
import { HAS_FIFOS, Joystick, record } from "./joystick.ts";

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "stackade-wired-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Pad 1 as a FIFO, read by a port that feeds the page's input layer. */
function wire(settings: Settings = {}) {
  const joystick = new Joystick(join(temporaryFolder(), "usb-1-joystick"));
  const panel = new TestPanel({ ...settings, controls: { pads: [{ wired: joystick.path }] } }, []);
  const signals: CoinSignal[] = [];
  const troubles: string[] = [];
  const port = new Port(0, joystick.path, panel.config, {
    signals,
    news: (news) => receiveWired(panel.controls, news, panel.now),
    trouble: (detail) => troubles.push(detail),
  });
  onTestFinished(() => {
    port.close();
    joystick.unplug();
  });
  const wait = (ms: number): void => {
    for (let waited = 0; waited < ms; waited += 4) {
      port.poll(panel.now);
      panel.wait(4);
    }
  };
  const types = (): string[] => {
    wait(40);
    return signals.map(({ type }) => type);
  };
  return { joystick, panel, signals, troubles, wait, types };
}

describe.skipIf(!HAS_FIFOS)("a FIFO in place of a joystick device", () => {
  test("plays its station, and unplugged leaves nothing held until it is back", () => {
    const { joystick, panel, wait } = wire();
    for (const direction of ["left", "right"]) {
      joystick.plug();
      joystick.axis(0, direction === "left" ? -1 : 1);
      wait(8);
      expect(panel.held()).toBe(direction);
      joystick.unplug();
      wait(8);
      expect(panel.held()).toBe("");
    }
    expect(panel.seen("stick").map(({ connected }) => connected)).toEqual([true, false, true, false]);
  });

  test("taps that arrive in one bunch keep their own timing: two stay two, and bounce is not a third", () => {
    const { joystick, panel, wait } = wire();
    joystick.plug();
    joystick.pulses(PAD.hold, [2, 2, 30, 3, 2, 40, 5]);
    wait(24);
    expect(panel.ticks(6)).toEqual(["hold", "", "hold", "", "", ""]);
  });

  test("an overflow of the kernel's queue is a fault, once, and being plugged in again is not", () => {
    const { joystick, troubles, wait } = wire();
    joystick.plug();
    wait(8);
    joystick.unplug();
    wait(8);
    joystick.plug();
    wait(8);
    expect(troubles).toEqual([]);
    joystick.tellState();
    joystick.tellState();
    wait(8);
    expect(troubles).toEqual([expect.stringContaining("queue overflowed")]);
  });

  test("fifty pulses of 10 ms, 10 ms apart, count on a slot set for them, across the wrap of the clock", () => {
    const { joystick, signals, wait } = wire({ coins: { slots: [{ minPulseMs: 5, minGapMs: 5 }] } });
    joystick.plug();
    joystick.pulses(PAD.coin, Array(99).fill(10));
    wait(40);
    expect(signals).toEqual(Array(50).fill({ type: "coin", slot: 0, widthMs: 10 }));
  });

  test("a 2 ms blip is noise, a bouncing coin is one, and a stuck switch is a jam", () => {
    const { joystick, wait, types } = wire();
    joystick.plug();
    joystick.pulses(PAD.coin, [2, 100, 1, 1, 50, 9, 1, 100]);
    wait(1100);
    expect(types()).toEqual(["coin-noise", "coin", "coin", "coin-jam"]);
  });

  test("a switch that was stuck before the host started pays nothing", () => {
    const { joystick, wait, types } = wire();
    joystick.plug([PAD.coin]);
    wait(1100);
    expect(types()).toEqual(["coin-jam"]);
  });

  test("a record may come in pieces", () => {
    const { joystick, panel, wait } = wire();
    joystick.plug();
    for (const byte of record(joystick.time, 1, 1, PAD.start)) {
      joystick.write(Buffer.from([byte]));
      wait(4);
    }
    expect(panel.held()).toBe("start");
  });

  test("a path that vanishes is reported once, and read again when it is back", () => {
    const { joystick, panel, troubles, wait } = wire();
    joystick.plug([PAD.start]);
    wait(8);
    rmSync(joystick.path);
    wait(2000);
    expect([panel.held(), ...troubles]).toEqual([
      "",
      `Pad 1: ${joystick.path} cannot be read: nothing is plugged in there.`,
    ]);
    const again = new Joystick(joystick.path);
    again.plug([PAD.hold]);
    wait(600);
    expect(panel.held()).toBe("hold");
    again.unplug();
  });

  test("what is not a joystick is refused, with the reason", () => {
    const { joystick, troubles, wait } = wire();
    joystick.plug();
    joystick.write(Buffer.from("not a joystick"));
    wait(8);
    rmSync(joystick.path);
    writeFileSync(joystick.path, "");
    wait(2000);
    expect(troubles).toEqual([expect.stringMatching(/not a joystick record/), expect.stringMatching(/no "-event"/)]);
  });

  test("a coin that the browser sees as well is counted by the host alone", () => {
    const { joystick, panel, types } = wire();
    joystick.plug();
    panel.plug(0);
    joystick.pulses(PAD.coin, [48]);
    panel.pulses(PAD.coin, [48]);
    expect(types()).toEqual(["coin"]);
    expect(panel.coinSlots()).toEqual([]);
  });
});

test("the browser's view of a wired make is ignored, and a pad of another make plays and pays beside it", () => {
  const { zeroDelay, xinput } = ENCODERS;
  const panel = new TestPanel({ controls: { pads: [{ wired: "/by-path/1-joystick" }] } }, [zeroDelay, xinput]);
  receiveWired(panel.controls, { type: "wired-levels", pad: 0, id: zeroDelay.id, at: 0, buttons: [], axes: [1, 0] }, 0);
  panel.axis(0, 1, 0);
  panel.axis(0, -1, 1);
  expect(panel.settled()).toEqual(["right", "left", "", ""]);
  for (const pad of [0, 1]) panel.pulses(PAD.coin, [48, 100], pad);
  expect(panel.coinSlots()).toEqual([1]);
});

test("a wired XInput board has coin and Start where the kernel puts them", () => {
  const signals: CoinSignal[] = [];
  const panel = new TestPanel({ controls: { pads: [{ wired: "/by-path/1-joystick" }] } }, []);
  const pad = new WiredPad(0, ENCODERS.xinput.id, panel.config, signals);
  const { records } = readRecords(Buffer.concat([record(0, 1, 1, 6), record(50, 0, 1, 6), record(90, 1, 1, 7)]));
  for (const levels of pad.hear(records, 0)) receiveWired(panel.controls, levels, panel.now);
  expect([panel.held(), signals]).toEqual(["start", [{ type: "coin", slot: 0, widthMs: 50 }]]);
});

test("a damaged list of owed coins is set aside, and the operator is told", () => {
  const folder = temporaryFolder();
  const troubles: string[] = [];
  writeFileSync(join(folder, "wired-coins.json"), '[{"type":"co');
  expect(openOwedCoins(folder, (detail) => troubles.push(detail)).coins).toEqual([]);
  expect(troubles).toHaveLength(1);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/damaged/)]);
});

test("owed coins wait in memory when the disk will not have them", () => {
  const troubles: string[] = [];
  const owed = openOwedCoins(join(temporaryFolder(), "missing"), (detail) => troubles.push(detail));
  for (const id of ["a", "b"]) owed.add([{ type: "coin", slot: 0, widthMs: 50, id }]);
  expect([owed.coins.length, troubles.length]).toEqual([2, 1]);
});

test("any bytes are records or a clear refusal", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
    let read: ReturnType<typeof readRecords>;
    try {
      read = readRecords(Buffer.from(bytes));
    } catch (error) {
      expect(error).toBeInstanceOf(BadInput);
      return;
    }
    expect(read.records.length * 8 + read.rest.length).toBe(bytes.length);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

test("any records give levels within their limits, and no more coins than closures", () => {
  const number = fc.oneof(fc.constant(PAD.coin), fc.nat(255));
  const time = fc.oneof(fc.nat(200), fc.nat(2 ** 32 - 1));
  const button = fc.tuple(time, fc.nat(1), fc.constantFrom(1, 0x81), number);
  const axis = fc.tuple(time, fc.integer({ min: -32768, max: 32767 }), fc.constantFrom(2, 0x82), number);
  const config = makeConfig();
  const property = fc.property(fc.array(fc.oneof(button, axis), { maxLength: 60, size: "max" }), (fields) => {
    const signals: CoinSignal[] = [];
    const pad = new WiredPad(0, "Fuzz", config, signals);
    const { records } = readRecords(Buffer.concat(fields.map((each) => record(...each))));
    const levels = pad.hear(records, 0);
    pad.wait(2000);
    const closures = records.filter(({ kind, number, value }) => kind === "button" && number === PAD.coin && value);
    expect(signals.filter(({ type }) => type === "coin").length).toBeLessThanOrEqual(closures.length);
    expect(levels.filter(({ buttons, axes }) => buttons.length > 64 || axes.length > 16)).toEqual([]);
    expect(levels.flatMap(({ axes }) => axes).filter((value) => !(Math.abs(value) <= 1))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("with a wired pad's make in the config, other pads pay even while it is unplugged", () => {
  const pads = [{ wired: "/by-path/1-joystick", usb: "0079:0006" }];
  const panel = new TestPanel({ controls: { pads } }, [ENCODERS.zeroDelay, ENCODERS.xinput]);
  for (const pad of [0, 1]) panel.pulses(PAD.coin, [48, 100], pad);
  expect(panel.coinSlots()).toEqual([1]);
});
