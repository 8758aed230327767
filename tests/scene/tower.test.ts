import { describe, expect, test } from "vitest";
import { LETTERS } from "../../src/engine/tetrimino.ts";
import { GUIDE_PAGES, type TowerMatch } from "../../src/games/tower/match.ts";
import { ACHIEVEMENT_IDS, isMet } from "../../src/games/tower/rules/achievements.ts";
import { nextLevel, scoreOf } from "../../src/games/tower/rules/game.ts";
import { CARD_PICTURES } from "../../src/games/tower/view/diagrams.ts";
import { guidePages } from "../../src/games/tower/view/guide.ts";
import { forecastOf } from "../../src/games/tower/view/tally.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { playUntil, towerMatch } from "../tower/rig.ts";
import { instancesOf, staged, wordsOf } from "./frames.ts";

test("the guide has as many pages as the match gives it time for", () => {
  expect(guidePages(ENGLISH)).toHaveLength(GUIDE_PAGES);
});

test.each(ACHIEVEMENT_IDS)("the picture of %s meets its own rule", (id) => {
  const tower = CARD_PICTURES[id];
  const { type, cells } = tower.landed.find((landed) => landed.type < LETTERS.length) ?? tower.landed[0]!;
  expect(isMet(id, tower, { type, rows: new Set(cells.map(([, y]) => y)).size })).toBe(true);
});

test("the points that the ghost promises are those that the round brings", () => {
  const match = towerMatch([2, 2, 1]);
  const { game, chairs } = match;
  let promisedInAll = 0;
  while (game.rounds < 22) {
    playUntil(match, () => match.phase === "drop");
    const expected = game.seats.map((seat, index) => {
      const { hand } = chairs[index]!;
      const promised = hand === null || hand.turn === "hold" ? 0 : forecastOf(game, hand).points;
      promisedInAll += promised;
      return scoreOf(game, seat).score + promised;
    });
    playUntil(match, () => match.phase === "reveal");
    expect(game.seats.map((seat) => scoreOf(game, seat).score)).toEqual(expected);
  }
  expect(promisedInAll).toBeGreaterThan(0);
  expect(
    game.cards.some((card) => nextLevel(game, card) !== 0),
    "a token was among them",
  ).toBe(true);
});

test.each([
  ["tower", ["PLAYER 1", "CPU B", "CPU C", "CPU D", "NOW", "NEXT", "16/27", "READY", "START TO CHALLENGE: 1 CREDIT"]],
  ["tower-ends", ["WHICH END UP?", "TURN OVER"]],
  ["tower-hold", ["HOLD?", "YES", "HOLDS"]],
  ["tower-guide-icons", ["COVER ICONS", "SPACE", "PAGE", "SKIP THE GUIDE"]],
  ["tower-guide-diamonds", ["DIAMONDS"]],
  ["tower-guide-out", ["GOING OUT", "OUT"]],
  ["tower-guide-ends", ["WHICH END UP?"]],
  ["tower-laptop", ["DROP MINO"]],
  ["tower-two", ["Fill any 6 rows", "Full row"]],
  ["tower-out", ["OUT"]],
  ["tower-won", ["FINAL SCORE", "WINNER"]],
  ["tower-result", ["1ST", "CPU D", "POINTS FOR", "TOKENS", expect.stringMatching(/^\+\d+$/)]],
  ["tower-demo", ["CPU A", "INSERT COIN"]],
])("%s says %j", (state, words) => {
  expect(staged(state, { cabinet: { stations: 2 } }).text()).toEqual(expect.arrayContaining(words));
});

test("a pause puts the table away", () => {
  const { rig, text } = staged("tower");
  rig.press(0, "start").step(5);
  expect(text()).toContain("PAUSED");
  expect(text()).not.toContain("NEXT");
});

test("a landing throws its particles in one frame only, and none under reduced motion", () => {
  const bursts = (display: object): number[] => {
    const { draw } = staged("tower-claim", { display });
    return [0, 0.5].map((fraction) => instancesOf(draw(fraction), Kind.emitter).length);
  };
  expect(bursts({})).toEqual([expect.toSatisfy((count: number) => count > 0), 0]);
  expect(bursts({ reducedMotion: true })).toEqual([0, 0]);
});

test.each([
  ["tower", 2, 0.63],
  ["tower-two", 2, 0.63],
  ["tower-three", 2, 0.55],
  ["tower-beside-marathon", 2, 0.5],
])("in %s with %i stations on a wide screen, the player's 14 rows take %d of its height", (state, stations, least) => {
  const squares = instancesOf(staged(state, { cabinet: { stations } }).draw(0, 1920, 1080), Kind.block);
  const side = Math.max(...squares.filter(({ x, y }) => x < 940 && y > 540).map(({ height }) => height));
  expect((14 * side) / 1080).toBeGreaterThanOrEqual(least);
});

describe("sharing the screen", () => {
  /** Stations 1 and 3 at one table, with station 2 idle between them. */
  function parted(stations: number): ReturnType<typeof staged> {
    return staged(
      (boot) => {
        const rig = boot().coin(9).playTogether("tower", [0, 2]);
        const match: TowerMatch = rig.untilScreen("play").cabinet.sessions.running[0].match;
        playUntil(match, () => match.phase === "turn");
        return rig.step();
      },
      { cabinet: { stations } },
    );
  }

  test.each([3, 4])("with %i stations, players parted by someone else's game still share one table", (stations) => {
    const { rig, text } = parted(stations);
    expect(text().filter((line) => line === "NOW")).toHaveLength(1);
    rig.play("marathon", 1);
    expect(text().filter((line) => line === "NOW")).toHaveLength(1);
    expect(text()).toContain("MARATHON");
  });

  test("the table makes room when someone else starts", () => {
    const { rig, draw } = staged("tower", { cabinet: { stations: 2 } });
    const lastCpu = (): number => wordsOf(draw()).findLast(({ words }) => words === "CPU" || words === "D")!.x;
    expect(lastCpu()).toBeGreaterThan(960);
    rig.press(1, "start").step(30);
    expect(lastCpu()).toBeLessThan(960);
  });
});
