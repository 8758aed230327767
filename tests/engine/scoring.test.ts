import { expect, test } from "vitest";
import { Cue } from "../../src/engine/index.ts";
import { basePoints } from "../../src/engine/scoring.ts";
import { drop, newGame, run } from "./play.ts";

const INSTANT = { softDropFactor: 1200 };
// biome-ignore format: a board
const SLOT = [
  "XXXX......",
  "XXX...XXXX",
  "XXXX.XXXXX",
];
const well = (rows) => ["X.........", ...Array(rows).fill("XXXXXXXXX.")];

test.each([
  [1, 100, 0],
  [2, 300, 1],
  [3, 500, 2],
  [4, 800, 4],
])("%i lines score %i times the level and attack with %i", (lines, points, attack) => {
  const game = newGame({ queue: "I", level: 3, matrix: well(lines) });
  expect(drop(game, 9, 1)).toMatchObject({ lines, points: 3 * points, attack });
});

test("a T spun into its slot, then hard-dropped no distance, is a T-spin", () => {
  const game = newGame({ queue: "T", matrix: SLOT, rules: INSTANT });
  run(game, "cw+soft . cw hard");
  expect(game.lastLock).toMatchObject({ spin: "full", lines: 2, points: 1200, attack: 4 });
});

test("a T rotated among three corners that then falls is no T-spin", () => {
  // biome-ignore format: a board
  const matrix = [
    "XXXX.X....",
    "XXX...XXXX",
    "XXXX..XXXX",
    "XXXX..XXXX",
    "XXXX..XXXX",
  ];
  const [game, stayed] = [matrix, matrix.slice(0, 3)].map((rows) => {
    const game = newGame({ queue: "T", matrix: rows });
    game.piece.y = rows.length - 3;
    run(game, "cw hard");
    return game;
  });
  expect([game.lastLock, stayed.lastLock]).toMatchObject([
    { spin: "none", dropped: 2 },
    { spin: "mini", dropped: 0 },
  ]);
});

test("a T kicked against the wall is a mini, and no T-spin under the 2006 rule", () => {
  const spins = ["3-corner", "3-corner-no-kick"].map((tSpin) => {
    const game = newGame({ queue: "T", matrix: [".XXXXXXXXX"], rules: { ...INSTANT, tSpin } });
    run(game, "left . left . left soft cw hard");
    return [game.lastLock.spin, game.lastLock.points];
  });
  expect(spins).toEqual([
    ["mini", 200],
    ["none", 100],
  ]);
});

test("Tetris, T-spin Double, T-spin, Tetris, T-spin Single make 5400", () => {
  const actions = [
    [4, "none", false],
    [2, "full", true],
    [0, "full", false],
    [4, "none", true],
    [1, "full", true],
  ];
  expect(actions.reduce((sum, [lines, spin, backToBack]) => sum + basePoints({ lines, spin, backToBack }), 0)).toBe(
    5400,
  );
});

test("Back-to-Back outlasts a lock with no clear, and a combo does not", () => {
  const game = newGame({ queue: "IIOI", matrix: well(12), rules: { goal: "variable" } });
  const locks = [drop(game, 9, 1), drop(game, 9, 1), drop(game, 2), drop(game, 9, 1)];
  expect(locks.map(({ backToBack, combo, attack }) => [backToBack, combo, attack])).toEqual([
    [false, 0, 4],
    [true, 1, 5],
    [false, -1, 0],
    [true, 0, 5],
  ]);
});

test("a perfect clear's points go with bonuses, and its attack does not", () => {
  const locks = [true, false].map((bonuses) =>
    drop(newGame({ queue: "I", matrix: ["XXX....XXX"], rules: { bonuses } }), 3),
  );
  expect(locks).toMatchObject([
    { points: 900, attack: 10 },
    { points: 100, attack: 10 },
  ]);
});

test("under the variable goal a Tetris is worth eight, and the surplus carries", () => {
  const game = newGame({ queue: "I", matrix: well(4), rules: { goal: "variable" } });
  expect(run(game, "cw right*30 hard") & Cue.levelUp).toBeTruthy();
  expect([game.level, game.progress]).toEqual([2, 3]);
});
