import { expect, test } from "vitest";
import { createGame, DEFAULT_RULES, soloMode, step } from "../../src/engine/index.ts";
import { fallingResult, judgeFalling } from "../../src/games/common/replay.ts";

const drops = (count, gap) =>
  Array.from({ length: count }).flatMap(() => [
    [gap, ""],
    [1, "hard"],
  ]);
const replayOf = (...players) => ({
  format: 1,
  mode: "marathon",
  seed: 1,
  rules: DEFAULT_RULES,
  players: players.map((inputs) => ({ inputs })),
});

/** A match that goes on until its last player is out. */
function begin({ players, seed }) {
  const games = players.map(() => createGame({ mode: soloMode("marathon"), seed }));
  return {
    games,
    step(buttons) {
      for (const [seat, game] of games.entries()) step(game, buttons[seat]);
    },
    isOver: () => games.every(({ over }) => over !== null),
  };
}

test("a replay goes on after one player is out, until its kind says that it is over", () => {
  const together = fallingResult(replayOf(drops(30, 8), drops(30, 40)), begin);
  const alone = fallingResult(replayOf(drops(30, 40)), begin);
  expect(alone.players[0].over).not.toBeNull();
  expect([together.ticks, together.players[1]]).toEqual([alone.ticks, alone.players[0]]);
});

test("a replay that stops before its match is over proves nothing, even for a player who is out", () => {
  const judged = judgeFalling(replayOf(drops(30, 8), drops(2, 40)), begin, Infinity);
  expect(judged.map(({ standing }) => standing)).toEqual([null, null]);
});

test("a kind whose own settings split its scores names the table", () => {
  expect(judgeFalling(replayOf(drops(30, 8)), begin, Infinity, "own")[0].standing.table).toBe("own");
});
