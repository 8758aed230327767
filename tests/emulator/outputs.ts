import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DATA_FOLDER } from "../../kiosk/install/places.ts";
import { BOOT_MS, metric, readBooks, until } from "./operator.ts";
import type { Pc } from "./pc.ts";
import { addSection, removeSection } from "./settings.ts";

// The three LEDs of a USB keyboard stand for a Start lamp, the coin meter and the lock-out, as an I-PAC's would.

const KEYBOARD = { driver: "usb-kbd", id: "keyboard", port: "5" };
/** QEMU's keyboard, by its vendor and product. */
const MAKE = "0627-0001";
/** The kernel's numbers for them. */
const LEDS = { numlock: 0, capslock: 1, scrolllock: 2 } as const;
const [LOCK_OUT, LAMP, METER] = ["numlock", "capslock", "scrolllock"] as const;
const [EVENT_BYTES, LED_EVENT] = [24, 17];

const fileOf = (led: keyof typeof LEDS): string => `/sys/class/leds/input*::${led}/brightness`;
const EVENTS = `/dev/input/$(basename $(dirname ${fileOf(METER)})/device/event*)`;

async function plugIn(pc: Pc): Promise<void> {
  await pc.monitor("device_add", KEYBOARD);
  await until("udev to give the cabinet the LEDs", async () => {
    const modes = await pc.shell(`stat -c '%G %a' ${[LOCK_OUT, LAMP, METER].map(fileOf).join(" ")} 2>&1; true`);
    return modes === Array(3).fill("stackade 664").join("\n");
  });
  // The kernel reports each edge of a keyboard's LEDs, which is a witness apart from the host.
  await pc.shell(`setsid cat ${EVENTS} >/run/led-events 2>/dev/null &`);
}

async function timesLit(pc: Pc, led: keyof typeof LEDS): Promise<number> {
  // The kernel holds its reports back until an event of all zeroes ends the batch.
  const read = `head -c ${EVENT_BYTES} /dev/zero >${EVENTS}; sleep 0.3; base64 -w0 /run/led-events`;
  const bytes = Buffer.from(await pc.shell(read), "base64");
  let count = 0;
  for (let at = 0; at + EVENT_BYTES <= bytes.length; at += EVENT_BYTES) {
    const [type, code, value] = [bytes.readUInt16LE(at + 16), bytes.readUInt16LE(at + 18), bytes.readInt32LE(at + 20)];
    count += Number(type === LED_EVENT && code === LEDS[led] && value === 1);
  }
  return count;
}

const dropCoin = (pc: Pc): Promise<void> => pc.panel.press("coin", 600).then(() => sleep(2000));

/** Kills the host and the driver of its outputs together, as the watchdog does, while the meter's coil is on. */
async function killInPulse(pc: Pc): Promise<void> {
  const watch = `while read lit < ${fileOf(METER)}; [ $lit = 0 ]; do sleep 0.05; done
    echo 1 > /sys/fs/cgroup/system.slice/stackade.service/cgroup.kill; systemctl stop stackade; touch /run/killed`;
  await pc.shell(`setsid bash -c '${watch}' >/dev/null 2>&1 &`);
  await until("a kill in a pulse", async () => {
    await dropCoin(pc);
    await sleep(10_000);
    return pc.shell("systemctl is-active stackade | grep -vx active; true");
  });
  await until("the unit to stop", () => pc.shell("ls /run/killed 2>/dev/null; true"));
}

/** It needs wired input and a credit, and leaves the cabinet stopped, with no outputs set. */
export async function outputs(pc: Pc): Promise<void> {
  const names = { lamp1: `${MAKE}:${LAMP}`, meter: `${MAKE}:${METER}`, lockOut: `${MAKE}:${LOCK_OUT}` };
  const isLit = async (led: keyof typeof LEDS): Promise<boolean> => (await pc.shell(`cat ${fileOf(led)}`)) === "1";
  const meterRecord = async (): Promise<{ coins: number; owed: number; pulse: unknown }> =>
    JSON.parse(await pc.shell(`cat ${DATA_FOLDER}/meter.json`));
  await pc.shell("systemctl stop stackade");
  await addSection(pc, "outputs", { ...names, meterPulseMs: 500 });
  await plugIn(pc);
  await pc.shell("systemctl start stackade");
  await until("the lock-out to take coins", () => isLit(LOCK_OUT), BOOT_MS);
  const before = await metric(pc, "coins_total");
  assert.equal(await timesLit(pc, METER), 0, "The meter was given old coins.");
  await dropCoin(pc);
  await until("a pulse of the meter", async () => (await timesLit(pc, METER)) === 1);
  await until("the Start lamp to blink", async () => (await timesLit(pc, LAMP)) > 2);

  // Its LEDs come back under another number.
  await until("the pulse to end", async () => (await meterRecord()).pulse === null);
  await pc.monitor("device_del", { id: KEYBOARD.id });
  await until("the LEDs to go", () => pc.shell(`ls ${fileOf(METER)} >/dev/null 2>&1 || echo gone`));
  await dropCoin(pc);
  await until("a pulse to be owed", async () => (await meterRecord()).owed === 1);
  await plugIn(pc);
  await until("that pulse", async () => {
    const { owed, pulse } = await meterRecord();
    return owed === 0 && pulse === null && isLit(LOCK_OUT);
  });

  const [pulses, coins] = [await timesLit(pc, METER), await metric(pc, "coins_total")];
  await killInPulse(pc);
  for (const led of [LOCK_OUT, LAMP, METER]) assert.equal(await isLit(led), false, `${led} was left on.`);
  const [record, booked] = [await meterRecord(), (await readBooks(pc)).lifetime.coins];
  assert.deepEqual([record.coins + record.owed, record.pulse], [booked - before, null]);
  assert.equal((await timesLit(pc, METER)) - pulses + record.owed, booked - coins, "The meter and the books differ.");
  await pc.monitor("device_del", { id: KEYBOARD.id });
  await removeSection(pc);
}
