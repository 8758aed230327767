import fc from "fast-check";
import { expect, test } from "vitest";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { receiveGarbage } from "../../src/engine/garbage.ts";
import {
  createRound,
  formatMatrix,
  hashGames,
  roundWinner,
  stepRound,
  waitingGarbage,
} from "../../src/engine/index.ts";
import { createMatch } from "../../src/games/index.ts";
import { maskOf } from "./play.ts";

const WELL = { queue: "IIII", matrix: ["X.........", ...Array(8).fill("XXXXXXXXX.")] };
const TETRIS = ["cw", ...Array(20).fill("right"), "hard"];
const idle = (ticks) => Array(ticks).fill("");

function play(round, first, second = []) {
  for (let tick = 0; tick < Math.max(first.length, second.length); tick++) {
    stepRound(round, maskOf(first[tick] ?? ""), maskOf(second[tick] ?? ""));
  }
  return round.games;
}

test("garbage waits 20 ticks, then rises on a lock that clears nothing, with one hole", () => {
  const [, victim] = play(createRound(1, { start: WELL }), TETRIS, [...idle(25), "hard", ...idle(20), "hard"]);
  const garbage = formatMatrix(victim.matrix).filter((row) => row.includes("X"));
  expect([victim.stats.pieces, garbage.length, new Set(garbage).size]).toEqual([2, 4, 1]);
});

test("an attack cancels the sender's own garbage first", () => {
  const round = createRound(1, { start: WELL });
  receiveGarbage(round.games[0], 3);
  expect(play(round, TETRIS).map(waitingGarbage)).toEqual([0, 1]);
});

test("attacks made on one tick do not cancel each other", () => {
  expect(play(createRound(1, { start: WELL }, { start: WELL }), TETRIS, TETRIS).map(waitingGarbage)).toEqual([4, 4]);
});

test("at most eight rows rise on one lock", () => {
  const round = createRound(1);
  receiveGarbage(round.games[0], 11);
  expect(waitingGarbage(play(round, [...idle(20), "hard"])[0])).toBe(3);
});

test("each step of handicap spares a quarter", () => {
  const received = [0, 1, 2, 3].map((handicap) =>
    waitingGarbage(play(createRound(1, { start: WELL }, { handicap }), TETRIS)[1]),
  );
  expect(received).toEqual([4, 3, 2, 1]);
});

test("garbage that pushes the stack past row 40 tops out", () => {
  const round = createRound(1, { start: { matrix: Array(38).fill("X.........") } });
  receiveGarbage(round.games[0], 3);
  expect([play(round, [...idle(20), "hard"])[0].over, roundWinner(round)]).toEqual(["top-out", 1]);
});

test("the level goes up every 20 seconds", () => {
  const round = createRound(1);
  expect([play(round, idle(1199))[0].level, play(round, idle(1))[0].level]).toEqual([1, 2]);
});

test("a drawn round is played again, and a second in a row ends the match as a draw", () => {
  const match = createMatch(cpuSetup(makeConfig(), "versus", 1, [1, 1]));
  const rounds = new Set();
  while (match.result() === null) {
    match.step(match.tick % 2 ? [8, 8] : [0, 0]);
    rounds.add(match.round);
  }
  expect([rounds.size, match.result().winners]).toEqual([2, []]);
});

test("swapping seats mirrors the result, tick for tick", () => {
  // Mostly Tetrises down a well, so that garbage flies both ways.
  const move = fc.oneof(
    fc.constant([...TETRIS, ...idle(24)]),
    fc.array(fc.constantFrom("", "left", "cw", "hard", "hold", "soft")),
  );
  const side = fc.record({
    script: fc.array(move, { minLength: 4 }).map((moves) => moves.flat()),
    handicap: fc.nat(3),
  });
  let attacks = 0;
  const property = fc.property(fc.integer(), side, side, (seed, one, other) => {
    const [first, second] = [one, other].map(({ handicap }) => ({ start: WELL, handicap }));
    const [round, mirror] = [createRound(seed, first, second), createRound(seed, second, first)];
    for (let tick = 0; tick < 200; tick++) {
      const [a, b] = [one, other].map(({ script }) => maskOf(script[tick] ?? ""));
      stepRound(round, a, b);
      stepRound(mirror, b, a);
      if (hashGames(...round.games) !== hashGames(...mirror.games.toReversed())) return false;
    }
    attacks += round.games[0].stats.attack;
    return true;
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
  expect(attacks).toBeGreaterThan(20);
});
