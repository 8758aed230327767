import { expect } from "@playwright/test";
import { LETTERS } from "../../src/engine/index.ts";
import { PAD } from "../support/pads.ts";
import { screenshot } from "../support/page.ts";
import { test } from "./cabinet.ts";
import { playUntil, topOut } from "./player.ts";

/** The Guideline's colours, as degrees round the colour wheel. */
const HUES = { I: 185, O: 55, T: 280, S: 125, Z: 355, J: 228, L: 30 };

/** The letter of the Tetrimino whose colour a pixel has, or "." if it is too dull or dark to be a block. */
function letterOf([red, green, blue]) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most < 120 || most - least < 80) return ".";
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const distance = (letter) => Math.abs(((hue - HUES[letter] + 900) % 360) - 180);
  return [...LETTERS].sort((one, other) => distance(one) - distance(other))[0];
}

/** Whether the stack stands anywhere in the picture, at any size, with every square in its colour and every gap dark. */
function showsStack({ width, height, at }, matrix) {
  const letters = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterOf(at(x, y))));
  for (let size = Math.ceil(height / 26); size <= height / 20; size++) {
    for (let top = 0; top < height - matrix.length * size; top++) {
      for (let left = 0; left < width - 10 * size; left++) {
        const isThere = (row, down) =>
          [...row].every((mark, x) => letters[top + down * size][left + x * size] === mark);
        if (matrix.every(isThere)) return true;
      }
    }
  }
  return false;
}

for (const [renderer, gpu] of [
  ["webgpu", "software"],
  ["canvas", "off"],
]) {
  test(`a coin buys a game of Marathon, drawn by ${renderer}`, async ({ open }) => {
    const cabinet = await open({ gpu, config: { display: { quality: "high" } } });
    expect(await cabinet.inspect()).toMatchObject({ renderer, stations: [{ screen: "notice" }, {}] });
    await cabinet.untilScreen("attract");

    await cabinet.pads[0].pulse(PAD.coin, 30);
    await cabinet.run(200);
    expect(await cabinet.inspect()).toMatchObject({
      credits: 1,
      text: expect.arrayContaining(["PRESS START", "CREDIT 1"]),
    });

    await cabinet.press(0, "start");
    expect(await cabinet.station()).toMatchObject({ screen: "select", mode: "marathon" });
    await cabinet.press(0, "start start");
    expect(await cabinet.inspect()).toMatchObject({
      credits: 0,
      stations: [{ screen: "countdown" }, { screen: "attract" }],
    });
    await cabinet.untilScreen("play");

    const colours = ({ matrix }) => new Set(matrix.join("").replaceAll(".", "")).size;
    await playUntil(cabinet, 0, ({ stations: [station] }) => station.lines > 0 && colours(station) === 7);
    await cabinet.run(1500);
    const { matrix } = await cabinet.station();
    const picture = await screenshot(cabinet.page);
    expect(showsStack(picture, matrix)).toBe(true);
    expect(
      showsStack(
        picture,
        matrix.map((row) => row.replaceAll("S", "Z")),
      ),
    ).toBe(false);

    await topOut(cabinet, 0);
    const { text, stations } = await cabinet.untilScreen("result");
    expect(text).toContain("GAME OVER");
    await cabinet.confirm(0);
    await cabinet.press(0, "down");
    await cabinet.confirm(0);
    expect((await cabinet.untilScreen("attract")).attract.page).toBe("title");
    await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 1, plays: 1 } });

    const { welcome, signals } = await cabinet.host.link();
    expect(welcome.books.savedGames).toEqual([]);
    await expect
      .poll(() => signals.findLast(({ table }) => table?.key === "marathon")?.table.allTime)
      .toMatchObject([{ initials: "BAA", value: stations[0].score }]);
  });
}
