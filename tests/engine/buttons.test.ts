import { expect, test } from "vitest";
import { Panel } from "../../src/controls/panel.ts";
import { ALL_BUTTONS } from "../../src/engine/buttons.ts";

test("no two controls share a bit, and those that the books store keep their values", () => {
  expect(new Set(Object.values(Panel)).size).toBe(Object.keys(Panel).length);
  const stored = "left right soft hard cw ccw hold start pause up down confirm back".split(" ");
  expect(stored.map((name) => Panel[name])).toEqual(stored.map((_, index) => 1 << index));
  expect(ALL_BUTTONS & 8191).toBe(127);
});
