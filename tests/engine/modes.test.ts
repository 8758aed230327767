import { expect, test } from "vitest";
import { formatMatrix, nextQueue } from "../../src/engine/index.ts";
import { drop, newGame } from "./play.ts";

const ONLY_OS = "O".repeat(1000);
const shown = (game) =>
  Object.fromEntries(
    [...game.mode.readouts, ...game.mode.details].map(({ label, format, value }) => [
      label,
      typeof format === "string" ? value(game) : format[value(game)],
    ]),
  );

/** Lays O-Tetriminos from the walls inward, which works at any speed. */
function playToTheEnd(start) {
  const game = newGame({ queue: ONLY_OS, ...start });
  for (let laid = 0; game.over === null; laid++) drop(game, [0, 8, 2, 6, 4][laid % 5]);
  return game;
}

test.each(["marathon", "cascade"])("%s ends when level 15's goal is met", (mode) => {
  expect(playToTheEnd({ mode })).toMatchObject({ over: "goal", level: 15, lines: 150 });
  expect(playToTheEnd({ mode, level: 14 })).toMatchObject({ over: "goal", lines: 20 });
});

test("40 Lines ends at forty, with a split for every ten, and is ranked by time", () => {
  const game = playToTheEnd({ mode: "sprint" });
  const figures = shown(game);
  expect(game).toMatchObject({ over: "goal", lines: 40, level: 1 });
  expect(figures["40 LINES"]).toBe(game.tick);
  expect(figures["30 LINES"] - figures["20 LINES"]).toBe(figures["20 LINES"] - figures["10 LINES"]);
  expect(game.mode.ranking.merit(game)).toBe(-game.tick);
});

test("40 Lines ends unranked after five minutes", () => {
  const game = playToTheEnd({ mode: "sprint", rules: { entryDelayTicks: 600 } });
  expect([game.over, game.tick, game.mode.ranking.merit(game)]).toEqual(["time", 18_000, null]);
});

test.each([120, 180])("Ultra ends after %i seconds, still at level 1", (ultraSeconds) => {
  expect(playToTheEnd({ mode: "ultra", rules: { ultraSeconds } })).toMatchObject({
    over: "time",
    tick: 60 * ultraSeconds,
    level: 1,
  });
});

test("in Cascade a loose fragment falls and clears again, for twice the points", () => {
  // biome-ignore format: a board
  const matrix = [
    "X........X",
    "XXX....XXX",
    "XXXXXXXXX.",
  ];
  const game = newGame({ mode: "cascade", queue: "I", matrix });
  expect(drop(game, 3)).toMatchObject({ lines: 2, points: 300, combo: 0 });
  expect(formatMatrix(game.matrix)).toEqual(["X........."]);
});

test("Master runs to level 999, and a fast high score is Grand Master", () => {
  const game = playToTheEnd({ mode: "master" });
  expect(game).toMatchObject({ over: "goal", level: 999 });
  expect([shown(game).GRADE, nextQueue(game).length]).toEqual(["GM", 3]);
});

test("in Master only a clear passes level 99", () => {
  const game = newGame({ mode: "master", queue: "OI", matrix: ["XXX....XXX"] });
  game.level = 99;
  drop(game, 0);
  expect(game.level).toBe(99);
  expect([drop(game, 3).points, game.level]).toEqual([25, 101]);
});
