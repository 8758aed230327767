import fc from "fast-check";
import { expect, test } from "vitest";
import { Button, createRound, hashGames, stepRound, waitingGarbage } from "../../src/engine/index.ts";
import { describeReplay, judgeReplay, replayResult, replaySchema } from "../../src/games/index.ts";
import { VersusMatch } from "../../src/games/versus/match.ts";
import { VersusRound } from "../../src/games/versus/round.ts";
import { maskOf } from "../engine/play.ts";
import { playOut, setupOf } from "./play.ts";

const WELL = { queue: "IIIIII", matrix: ["X.........", ...Array(12).fill("XXXXXXXXX.")] };
const TETRIS = ["cw", ...Array(20).fill("right"), "hard", ...Array(40).fill("")];
const crowd = (count = 4, start = WELL) => new VersusRound(1, Array(count).fill({ start }), 1);
const targets = (round) => round.fighters.map(({ target }) => target);

/** The seats make a Tetris together, and the rest wait. */
function tetris(round, ...seats) {
  for (const buttons of TETRIS) round.step(round.games.map((_, seat) => (seats.includes(seat) ? maskOf(buttons) : 0)));
  return round;
}

function topOut(round, ...seats) {
  while (round.games[seats[0]].over === null)
    round.step(round.games.map((_, seat) => (seats.includes(seat) ? (round.tick % 2) * Button.hard : 0)));
  return round;
}

test("at first each aims at the next seat, and an attack goes to that one alone", () => {
  const round = crowd();
  expect(targets(round)).toEqual([1, 2, 3, 0]);
  expect(tetris(round, 2).games.map(waitingGarbage)).toEqual([0, 0, 0, 4]);
});

test("a player hits back at whoever hit them, and the rest aim at the leader", () => {
  const round = crowd();
  round.games[0].stats.attack = 50;
  round.games[1].stats.attack = 20;
  // Seat 2 was shown seat 3, so that is where its attack goes.
  expect(targets(tetris(round, 2))).toEqual([1, 0, 0, 2]);
  // An attack that only cancels does not pay back.
  expect(tetris(round, 3).attacks.at(-1)).toMatchObject({ from: 3, cancelled: 4, sent: 0 });
  expect(targets(round)[3]).toBe(2);
  expect(tetris(round, 3).attacks.at(-1)).toMatchObject({ from: 3, to: 2, cancelled: 0, sent: 5 });
  expect(targets(round)).toEqual([1, 0, 3, 0]);
});

test("a knock-out goes to the sender of the garbage, and nobody aims at who is out", () => {
  const round = topOut(tetris(crowd(), 0), 1);
  expect(round.fighters).toMatchObject([{ knockOuts: 1, place: null }, { place: 4, knockedOutBy: 0 }, {}, {}]);
  expect(targets(round).toSpliced(1, 1)).toEqual([2, 0, 0]);
  expect(round.winner).toBeNull();
});

test("nobody is credited with a player who was never hit, and those who fall together share a place", () => {
  const round = topOut(topOut(crowd(), 1, 2), 0);
  expect(round.fighters.map(({ place }) => place)).toEqual([2, 3, 3, 1]);
  expect(round.fighters.map(({ knockOuts }) => knockOuts)).toEqual([0, 0, 0, 0]);
  expect(round.winner).toBe(3);
});

/** Each seat makes Tetrises after waits of its own, often on one tick with another, and then tops out. */
const scripts = (count) =>
  fc
    .array(fc.array(fc.constantFrom(0, 0, 30, 70), { minLength: 1, maxLength: 3 }), {
      minLength: count,
      maxLength: count,
    })
    .map((seats) => seats.map((waits) => waits.flatMap((wait) => [...Array(wait).fill(""), ...TETRIS]).map(maskOf)));
const buttonsAt = (seats, tick) => seats.map((script) => script[tick] ?? (tick % 2) * Button.hard);

function played(seats) {
  const round = crowd(seats.length);
  while (round.winner === null) round.step(buttonsAt(seats, round.tick));
  return round;
}

test("if every player moves one seat along, each has the same round", () => {
  const outcomes = ({ games, fighters }) =>
    games.map((game, seat) => [hashGames(game), fighters[seat].place, fighters[seat].knockOuts]);
  const along = (list) => [...list.slice(1), list[0]];
  fc.assert(
    fc.property(fc.constantFrom(3, 4).chain(scripts), (seats) => {
      expect(outcomes(played(along(seats)))).toEqual(along(outcomes(played(seats))));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a round of two is the engine's round of two", () => {
  fc.assert(
    fc.property(scripts(2), (seats) => {
      const round = played(seats);
      const plain = createRound(1, { start: WELL }, { start: WELL });
      for (let tick = 0; tick < round.tick; tick++) stepRound(plain, ...buttonsAt(seats, tick));
      expect(hashGames(...round.games)).toBe(hashGames(...plain.games));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a player is out until the next round, and a round ends once only CPUs are left", () => {
  const match = new VersusMatch(setupOf([0, 0, 1, 1], 3));
  const drop = (seat) => {
    while (match.gameAt(seat).over === null) match.step([0, 0, 0, 0].with(seat, (match.tick % 2) * Button.hard));
  };
  for (const buttons of [Button.hard, 0]) match.step([0, 0, buttons, 0]);
  drop(0);
  expect([match.phase, match.isOut(0), match.isOut(1)]).toEqual(["play", true, false]);
  drop(1);
  expect([match.wins, match.round.fighters.map(({ place }) => place)]).toEqual([
    [0, 0, 0, 1],
    [4, 3, 2, 1],
  ]);
  while (match.phase !== "play") match.step([]);
  expect(match.isOut(0)).toBe(false);
});

test("a replay of four plays until one is left, and tells places and knock-outs", () => {
  const match = playOut(setupOf([0, 0, 0, 0]), [0, 0, 4, 0], 900);
  const { match: _, ...plain } = match.replay();
  const replay = replaySchema.parse(plain);
  const result = replayResult(replay);
  expect(result.hash).toBe(hashGames(...match.round.games));
  expect(result.players).toMatchObject(match.round.fighters.map(({ place, knockOuts }) => ({ place, knockOuts })));
  expect(match.knockOuts(2)).toBeGreaterThan(0);
  expect(describeReplay(replay)).toMatch(/Player 3 wins$/);
  expect(judgeReplay(replay)).toEqual([]);
});

test("an unfinished replay of three has no winner, and one or five players are refused", () => {
  const replayOf = (count) => ({ format: 1, mode: "versus", seed: 1, players: Array(count).fill({ inputs: [] }) });
  const three = replayOf(3);
  three.players[0] = {
    inputs: Array(200)
      .fill([
        [1, "hard"],
        [1, ""],
      ])
      .flat(),
  };
  expect(describeReplay(replaySchema.parse(three))).toMatch(/Player 1: place 3, 0 knock-outs$/);
  for (const count of [1, 5]) expect(() => replaySchema.parse(replayOf(count))).toThrow("two to four players");
});
