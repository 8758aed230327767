import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { isScreenBlank } from "../../kiosk/browser/capture.ts";
import { createLiveness } from "../../kiosk/browser/liveness.ts";
import { writeTime } from "../../src/config/week.ts";
import { latest, openViewer } from "../board/rig.ts";
import { PAD } from "../support/pads.ts";
import { test } from "./cabinet.ts";

/** The local time so many hours from now. */
function inHours(hours: number): string {
  const time = new Date(Date.now() + hours * 3_600_000);
  return writeTime(time.getHours() * 60 + time.getMinutes());
}

/** What the host's own check makes of a screenshot, which a stand-in for grim hands it. */
async function looksBlank({ width, height, data }: PNG): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "stackade-grim-"));
  const pixels = data.filter((_, index) => index % 4 !== 3);
  writeFileSync(join(folder, "screen"), Buffer.concat([Buffer.from(`P6\n${width} ${height}\n255\n`), pixels]));
  writeFileSync(join(folder, "grim"), `#!/bin/sh\ncat "${folder}/screen"\n`, { mode: 0o755 });
  const env = { PATH: `${folder}:${process.env.PATH}` };
  return isScreenBlank(env, AbortSignal.timeout(30_000)).finally(() => rmSync(folder, { recursive: true }));
}

test("a cabinet that starts while shut passes for alive, and an edit opens it with a happy hour", async ({ open }) => {
  test.skip(process.platform === "win32", "The stand-in for grim is a shell script.");
  const coins = { currency: "$", perCredit: 100, slots: [{ value: 50 }] };
  const cabinet = await open({ config: { coins, hours: { open: [{ from: inHours(3), until: inHours(4) }] } } });
  const { page, host } = cabinet;
  const limits = { patience: 1, capturePatience: 1, lastStartSeconds: 0, framesMayStop: false, hasCompositor: true };
  const liveness = createLiveness(limits);
  const beats = [];
  page.on("websocket", (socket) =>
    socket.on(
      "framesent",
      ({ payload }) => String(payload).includes('"heartbeat"') && beats.push(JSON.parse(String(payload))),
    ),
  );
  await cabinet.load();
  await cabinet.until(({ text }) => text.includes("CLOSED"));
  // Longer than the host waits for a frame.
  for (let second = 0; second < 8; second++) {
    beats.length = 0;
    await cabinet.run(1000);
    await expect.poll(() => beats.length).toBeGreaterThan(0);
    liveness.heartbeat(beats.at(-1));
    liveness.compositorAnswered();
    if (liveness.needsLook) liveness.looked(await looksBlank(PNG.sync.read(await page.screenshot())));
    expect(liveness.second()).toBeNull();
  }
  expect(liveness.hasShown).toBe(true);
  const viewer = await openViewer(host.url);
  await expect.poll(() => latest(viewer, "settings")?.settings.isAsleep).toBe(true);

  // At its faintest, as it moves on.
  await cabinet.run((1000 * (1200 - ((await cabinet.inspect()).tick % 1200))) / 60);
  const faintest = PNG.sync.read(await page.screenshot());
  const lights = faintest.data.filter((_, index) => index % 4 !== 3);
  expect([await looksBlank(faintest), lights.every((light) => light < 64)]).toEqual([false, true]);
  faintest.data.fill(0);
  expect(await looksBlank(faintest)).toBe(true);

  await cabinet.press(0, "coin");
  const untilShown = (words) =>
    expect
      .poll(async () => (await cabinet.run(500).then(cabinet.inspect)).text.join("|"), {
        intervals: [20],
        timeout: 60_000,
      })
      .toContain(words);
  host.editConfig({ hours: { specials: [{ from: inHours(-1), until: inHours(2), perCredit: "$0.50" }] } });
  await untilShown("HAPPY HOUR UNTIL");
  await untilShown("$0.50 = 1 CREDIT");

  await cabinet.press(0, "start start start");
  await cabinet.untilScreen("play");
  await expect.poll(() => latest(viewer, "settings")?.settings.isAsleep).toBe(false);
  viewer.close();
  host.editConfig({ cabinet: { stations: 1 } });
  await expect.poll(() => host.output().split("has changed").length).toBe(3);
  await cabinet.run(1000);
  expect((await cabinet.inspect()).stations).toMatchObject([{ screen: "play" }, { screen: "attract" }]);
  await cabinet.pads[0].tap(PAD.start, 2200);
  await cabinet.until(({ stations }) => stations.length === 1);
  await expect
    .poll(async () => (await host.audit()).lifetime)
    .toMatchObject({ cash: 50, bought: 1, spent: 1, refunded: 0 });
});
