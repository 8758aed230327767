import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { coin } from "../books/entries.ts";
import { temporaryFolder } from "../books/rig.ts";
import { createRig } from "../cabinet/rig.ts";
import { choose, goTo, openMenu, shown } from "../cabinet/service.ts";
import { commit, eventually, hostForTest } from "../host/rig.ts";
import { CLI } from "../support/host.ts";
import { Board, keyboard, listenTo, takePort } from "./board.ts";

const KILLS = Number(process.env.STACKADE_KILLS ?? 3);
const DRIVER = join(CLI, "../outputs/driver-process.js");

/** A real cabinet on a link, which runs until `hang` is called. */
async function openPage(host) {
  const link = await host.link();
  const onTick = (cabinet) => link.send(cabinet.entries, cabinet.requests);
  const rig = createRig({}, { welcome: link.welcome, run: link.run, onTick });
  const timer = setInterval(() => rig.signal(...link.signals.splice(0)).step(5), 50);
  onTestFinished(() => clearInterval(timer));
  return { link, rig, hang: () => clearInterval(timer) };
}

function driverOf(host): number | undefined {
  const { pid } = host.process;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  const driver = children.find((child) => readFileSync(`/proc/${child}/cmdline`, "utf8").includes("driver-process"));
  return driver === undefined ? undefined : Number(driver);
}

describe.skipIf(process.platform !== "linux")("through the real host", () => {
  test("an operator sets the outputs from the panel, and they follow the trade", async () => {
    const board = new Board(temporaryFolder(), "gpio17");
    board.add("gpio27", { most: 255 });
    board.add("input3::capslock", keyboard(1));
    const { port, free } = await takePort();
    const config = { outputs: { mamePort: port, meterPulseMs: 20, meterGapMs: 20 } };
    const host = await hostForTest({ config, env: { STACKADE_LEDS: board.root } });
    const { rig, hang } = await openPage(host);
    rig.coin(3);
    expect(driverOf(host)).toBeUndefined();

    const { outputs } = choose(openMenu(rig), "LAMPS AND COILS").cabinet;
    await eventually(() => expect(outputs.leds).toHaveLength(3));
    choose(rig, "COIN METER", "GPIO17");
    await eventually(() => expect(board.values("gpio17").slice(-2)).toEqual([1, 0]));
    choose(rig, "YES, USE THIS ONE");
    choose(rig, "COIN LOCK-OUT", "GPIO27", "YES, USE THIS ONE");
    choose(rig, "START LAMP 1", "CAPSLOCK ON ULTIMARC I-PAC", "YES, USE THIS ONE");
    choose(rig, "MAME OUTPUT");
    await eventually(() => expect(outputs.status.troubles).toEqual({ mame: "port-taken" }));
    expect(readFileSync(host.configFile, "utf8")).toContain('"lamp1": "d209-0420:capslock"');
    await free();
    await eventually(() => expect(outputs.status.troubles).toEqual({}));
    const listener = listenTo(port);

    choose(rig, "OUTPUT TEST", "PULSE THE METER", "YES, PULSE THE METER");
    await eventually(() => expect(outputs.status.meter).toEqual({ coins: 0, tests: 1, owed: 0 }));
    expect(shown(goTo(rig, "TEST PULSES")).row).toBe("TEST PULSES");
    rig.signal({ type: "test-switch" }, { type: "service-credit" });

    // Unplugged, and back under another number.
    board.unplug("gpio17");
    board.unplug("input3::capslock");
    await eventually(() => expect(outputs.status.troubles).toEqual({ lamp1: "missing", meter: "missing" }));
    rig.coin(4);
    await eventually(() => expect(outputs.status.meter.owed).toBe(4));
    board.plugIn("gpio17");
    board.plugIn("input3::capslock", "input9::capslock");
    const blinks = board.pulses("input9::capslock");
    await eventually(() => expect(board.pulses("input9::capslock")).toBeGreaterThan(blinks + 1));
    await eventually(() => expect([board.pulses("gpio17"), board.values("gpio27").at(-1)]).toEqual([1 + 1 + 4, 255]));

    hang();
    await eventually(() => expect(board.isLit("gpio27")).toBe(false));
    await host.kill("SIGTERM");
    await listener.ended;
    expect(["gpio17", "gpio27", "input9::capslock"].filter((name) => board.isLit(name))).toEqual([]);
    expect(listener.heard).toMatch(/^mame_start = stackade\r.*led0 = 1\r.*led0 = 0\r.*mame_stop = 1\r$/s);
    expect(listener.heard.match(/coin_meter = 1\r/g)!.length).toBeGreaterThanOrEqual(4);
    expect((await host.audit()).faults.map(({ code }) => code)).toContain("meter-test");
  }, 120_000);

  test("the lock-out refuses when the host hangs, or is killed", async () => {
    const board = new Board(temporaryFolder(), "coil");
    const host = await hostForTest({ config: { outputs: { lockOut: "coil" } }, env: { STACKADE_LEDS: board.root } });
    await openPage(host);
    const untilAccepting = (isSo) => eventually(() => expect(board.isLit("coil")).toBe(isSo));
    await untilAccepting(true);
    host.process.kill("SIGSTOP");
    await untilAccepting(false).finally(() => host.process.kill("SIGCONT"));
    await untilAccepting(true);
    await host.kill();
    await untilAccepting(false);
  }, 120_000);

  test(`the meter and the books agree through ${KILLS} kills in a burst`, {
    timeout: 60_000 + KILLS * 20_000,
  }, async () => {
    const board = new Board(temporaryFolder(), "meter");
    const config = { outputs: { meter: "meter", meterPulseMs: 40, meterGapMs: 20 } };
    const env = { STACKADE_LEDS: board.root };
    const host = await hostForTest({ config, env });
    const link = await host.link();
    const random = createRandom(19);
    const recordOf = () => JSON.parse(readFileSync(join(host.data, "meter.json"), "utf8"));
    let [coins, leftOn] = [0, 0];
    await eventually(recordOf);
    for (let kill = 0; kill < KILLS; kill++) {
      const pulses = board.pulses("meter");
      await commit(link, ...Array(4).fill(coin()));
      coins += 4;
      await eventually(() => expect(board.pulses("meter")).toBeGreaterThan(pulses));
      const driver = await eventually(() => driverOf(host) ?? expect.unreachable());
      await sleep(nextBelow(random, 70));
      // The host, the driver, and then both, as the watchdog does.
      if (kill % 3 !== 0) process.kill(driver, "SIGKILL");
      if (kill % 3 !== 1) await host.kill();
      leftOn += Number(board.isLit("meter"));
      if (kill % 3 === 2) await promisify(execFile)(process.execPath, [DRIVER, host.data], { env });
      if (kill % 3 !== 1) {
        await eventually(() => expect(board.isLit("meter")).toBe(false));
        await host.restart();
      }
      await eventually(() => expect(recordOf()).toMatchObject({ coins, pulse: null }));
    }
    await host.kill("SIGTERM");
    const { lifetime, faults } = await host.audit();
    expect([board.pulses("meter"), board.isLit("meter"), lifetime.coins]).toEqual([coins, false, coins]);
    expect(faults.filter(({ code }) => code.startsWith("meter"))).toEqual([]);
    if (process.env.STACKADE_KILLS) console.log({ kills: KILLS, coins, leftOn });
  });
});
