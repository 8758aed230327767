import { expect, test } from "vitest";
import { replayResult } from "../../src/games/index.ts";
import { RECORDED } from "./recorded.ts";

test.each(RECORDED)("a recorded game of $replay.mode gives its score and hash, twice", ({ replay, hash, scores }) => {
  const result = replayResult(replay);
  expect([result.hash, result.players.map(({ score }) => score)]).toEqual([hash, scores]);
  expect(replayResult(replay)).toEqual(result);
});
