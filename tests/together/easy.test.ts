import { expect, test } from "vitest";
import { NO_PLACEMENT } from "../../src/bot/placement.ts";
import { Button, cellsOf } from "../../src/engine/index.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { controlTowards } from "../../src/games/together/hint.ts";
import type { TeamMatch } from "../../src/games/together/match.ts";
import { starsFor } from "../../src/games/together/rules/modes.ts";
import { matchOf } from "./rig.ts";

function playEasy(buttons: (match: TeamMatch) => number, seed = 1): TeamMatch {
  const match = matchOf("easy", [0], seed);
  while (match.result() === null) match.step([buttons(match)]);
  return match;
}

const random = createRandom(3);
const mash = ({ tick }: TeamMatch): number => (tick % 2 === 0 ? Button.hard : 0);

/** Does what the screen says, twice a second, and nothing until it says something. */
function obey(match: TeamMatch): number {
  const placement = match.tick % 30 === 0 ? match.hint!.placement() : NO_PLACEMENT;
  return placement === NO_PLACEMENT ? 0 : Button[controlTowards(match.gameAt(0), placement)];
}

test.each([
  ["presses nothing", () => 0],
  ["only hard-drops", mash],
  ["leans on the stick", () => Button.left | Button.soft],
  ["only turns", ({ tick }: TeamMatch) => (tick % 6 === 0 ? Button.cw : 0)],
  ["slaps everything", () => nextBelow(random, 128)],
])("a child who %s gets two whole minutes, a win and at least two stars", (_, buttons) => {
  const match = playEasy(buttons);
  expect(match.tick).toBeGreaterThanOrEqual(7200);
  expect(match.result()).toEqual({ winners: [0] });
  expect(starsFor(match.team.score)).toBeGreaterThanOrEqual(2);
});

test.each([1, 2])(
  "with seed %i, one who only does as the hint says clears lines, and beats one who drops blindly",
  (seed) => {
    const { team } = playEasy(obey, seed);
    expect([team.topOuts, team.lines >= 5]).toEqual([0, true]);
    expect(team.score).toBeGreaterThan(2 * playEasy(mash, seed).team.score);
  },
);

test("the hint comes after three seconds, stays put, goes with its Tetrimino and changes nothing", () => {
  const [watched, unwatched] = [matchOf("easy", [0]), matchOf("easy", [0])];
  const hints = Array.from({ length: 600 }, () => {
    for (const match of [watched, unwatched]) match.step([0]);
    return JSON.stringify(watched.inspect().hint);
  });
  expect(hints.findIndex((hint) => hint !== "null")).toBe(179);
  expect(new Set(hints).size).toBe(2);
  expect(cellsOf(watched.gameAt(0).piece)).toEqual(cellsOf(unwatched.gameAt(0).piece));
  for (const buttons of [Button.hard, ...Array(20).fill(0)]) watched.step([buttons]);
  expect(watched.inspect().hint).toBeNull();
});
