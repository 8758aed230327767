import { expect, test } from "vitest";
import { listingOf, MODE_IDS } from "../../src/games/index.ts";
import { blockWord } from "../../src/scene/parts/block-letters.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { instancesOf, staged } from "./frames.ts";

/** The share of the title's blocks that stand where one stood so many ticks before. */
function shareStill(reducedMotion: boolean, ticks: number): number {
  const { rig, draw } = staged("title", { display: { reducedMotion }, attract: { order: ["title"] } });
  const places = (): string[] => instancesOf(draw(), Kind.block).map(({ x, y }) => `${x},${y}`);
  const before = new Set(places());
  rig.step(ticks);
  const after = places();
  return after.filter((place) => before.has(place)).length / after.length;
}

test("the title moves, but not with reduced motion, and either way stands elsewhere on the next loop", () => {
  expect(shareStill(false, 20)).toBeLessThan(0.4);
  expect(shareStill(true, 20)).toBe(1);
  expect(shareStill(true, 8 * 60)).toBeLessThan(0.1);
});

test("a demo names its game on its title card and while it plays", () => {
  expect(staged("demo-title-card").text()).toContain("VERSUS");
  expect(staged("demo-versus").text()).toContain("VERSUS");
  expect(staged("tower-demo").text()).toContain("TOWER");
});

test("every game's name can be set in blocks, and one in another script is left to the typeface", () => {
  expect(MODE_IDS.filter((mode) => blockWord(listingOf(mode, ENGLISH).name.toUpperCase()) === null)).toEqual([]);
  expect(blockWord("ТЕТРИС")).toBeNull();
});

test("the title shows the best streak, and only when there is one", () => {
  expect(staged("title-streak").text()).toContain("STREAK TO BEAT: 12 WINS BY KAI");
  expect(staged("title").text().join()).not.toContain("STREAK");
});
