import { expect, test, vi } from "vitest";
import { listingOf, MODE_IDS } from "../../src/games/index.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { staged, wordsOf } from "./frames.ts";

// More modes than any screen holds: the real ones, with twenty more after the first.
vi.mock("../../src/cabinet/party/prices.ts", async (original) => ({
  ...(await original()),
  modesFor: () => [MODE_IDS[0], ...new Array(20).fill("ultra"), ...MODE_IDS.slice(1)],
}));

const { name, blurb } = listingOf(MODE_IDS.at(-1), ENGLISH);

test.each([
  [1280, 720],
  [480, 640],
])("at %i by %i, a long list of modes scrolls to the one chosen, and stays clear of its blurb", (width, height) => {
  const { rig, draw } = staged((boot) => boot().coin().press(0, "start").step(60));
  const shown = () => wordsOf(draw(0, width, height));
  expect(shown().map(({ words }) => words)).toContain("MARATHON");
  expect(shown().map(({ words }) => words)).not.toContain(name.toUpperCase());
  rig.press(0, "up");
  const words = shown();
  expect(words.map(({ words }) => words)).not.toContain("MARATHON");
  const last = words.findLast(({ words }) => words === name.toUpperCase());
  const told = words.findLast(({ words }) => words === blurb.split(" ")[0]);
  expect(last.y + last.height < told.y || last.x + last.width < told.x).toBe(true);
});
