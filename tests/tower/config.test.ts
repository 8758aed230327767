import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read.ts";
import { ACHIEVEMENT_IDS, type AchievementId } from "../../src/games/tower/rules/achievements.ts";
import { DEFAULT_FIGURES } from "../../src/games/tower/rules/figures.ts";
import { drawAchievements, scoreOf } from "../../src/games/tower/rules/game.ts";
import { build, gameOn, rowsOf } from "./drawn.ts";

function neverDrawn(layout: readonly string[]): AchievementId[] {
  const draws = Array.from({ length: 300 }, (_, seed) => drawAchievements(seed, layout));
  for (const draw of draws) expect(new Set(draw).size).toBe(2);
  return ACHIEVEMENT_IDS.filter((id) => !draws.flat().includes(id));
}

test("the Advanced game draws two different cards, and the usual layout allows all twelve", () => {
  expect(neverDrawn(DEFAULT_FIGURES.layout)).toEqual([]);
});

test("a layout with three diamonds leaves that card out of the draw", () => {
  expect(neverDrawn(DEFAULT_FIGURES.layout.with(2, "........"))).toEqual(["four-diamonds"]);
});

test("five bonus icons keep their card in the draw, and four leave it out", () => {
  const layout = (icons: string): string[] => [...rowsOf("......\n".repeat(8)), "dddd..", icons];
  expect(neverDrawn(layout("IOTSZm"))).toEqual([]);
  expect(neverDrawn(layout("IOTS.m"))).toEqual(["five-bonus"]);
});

test("the smallest tower still has two cards to draw", () => {
  const left = neverDrawn(["....", "....", "...."]);
  expect(ACHIEVEMENT_IDS.filter((id) => !left.includes(id))).toEqual(["three-rows", "two-rows", "column"]);
});

test("the points are the operator's", () => {
  const game = gameOn(".... .... I...", "", { figures: { rowPoints: 10, bonusPoints: 3 } });
  build(game.seats[0]!.tower, "aaaa");
  expect(scoreOf(game, game.seats[0]!).score).toBe(13);
});

test.each([
  [{ layout: ["....", ".....", "...."] }, /modes\.tower\.layout.*must be 4 wide, like the first row/],
  [{ layout: ["....", "..x.", "...."] }, /modes\.tower\.layout.*4 to 12 of the marks/],
  [{ layout: ["....", "...."] }, /modes\.tower\.layout.*3/],
  [{ levelPoints: [2, 4, 6] }, /modes\.tower\.levelPoints.*from best to least/],
  [{ levelPoints: [6, 4] }, /modes\.tower\.levelPoints.*3/],
  [{ minoSupply: 3 }, /modes\.tower\.minoSupply.*4/],
  [{ turnSeconds: 0 }, /modes\.tower\.turnSeconds.*5/],
])("%j is refused by name, with the cause", (tower, message) => {
  expect(() => readConfig(JSON.stringify({ version: 1, modes: { tower } }))).toThrow(message);
});
