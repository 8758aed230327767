import { expect } from "@playwright/test";
import { test } from "./cabinet.ts";
import { playUntil, topOut } from "./player.ts";

test("two sticks play a match to its end, and garbage arrives", async ({ open }) => {
  // With only O-Tetriminos, every fifth clears two lines.
  const cabinet = await open({ config: { rules: { bag: "O" }, modes: { offered: ["versus"] } } });
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin start start start");
  expect((await cabinet.inspect()).stations).toMatchObject([{ screen: "countdown" }, { screen: "attract" }]);
  await cabinet.press(1, "start");
  await cabinet.confirm(1);
  expect(await cabinet.untilScreen("play")).toMatchObject({
    credits: 0,
    stations: [{ cpus: [0, 0] }, { mode: "versus" }],
  });

  await playUntil(cabinet, 0, ({ stations }) => stations[1].garbage > 0);
  await cabinet.run(400);
  await cabinet.press(1, "up");
  expect((await cabinet.station(1)).matrix.at(-1)).toMatch(/^X*\.X*$/);
  expect(await cabinet.page.evaluate(() => window.fakePads.rumbles)).toContainEqual({ index: 1, strength: 1, ms: 250 });

  await topOut(cabinet, 1);
  await cabinet.until(({ stations: [{ wins, round }] }) => wins[0] === 1 && round === "play");
  await topOut(cabinet, 1);
  expect((await cabinet.untilScreen("result")).stations).toMatchObject([
    { winners: [0], wins: [2, 0], streak: 1 },
    { screen: "result", streak: 0 },
  ]);
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 2, spent: 2 } });
});
