import { expect, test } from "vitest";
import { pictureSize } from "../../src/platform/render/surface.ts";

test.each([
  ["4K is drawn pixel for pixel", [3840, 2160], 0, 1, [3840, 2160]],
  ["so is the widest ultrawide", [5120, 1440], 0, 1, [5120, 1440]],
  ["8K is drawn at a little over 4K", [7680, 4320], 0, 1, [4096, 2304]],
  ["a quarter turn swaps the sides", [1920, 1080], 270, 1, [1080, 1920]],
  ["a half turn does not", [1920, 1080], 180, 1, [1920, 1080]],
  ["the lowest quality halves each side", [1920, 1080], 0, 0.5, [960, 540]],
  ["but never goes below 480 lines", [1280, 720], 90, 0.5, [480, 853]],
  ["a window with no size still has a pixel", [0, 0], 0, 0.5, [1, 1]],
] as const)("%s", (_rule, [width, height], rotation, resolution, expected) => {
  expect(Object.values(pictureSize({ width, height }, rotation, resolution))).toEqual(expected);
});
