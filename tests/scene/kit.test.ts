import fc from "fast-check";
import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { formatTime } from "../../src/ui/format.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { CAPITAL, createTypeface, lineWidth } from "../../src/ui/typeface.ts";
import { createBox, viewport } from "../../src/ui/viewports.ts";
import { LEADING, wrap } from "../../src/ui/wrap.ts";
import { METRICS } from "./frames.ts";

const face = createTypeface(METRICS);

test("figures read as players write them", () => {
  expect([0, 999, 1000, 1_234_567].map(ENGLISH.format.number)).toEqual(["0", "999", "1,000", "1,234,567"]);
  expect([0, 59, 5007].map(formatTime)).toEqual(["0:00.00", "0:00.98", "1:23.45"]);
  expect([1, 2, 3, 4, 11, 21].map(ENGLISH.format.rank)).toEqual(["1ST", "2ND", "3RD", "4TH", "11TH", "21ST"]);
});

test.each([
  [1, {}, "1 COIN"],
  [105, { currency: "$" }, "$1.05"],
  [50, { currency: "EUR" }, "EUR 0.50"],
  [1000, { currency: "¥", decimals: 0 }, "¥1,000"],
])("a sum of %i in %j is %s", (value, coins, words) => {
  expect(ENGLISH.format.money(value, makeConfig({ coins }).coins)).toBe(words);
});

test("wrapped text fits its box and loses no character", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(" ", "a", "W", "\n", "語"), fc.string({ unit: "grapheme", maxLength: 1 })),
    maxLength: 80,
  });
  fc.assert(
    fc.property(
      text,
      fc.integer({ min: 200, max: 1400 }),
      fc.integer({ min: 100, max: 800 }),
      (words, width, height) => {
        const { lines, size } = wrap(face, words, width, height, 60);
        expect(lines.length * size * LEADING).toBeLessThanOrEqual(height);
        for (const line of lines) expect((lineWidth(face, line) * size) / CAPITAL).toBeLessThanOrEqual(width);
        expect(lines.join("").replace(/[\s\p{Cc}]/gu, "")).toBe(words.replace(/[\s\p{Cc}]/gu, ""));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("wrapping leaves no word alone on the last line", () => {
  expect(wrap(face, "Hold Start to give up.", 400, 200, 29).lines).toEqual(["Hold Start to", "give up."]);
});

test("stations stand side by side on a wide screen, and one above the other on an upright one", () => {
  const corners = (width: number, height: number): number[][] =>
    [0, 1].map((index) => viewport({ x: 0, y: 0, width, height }, index, 2, createBox())).map(({ x, y }) => [x, y]);
  expect(corners(1920, 1080).join(" ")).toBe("0,0 960,0");
  expect(corners(1080, 1920).join(" ")).toBe("0,0 0,960");
});
