import { expect } from "@playwright/test";
import { PAD } from "../support/pads.ts";
import { test } from "./cabinet.ts";

test("two sticks play Together to its end, and the host proves one score with both sets of initials", async ({
  open,
}) => {
  // With only O-Tetriminos, seven side by side clear two lines.
  const cabinet = await open({
    config: { rules: { bag: "O", entryDelayTicks: 0, softDropFactor: 1200 }, cabinet: { initialsSeconds: 20 } },
  });
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin start");
  await cabinet.press(1, "start");
  for (let moves = 0; moves < 12 && (await cabinet.station()).mode !== "together"; moves++)
    await cabinet.press(0, "down");
  await cabinet.confirm(0, 2);
  await cabinet.confirm(1);
  expect(await cabinet.untilScreen("play")).toMatchObject({
    credits: 0,
    stations: [{ mode: "together", cpus: [0, 0] }, { mode: "together" }],
  });

  for (const index of [0, 1]) await cabinet.press(index, "left left left up left up right up");
  const { stations } = await cabinet.inspect();
  expect(stations.map(({ matrix }) => matrix)).toEqual(Array(2).fill(Array(2).fill("OOOOOOOOOOOO..")));
  await cabinet.press(1, "right right right up");
  const cleared = await cabinet.until(({ text }) => text.includes("TEAMWORK"), 1000);
  expect(cleared.text).toContain("+4 SEC");
  expect(cleared.stations[0]).toMatchObject({ matrix: [], team: { lines: 2, sharedLines: 2 } });

  // Top-outs use up the clock, and the game goes on through them.
  for (const pad of cabinet.pads) await pad.press(PAD.down);
  while ((await cabinet.station()).team.secondsLeft > 5) await cabinet.run(2500);
  for (const pad of cabinet.pads) await pad.release(PAD.down);
  await cabinet.run(1000 * (await cabinet.station()).team.secondsLeft);
  const over = await cabinet.until(({ stations }) => stations[0].over === "time", 1000);
  expect(over.stations[1]).toMatchObject({ over: "time", score: over.stations[0].score });
  expect(over.stations[1].team.topOuts).toBeGreaterThan(3);

  expect((await cabinet.untilScreen("result")).text).toContain("GOOD TEAM!");
  for (const [index, taps] of ["down", "down down"].entries()) {
    if ((await cabinet.station(index)).screen === "result") await cabinet.confirm(index);
    await cabinet.untilScreen("initials", index);
    await cabinet.press(index, taps);
    await cabinet.confirm(index);
  }
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 2, spent: 2 } });
  const { signals } = await cabinet.host.link();
  await expect
    .poll(() => signals.findLast(({ table }) => table?.key.startsWith("together"))?.table)
    .toMatchObject({
      allTime: [{ initials: "BAA+CAA", value: over.stations[0].score }],
      champion: { mode: "together" },
    });
});
