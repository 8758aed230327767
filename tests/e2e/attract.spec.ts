import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { screenshot } from "../support/page.ts";
import { test } from "./cabinet.ts";
import { topOut } from "./player.ts";

const MESSAGE = "ハッピーアワー <b>5 to 7</b>";
const MAGENTA = [255, 0, 255];

function prepare(folder) {
  const png = new PNG({ width: 64, height: 36 });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([...MAGENTA, 255], at);
  writeFileSync(join(folder, "poster.png"), PNG.sync.write(png));
  writeFileSync(join(folder, "torn.png"), PNG.sync.write(png).subarray(0, 30));
}

test("attract goes once round its loop, and touches no books", async ({ open }) => {
  const seconds = { title: 2, demo: 4, scores: 2, howto: 2, versus: 2, slides: 2, tower: 2, champion: 3 };
  const attract = { seconds, messages: [MESSAGE], slides: ["torn.png", "poster.png"] };
  const cabinet = await open({ prepare, config: { attract, coins: { perCredit: 2 } } });
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin start start start");
  await cabinet.untilScreen("play");
  await topOut(cabinet, 0);
  await cabinet.untilScreen("result");
  await cabinet.confirm(0, 2);
  await cabinet.untilScreen("attract");

  const seen = [];
  let [cpuDrops, posterSeen] = [0, false];
  for (let shown = await cabinet.inspect(); shown.attract.loops === 0; shown = await cabinet.inspect()) {
    const { page, demo } = shown.attract;
    seen.push(shown.text.includes(MESSAGE) ? MESSAGE : page);
    expect(shown.text).toEqual(expect.arrayContaining(["2 COINS = 1 CREDIT", "CREDIT 0"]));
    if (page === "demo") cpuDrops = demo.pieces;
    if (seen.at(-1) === "slides")
      posterSeen ||= String((await screenshot(cabinet.page)).at(320, 150)) === String(MAGENTA);
    await cabinet.run(250);
  }
  expect([...new Set(seen)]).toEqual([
    "title",
    "demo",
    "scores",
    "howto",
    "versus",
    MESSAGE,
    "slides",
    "tower",
    "champion",
  ]);
  // A Tetrimino that nobody moved would take six seconds to lock.
  expect([cpuDrops > 0, posterSeen]).toEqual([true, true]);
  await expect
    .poll(() => cabinet.host.audit())
    .toMatchObject({
      lifetime: { coins: 2, plays: 1 },
      faults: expect.arrayContaining([
        expect.objectContaining({ code: "bad-picture", detail: expect.stringContaining("torn.png") }),
      ]),
    });
});
