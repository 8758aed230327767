import { expect } from "@playwright/test";
import { test } from "./cabinet.ts";
import { playUntil, topOut } from "./player.ts";

test("a challenge interrupts a game, which outlasts a reload and is picked up after the match", async ({ open }) => {
  const cabinet = await open({ config: { modes: { versus: { bestOf: 1 } } } });
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin start start start");
  await cabinet.untilScreen("play");
  await playUntil(cabinet, 0, ({ stations }) => stations[0].pieces === 4);

  await cabinet.press(1, "coin start");
  await cabinet.run(400);
  expect((await cabinet.inspect()).text).toEqual(expect.arrayContaining(["CHALLENGER!", "CHALLENGE! HIT START"]));
  await cabinet.press(0, "start");
  const { matrix, score, next } = await cabinet.station();
  await cabinet.confirm(0, 2);
  await cabinet.press(1, "start");
  expect((await cabinet.untilScreen("play")).stations).toMatchObject([{ mode: "versus", cpus: [0, 0] }, { seat: 1 }]);

  await expect.poll(() => cabinet.host.audit()).toMatchObject({ lifetime: { plays: 2 } });
  await cabinet.load();
  await cabinet.untilScreen("paused");
  await cabinet.press(0, "start");
  await cabinet.press(1, "start");
  await cabinet.untilScreen("play");
  await topOut(cabinet, 0);
  await cabinet.untilScreen("result");
  await cabinet.confirm(0, 2);
  expect((await cabinet.untilScreen("play")).stations[0]).toMatchObject({ mode: "marathon", matrix, score, next });
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 2, spent: 2 } });
});

test("a coin continues a game whose time ran out, and the table keeps the first credit's score", async ({ open }) => {
  const cabinet = await open({ config: { coins: { playTime: "short" } } });
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin start start start");
  await cabinet.untilScreen("play");
  await playUntil(cabinet, 0, ({ stations }) => stations[0].pieces === 4);
  // Often enough that nobody asks whether the player is still there.
  for (let left = (await cabinet.station()).playTicksLeft / 60; left > 0; left -= 40) {
    await cabinet.press(0, "left");
    await cabinet.run(1000 * Math.min(40, left));
  }
  const { stations, text } = await cabinet.untilScreen("result");
  const [{ matrix, score }] = stations;
  expect(text).toContain("TIME UP");

  await cabinet.confirm(0, 2);
  await cabinet.run(8000);
  expect((await cabinet.inspect()).text).toEqual(expect.arrayContaining(["CONTINUE?", "2"]));
  await cabinet.press(0, "coin");
  await cabinet.run(5000);
  await cabinet.press(0, "start");
  expect((await cabinet.untilScreen("play")).stations[0]).toMatchObject({ matrix, score });
  await topOut(cabinet, 0);
  expect((await cabinet.untilScreen("result")).text).toContain("NOT RANKED AFTER A CONTINUE");

  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 2, spent: 2 } });
  const { signals } = await cabinet.host.link();
  await expect
    .poll(() => signals.findLast(({ table }) => table?.key === "marathon")?.table.allTime)
    .toMatchObject([{ value: score }]);
});

test("a keyboard player types initials with the keys that had been playing", async ({ open }) => {
  const cabinet = await open({ models: [] });
  const tap = async (...keys) => {
    for (const key of keys) {
      await cabinet.page.keyboard.press(key);
      await cabinet.run(50);
    }
  };
  await cabinet.untilScreen("attract");
  await tap("5", "Enter", "Enter", "Enter");
  await cabinet.untilScreen("play");
  while ((await cabinet.station()).screen === "play") await tap("Space", "Space", "Space");
  await cabinet.untilScreen("initials");
  await cabinet.run(600);
  await tap("z", "q", "Backspace", "a", "5", "c");
  expect(await cabinet.inspect()).toMatchObject({ credits: 1, stations: [{ letters: "ZAC" }, {}] });
});
