import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { checkOutputs } from "../../kiosk/doctor/outputs.ts";
import { Driver } from "../../kiosk/outputs/driver.ts";
import { findLeds, lastingName, ledNamed } from "../../kiosk/outputs/leds.ts";
import { MameServer } from "../../kiosk/outputs/mame-server.ts";
import { readWiring } from "../../kiosk/outputs/wiring-note.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { temporaryFolder } from "../books/rig.ts";
import { eventually } from "../host/rig.ts";
import { Board, keyboard, listenTo, takePort } from "./board.ts";

const settings = (outputs) => makeConfig({ outputs }).outputs;
const onLinux = test.skipIf(process.platform === "win32");

async function startDriver(board, outputs, data = temporaryFolder()) {
  const driver = new Driver(data, () => {}, board.root);
  onTestFinished(() => driver.stop());
  await driver.configure(settings(outputs));
  return driver;
}

async function freePort() {
  const { port, free } = await takePort();
  await free();
  return port;
}

onLinux("an LED's name lasts through a reboot, tells twins apart, and is never a guess", async () => {
  const board = new Board(temporaryFolder(), "gpio17");
  board.add("input3::capslock", keyboard(1));
  board.add("0003:054C:05C4.0007:red", { uevent: "HID_ID=0003:0000054C:000005C4\nHID_NAME=Pad" });
  const names = async () => (await findLeds([], board.root)).map((led, _, all) => lastingName(led, all));
  const resolve = async (name) => {
    const led = ledNamed(name, await findLeds([], board.root));
    return led.systemName ?? led;
  };
  expect(await names()).toEqual(["054c-05c4:red", "gpio17", "d209-0420:capslock"]);
  expect(await resolve("input12::capslock")).toBe("input3::capslock");
  board.add("input4::capslock", keyboard(2));
  const [first, second] = (await names()).slice(2);
  expect([await resolve(first), await resolve(second)]).toEqual(["input3::capslock", "input4::capslock"]);
  expect([await resolve("d209-0420:capslock"), await resolve("input12::capslock")]).toEqual(["twins", "twins"]);
  board.unplug("input3::capslock");
  expect(await Promise.all([first, "..", ".", ""].map(resolve))).toEqual(Array(4).fill("missing"));
});

test.each([
  [{ meter: "../../../etc/passwd" }, "not a path"],
  [{ meter: "gpio17", lamp2: "gpio17" }, "must not be the same LED as lamp2"],
])("%j is refused", (outputs, cause) => {
  expect(() => settings(outputs)).toThrow(cause);
});

test("an LED is taken from its trigger, lit at its full brightness, and put right if another program changes it", async () => {
  const board = new Board(temporaryFolder());
  board.add("inhibit", { most: 255, trigger: "none [heartbeat]", lit: true });
  const driver = await startDriver(board, { lockOut: "inhibit", lockOutLit: "refuses" });
  await eventually(() => expect(board.values("inhibit")).toEqual([255, 0, 255]));
  appendFileSync(join(board.root, "inhibit/brightness"), "0\n");
  await driver.look();
  await eventually(() => expect(board.isLit("inhibit")).toBe(true));
  await driver.set({ lamps: 0, acceptsCoins: true });
  expect(board.isLit("inhibit")).toBe(false);
  await driver.stop();
  expect(board.isLit("inhibit")).toBe(true);
});

test("a change of settings leaves the other outputs alone, and an LED that has lost its job off", async () => {
  const board = new Board(temporaryFolder(), "a", "b", "c", "meter");
  const driver = await startDriver(board, { lamp1: "a", lockOut: "b", meter: "meter" });
  await driver.set({ lamps: 1, acceptsCoins: true });
  driver.meter.hear(5);
  driver.flash("meter");
  const before = board.values("b");
  await driver.configure(settings({ lamp1: "c", lockOut: "b" }));
  await eventually(() => expect(board.isLit("c")).toBe(true));
  expect([board.isLit("a"), board.values("b"), board.pulses("meter")]).toEqual([false, before, 0]);
  await driver.configure(settings({ meter: "meter" }));
  driver.meter.hear(50);
  expect(driver.meter.counts.owed).toBe(0);
});

test("an LED that was being tried as the driver was killed is put out by the next", async () => {
  const [board, data] = [new Board(temporaryFolder(), "a"), temporaryFolder()];
  (await startDriver(board, {}, data)).flash("a");
  const wiring = await eventually(() => readWiring(data) ?? expect.unreachable());
  const other = new Board(temporaryFolder());
  other.add("a", { lit: true });
  await new Driver(temporaryFolder(), () => {}, other.root).configure(wiring);
  await eventually(() => expect(other.isLit("a")).toBe(false));
});

