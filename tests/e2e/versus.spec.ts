import { expect } from "@playwright/test";
import { ENCODERS } from "../support/pads.ts";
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

test("four sticks play to the last one standing, and the host proves the knock-out", async ({ open }) => {
  const cabinet = await open({
    config: { cabinet: { stations: 4 }, rules: { bag: "O" }, modes: { versus: { bestOf: 1 } } },
    models: Array(4).fill(ENCODERS.zeroDelay),
  });
  const everyone = [0, 1, 2, 3];
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin coin coin");
  for (const station of everyone) await cabinet.press(station, "start");
  await cabinet.confirm(0);
  for (const station of everyone) await cabinet.confirm(station);
  expect(await cabinet.untilScreen("play")).toMatchObject({
    credits: 0,
    stations: everyone.map((seat) => ({ mode: "versus", cpus: [0, 0, 0, 0], target: (seat + 1) % 4 })),
  });

  const attacked = await playUntil(cabinet, 0, ({ stations }) => stations[1].garbage > 0);
  expect(attacked.stations.slice(1)).toMatchObject([{ target: 0 }, { garbage: 0, target: 0 }, { garbage: 0 }]);
  await cabinet.run(400);
  await topOut(cabinet, 1);
  await cabinet.run(300);
  expect((await cabinet.inspect()).text).toEqual(expect.arrayContaining(["4TH PLACE", "BY PLAYER 1"]));

  await topOut(cabinet, 3);
  await topOut(cabinet, 2);
  expect((await cabinet.untilScreen("result")).stations).toMatchObject([
    { winners: [0], place: 1, knockOuts: 1 },
    { place: 4 },
    { place: 2 },
    { place: 3 },
  ]);
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 4, spent: 4 } });
  const { signals } = await cabinet.host.link();
  const crowds = () => signals.findLast(({ table }) => table?.key.startsWith("versus-crowd"))?.table.allTime;
  await expect.poll(crowds).toMatchObject([{ value: 1 }]);
});
