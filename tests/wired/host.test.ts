import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createCabinet, stepCabinet } from "../../src/cabinet/cabinet.ts";
import { createControls, receiveWired, sampleControls, takeTick } from "../../src/controls/controls.ts";
import { Panel } from "../../src/controls/panel.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { PAD } from "../support/pads.ts";
import { HAS_FIFOS, Joystick } from "./joystick.ts";

const PATIENCE = { timeout: 30_000, interval: 10 };

/** A page in Node: the real link, input layer and cabinet, stepped only while a test waits on it. */
async function openPage(host: TestHost) {
  const link = await host.link();
  const controls = createControls(link.welcome.config);
  const cabinet = createCabinet(link.welcome, link.run, 1, { now: 0, hour: 12 });
  link.onWired((news) => receiveWired(controls, news, performance.now()));
  function step(): void {
    sampleControls(controls, [], performance.now());
    const { stations, signals } = takeTick(controls);
    stepCabinet(cabinet, { stations, cpu: [], signals: [...signals, ...link.signals.splice(0)] });
    link.send(cabinet.entries, cabinet.requests);
  }
  const until = (isSo: () => boolean): Promise<boolean> =>
    vi.waitUntil(() => {
      step();
      return isSo();
    }, PATIENCE);
  return { link, cabinet, until, held: () => controls.taken.stations, credits: () => cabinet.till.wallets[0]!.credits };
}

test.skipIf(!HAS_FIFOS)(
  "through the real host, wired twins play, and their coins outlast the page and the host",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "stackade-wired-"));
    const [one, two] = [new Joystick(join(folder, "1-joystick")), new Joystick(join(folder, "2-joystick"))];
    const host = await startHost({ config: { controls: { pads: [{ wired: one.path }, { wired: two.path }] } } });
    onTestFinished(async () => {
      await host.stop();
      for (const joystick of [one, two]) joystick.unplug();
      rmSync(folder, { recursive: true });
    });
    const untilOwed = (coins: number): Promise<void> =>
      vi.waitFor(
        () => expect(JSON.parse(readFileSync(join(host.data, "wired-coins.json"), "utf8"))).toHaveLength(coins),
        PATIENCE,
      );

    // With no page at all, and then a power cut.
    two.plug();
    one.plug();
    one.pulses(PAD.coin, [50, 50, 50]);
    await untilOwed(2);
    await host.restart();

    // A page that is told of them, and dies before it can write them down.
    const doomed = await host.link();
    await vi.waitUntil(() => doomed.signals.filter(({ type }) => type === "coin").length === 2, PATIENCE);
    doomed.close();

    const page = await openPage(host);
    await page.until(() => page.credits() === 2);
    two.pulses(PAD.coin, [50]);
    one.axis(0, -1);
    two.axis(0, 1);
    await page.until(() => page.credits() === 3 && page.held()[0] === Panel.left && page.held()[1] === Panel.right);
    await untilOwed(0);

    await host.kill();
    await page.until(() => page.held().every((mask) => mask === 0));
    await host.restart();
    await page.until(() => page.cabinet.health.linkDownSince === null);
    page.link.send(
      [],
      [{ type: "save-settings", changes: [{ path: ["controls", "coinSlots"], value: ["button 3"] }] }],
    );
    await page.until(() => page.cabinet.config.controls.coinSlots.length === 1);
    one.pulses(PAD.coin, [50]);
    one.pulses(3, [50]);
    await page.until(() => page.credits() === 4 && page.link.unconfirmed() === 0);
    expect(await host.audit()).toMatchObject({ credits: 4, lifetime: { coins: 4 } });
  },
);