test("a meter on MAME's output alone waits for a listener", async () => {
  const mamePort = await freePort();
  const outputs = { meter: "mame", mame: true, mamePort, meterPulseMs: 20, meterGapMs: 20 };
  const driver = await startDriver(new Board(temporaryFolder()), outputs);
  for (const booked of [0, 2]) driver.meter.hear(booked);
  expect(driver.status).toMatchObject({ troubles: { meter: "no-listener" }, meter: { owed: 2 } });
  const listener = listenTo(mamePort);
  await eventually(async () => {
    await driver.look();
    expect(listener.heard).toContain("coin_meter = 1\rcoin_meter = 0\r".repeat(2));
  });
});

test("MAME's output has MAME's bytes, and drops a listener that stalls or floods it", async () => {
  const server = new MameServer(await freePort());
  onTestFinished(() => server.close());
  const [stalled, chatty] = [listenTo(server.port), listenTo(server.port)];
  stalled.socket.pause();
  await eventually(() => expect(server.listeners).toBe(2));
  await eventually(() => {
    chatty.socket.write("mame_message = 0,1\r".repeat(10_000));
    expect(server.listeners).toBe(1);
  });
  const name = "x".repeat(100_000);
  for (let edge = 0; edge < 400; edge++) server.set(name, edge % 2 === 0);
  await eventually(() => expect(server.listeners).toBe(0));
  stalled.socket.destroy();

  const fresh = new MameServer(await freePort());
  const listener = listenTo(fresh.port);
  await eventually(() => expect(fresh.listeners).toBe(1));
  for (const lit of [true, true, false]) fresh.set("led0", lit);
  fresh.close();
  await listener.ended;
  // As MAME 0.251 sent them, but for the game's name.
  expect(listener.heard).toBe("mame_start = stackade\rled0 = 1\rled0 = 0\rmame_stop = 1\r");
});

onLinux("the doctor says what is wrong with each output", async () => {
  const board = new Board(temporaryFolder(), "gpio17", "barred");
  board.add("input3::capslock", keyboard(1));
  rmSync(join(board.root, "barred/brightness"));
  const data = join(temporaryFolder(), "data");
  mkdirSync(data);
  const { port, free } = await takePort();
  onTestFinished(() => void free());
  const check = async (outputs) =>
    Object.values(await checkOutputs(settings(outputs), data, false, board.root)).join(" | ");
  expect(await check({})).toMatch(/^ok \| None set/);
  expect(await check({ meter: "gpio17", lamp1: "d209-0420:capslock" })).toMatch(
    /^ok \| Start lamp 1: input3::capslock/,
  );
  expect(await check({ lockOut: "gpio18" })).toMatch(/^failure \| The lock-out: gpio18 is not there.*gpio17/);
  expect(await check({ lamp2: "barred" })).toMatch(/^warning .*may not be used.*udev/);
  expect(await check({ lamp1: "input3::capslock" })).toMatch(/^warning .*changes between boots/);
  expect(await check({ meter: "mame" })).toMatch(/^warning .*which is off/);
  expect(await check({ mame: true, mamePort: port })).toMatch(/^warning .*in use by another program/);
});

onLinux("a lamp that names the meter's LED in another way does not get it", async () => {
  const board = new Board(temporaryFolder());
  board.add("input3::capslock", keyboard(1));
  const driver = await startDriver(board, { lamp1: "input3::capslock", meter: "d209-0420:capslock" });
  await driver.set({ lamps: 1, acceptsCoins: true });
  expect([board.pulses("input3::capslock"), driver.status.troubles]).toEqual([0, { lamp1: "missing" }]);
});

onLinux("a meter on a keyboard that has just been found waits until the compositor has had it", async () => {
  const board = new Board(temporaryFolder());
  board.add("input3::capslock", keyboard(1));
  const { meter } = await startDriver(board, { meter: "d209-0420:capslock", meterPulseMs: 20, meterGapMs: 20 });
  for (const booked of [0, 1]) meter.hear(booked);
  await sleep(200);
  expect([board.pulses("input3::capslock"), meter.counts.owed]).toEqual([0, 1]);
});

onLinux("a lamp never blinks the meter's LED, even under another of its names", async () => {
  const board = new Board(temporaryFolder());
  board.add("input3::capslock", keyboard(1));
  const driver = await startDriver(board, { meter: "d209-0420:capslock", lamp1: "input3::capslock" });
  await driver.look();
  await driver.set({ lamps: 1, acceptsCoins: false });
  expect([board.isLit("input3::capslock"), driver.status.troubles]).toEqual([false, { lamp1: "missing" }]);
});
