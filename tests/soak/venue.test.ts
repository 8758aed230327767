import { expect, test } from "vitest";
import { wrongBonuses } from "./venue.ts";

/** Running totals for rounds in each of which ten credits were bought. */
const rounds = (...totals: number[]) => [0, ...totals].map((bonus, round) => ({ bought: 10 * round, bonus }));

test("a happy round doubles every credit, a plain one none, and one that the clock ends any number of them", () => {
  expect(wrongBonuses(rounds(10, 10, 14, 24))).toEqual([]);
});

test("a credit too few or too many is named with its round", () => {
  expect(wrongBonuses(rounds(9, 10, 21))).toEqual([
    "Round 0 gave 9 credits with 10 bought, and all of it was two for one",
    "Round 1 gave 1 credits with 10 bought, and none of it was two for one",
    "Round 2 gave 11 credits with 10 bought, and part of it was two for one",
  ]);
});
