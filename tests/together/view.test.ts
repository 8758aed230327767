import { expect, test } from "vitest";
import { Kind } from "../../src/ui/draw-list.ts";
import { instancesOf, staged, wordsOf } from "../scene/frames.ts";

const WIDE = [
  [1280, 720],
  [1366, 768],
  [1280, 800],
  [1440, 900],
  [1920, 1080],
  [1920, 1200],
  [3440, 1440],
  [3840, 2160],
];

test.each([
  ["together-cpu", 1],
  ["together", 2],
  ["together", 3],
  ["together", 4],
  ["easy-hint", 1],
  ["easy-hint", 2],
])("%s with %i stations gives the matrix 80% of a wide screen's height", (name, stations) => {
  const { draw } = staged(name, { cabinet: { stations } });
  for (const [width, height] of WIDE) {
    const squares = instancesOf(draw(0, width, height), Kind.block).filter(({ y }) => y > height / 2);
    expect((20 * Math.max(...squares.map((square) => square.height))) / height).toBeGreaterThanOrEqual(0.8);
  }
});

test.each([
  ["together", ["1", "2"]],
  ["together-cpu", ["1", "C"]],
])("with no colour, %s has each player's mark on their Tetrimino and its ghost", (name, marks) => {
  const { draw } = staged(name, { cabinet: { stations: 2 }, display: { palette: "monochrome" } });
  const list = draw();
  const words = wordsOf(list, instancesOf(list)).filter(({ x, y }) => y < 940 && Math.abs(x - 960) < 310);
  const sides = marks.map((mark) => words.filter(({ words }) => words === mark).map(({ x }) => Math.sign(x - 960)));
  expect(sides).toEqual([
    [-1, -1],
    [1, 1],
  ]);
});

test("Easy names the control that leads to its hint, once there is a hint", () => {
  const { rig, text } = staged((boot) => boot().coin().play("easy"), { cabinet: { stations: 1 } });
  const coached = () => text().filter((line) => ["MOVE", "ROTATE", "HARD DROP"].includes(line)).length;
  const before = coached();
  rig.step(200);
  expect(coached()).toBe(before + 1);
});
