import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ENCODERS } from "../support/pads.ts";
import { test } from "./cabinet.ts";
import { playUntil } from "./player.ts";

test("a paid game comes back after a reload, and again after the host is killed", async ({ open }) => {
  const cabinet = await open();
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin start start start");
  let coins = 2;
  for (const cut of [() => {}, () => cabinet.host.restart()]) {
    const { pieces } = (await cabinet.untilScreen("play")).stations[0];
    await playUntil(cabinet, 0, ({ stations }) => stations[0].pieces === pieces + 3);
    await cabinet.run(1500);
    const before = await cabinet.station();
    // Entries are committed in order, so once this coin is in the books, so is all that came before it.
    await cabinet.press(0, "coin");
    await cabinet.run(100);
    await expect.poll(async () => (await cabinet.host.audit()).lifetime.coins).toBe(++coins);
    await cut();
    await cabinet.load();
    const { stations, credits } = await cabinet.untilScreen("paused");
    expect(stations[0]).toMatchObject({ score: before.score, matrix: before.matrix, next: before.next });
    expect([before.gameTick - stations[0].gameTick < 60, credits]).toEqual([true, coins - 1]);
    await cabinet.press(0, "start");
  }
  expect((await cabinet.host.audit()).lifetime).toMatchObject({ plays: 1, refunded: 0 });
});

/** An encoder wired so that nothing is where it is expected. */
const SCRAMBLED = { up: 20, down: 21, left: 22, right: 23, ccw: 5, cw: 7, hold: 3, start: 11, coin: 17 };

test("on a first boot an operator with no keyboard binds a stick, sets a PIN and gets back in with it", async ({
  open,
}) => {
  const comment = "// The cabinet by the door.";
  const prepare = (folder) => {
    const file = join(folder, "cabinet-config.json");
    writeFileSync(file, `${comment}\n${readFileSync(file, "utf8")}`);
  };
  const cabinet = await open({
    prepare,
    args: ["--kiosk"],
    models: [ENCODERS.xinMo],
    config: { cabinet: { stations: 1 } },
  });
  const [pad] = cabinet.pads;
  const press = async (taps, ms = 24) => {
    for (const name of taps.split(" ")) await pad.tap(SCRAMBLED[name], ms);
    await cabinet.run(50);
  };
  const pin = () => press("ccw ccw ccw right ccw up right ccw");
  expect((await cabinet.untilScreen("service")).service.page).toBe("BIND PLAYER 1");
  // The browser hides a pad until its first press, which so tells the wizard nothing.
  for (const name of ["up", ...Object.keys(SCRAMBLED)]) {
    await press(name, name === "up" ? 200 : 50);
    await cabinet.run(300);
  }
  await cabinet.until(({ service }) => service.page === "NEW PIN");
  await pin();
  await pin();
  await expect.poll(() => readFileSync(cabinet.host.configFile, "utf8")).toContain('"1112"');
  expect(readFileSync(cabinet.host.configFile, "utf8")).toContain(comment);

  await cabinet.load();
  await cabinet.untilScreen("attract");
  const combination = ["ccw", "cw", "hold"].map((name) => SCRAMBLED[name]);
  for (const button of combination) await pad.press(button);
  await cabinet.untilScreen("service");
  for (const button of combination) await pad.release(button);
  await cabinet.run(100);
  await pin();
  await press("down ccw down ccw cw cw");
  await press("start start start");
  const { falling } = (await cabinet.untilScreen("play")).stations[0];
  await press("left");
  expect((await cabinet.station()).falling.cells.map(([x]) => x + 1)).toEqual(falling.cells.map(([x]) => x));
  await expect.poll(() => readFileSync(cabinet.host.configFile, "utf8")).toContain('"freePlay": true');
});
