import { expect, test } from "vitest";
import { playFalling } from "../../src/games/common/replay.ts";
import { RECORDED } from "./recorded.ts";

test.each(RECORDED)("a recorded game of $replay.mode gives its score and hash, twice", ({ replay, hash, scores }) => {
  const result = playFalling(replay);
  expect([result.hash, result.players.map(({ score }) => score)]).toEqual([hash, scores]);
  expect(playFalling(replay)).toEqual(result);
});
