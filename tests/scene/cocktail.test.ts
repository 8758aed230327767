import { expect, test } from "vitest";
import { Field, Kind, STRIDE } from "../../src/ui/draw-list.ts";
import { staged } from "./frames.ts";

/** The middles of all the letters, by their clockwise quarter turns. */
function lettersByTurn({ floats, words, count }) {
  const turns = [[], [], [], []];
  for (let at = 0; at < count * STRIDE; at += STRIDE) {
    if (words[at + Field.kind] !== Kind.glyph) continue;
    const [x, y] = [
      floats[at + Field.x] + floats[at + Field.width] / 2,
      floats[at + Field.y] + floats[at + Field.height] / 2,
    ];
    turns[Math.round(floats[at + Field.angle] / (Math.PI / 2)) & 3].push({ x, y });
  }
  return turns;
}

const boundsOf = (letters) =>
  ["x", "y"].map((axis) => [Math.min, Math.max].map((end) => end(...letters.map((at) => at[axis]))));
const overlap = (one, other) => one.every(([from, to], axis) => from < other[axis][1] && other[axis][0] < to);

test.each(
  ["cocktail-options", "cocktail-versus"].flatMap((name) =>
    [2, 3, 4].flatMap((stations) => [
      [name, stations, 1920, 1080],
      [name, stations, 1024, 1280],
    ]),
  ),
)(
  "in %s, each of %i players has a part of %i by %i that faces them, at their own edge",
  (name, stations, width, height) => {
    const [bottom, left, top, right] = lettersByTurn(staged(name, { cabinet: { stations } }).draw(0, width, height));
    const facing = [left, right, bottom, top];
    expect(facing.map((letters) => letters.length > 20)).toEqual(facing.map((_, station) => station < stations));
    const parts = facing.slice(0, stations).map(boundsOf);
    for (const [station, part] of parts.entries()) {
      const [[fromX, toX], [fromY, toY]] = part;
      expect([fromX > 0, toX < width, fromY > 0, toY < height]).not.toContain(false);
      expect([fromX < width / 2, toX > width / 2, toY > height / 2, fromY < height / 2][station]).toBe(true);
      expect(parts.filter((other) => overlap(part, other))).toHaveLength(1);
    }
  },
);

test("a lone player has the table, and the idle station a line that faces it", () => {
  const [, left, , right] = lettersByTurn(staged("cocktail-alone").draw());
  expect(boundsOf(left)[0][1]).toBeLessThan(200);
  expect(boundsOf(right)[0][1] - boundsOf(right)[0][0]).toBeGreaterThan(1200);
});
