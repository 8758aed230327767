import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cloneGroupRound,
  createGroupRound,
  createRound,
  groupRoundWinner,
  hashGames,
  stepGroupRound,
  stepRound,
} from "../../src/engine/index.ts";
import { maskOf } from "./play.ts";

const well = (rows) => ({ queue: "IIII", matrix: ["X.........", ...Array(rows).fill("XXXXXXXXX.")] });
const ATTACKER = { start: well(8) };
const DOWN_THE_WELL = ["cw", ...Array(20).fill("right"), "hard"];
const TOP_OUT = Array(100).fill(["hard", ""]).flat();

function play(round, ...scripts) {
  for (let tick = 0; tick < Math.max(...scripts.map(({ length }) => length)); tick++) {
    stepGroupRound(
      round,
      scripts.map((script) => maskOf(script[tick] ?? "")),
    );
  }
  return round;
}

const waitingIn = ({ games }) =>
  games.map(({ garbage }) => garbage.map(({ rows, from }) => `${rows} from ${from}`).join());

test.each([0, 1, 5])("a round of %i is refused", (count) => {
  expect(() => createGroupRound({ seed: 1, players: Array(count).fill({}) })).toThrow(
    `a round has 2 to 4 players, not ${count}`,
  );
});

test("an attack goes to every rival, less each one's handicap, and says who sent it", () => {
  const round = createGroupRound({ seed: 1, players: [{}, ATTACKER, { handicap: 2 }, {}] });
  expect(waitingIn(play(round, [], DOWN_THE_WELL))).toEqual(["4 from 1", "", "2 from 1", "4 from 1"]);
});

test("play goes on without those who are out, until one is left standing", () => {
  const round = play(createGroupRound({ seed: 1, players: [{}, ATTACKER, {}] }), TOP_OUT);
  expect([round.games[0].over, groupRoundWinner(round)]).toEqual([expect.stringMatching(/-out/), null]);
  expect(waitingIn(play(round, [], DOWN_THE_WELL))).toEqual(["", "", "4 from 1"]);
  const decided = hashGames(...play(round, [], TOP_OUT).games);
  expect([groupRoundWinner(round), hashGames(...play(round, [], [], TOP_OUT).games)]).toEqual([2, decided]);
});

test("it is a draw if the last go out on one tick", () => {
  expect(groupRoundWinner(play(createGroupRound({ seed: 1, players: [{}, {}, {}] }), TOP_OUT, TOP_OUT, TOP_OUT))).toBe(
    "draw",
  );
});

test("another target rule can be given, a clone keeps it, and it can only choose rivals", () => {
  const aimed = (target) => createGroupRound({ seed: 1, players: [{}, ATTACKER, {}], target });
  const round = aimed((rivals, from) => [rivals.find((seat) => seat > from) ?? rivals[0]]);
  expect(waitingIn(play(cloneGroupRound(round), [], DOWN_THE_WELL))).toEqual(["", "", "4 from 1"]);
  expect(round.games[1].tick).toBe(0);
  expect(() =>
    play(
      aimed(() => [1]),
      [],
      DOWN_THE_WELL,
    ),
  ).toThrow("seat 1 can attack 0 or 2, not seat 1");
});

test("every game of a round has its width", () => {
  expect(createGroupRound({ seed: 1, players: [{}, {}], width: 6 }).games.map(({ width }) => width)).toEqual([6, 6]);
});

// Wells of several depths, so that attacks of different sizes often fly on one tick.
const player = fc.record({
  start: fc.integer({ min: 2, max: 9 }).map(well),
  handicap: fc.nat(3),
  script: fc
    .array(
      fc.oneof({ weight: 3, arbitrary: fc.constant([...DOWN_THE_WELL, ...Array(24).fill("")]) }, fc.constant(TOP_OUT)),
      { minLength: 2, maxLength: 4 },
    )
    .map((moves) => moves.flat()),
});
const scriptsOf = (players) => players.map(({ script }) => script);

test("however the seats are shuffled, each player has the same game", () => {
  let attacks = 0;
  const seatings = fc
    .array(player, { minLength: 2, maxLength: 4 })
    .chain((players) => fc.tuple(fc.constant(players), fc.shuffledSubarray(players, { minLength: players.length })));
  const property = fc.property(fc.integer(), seatings, (seed, orders) => {
    const [hashes, shuffled] = orders.map((players) => {
      const { games } = play(createGroupRound({ seed, players }), ...scriptsOf(players));
      attacks += games[0].stats.attack;
      return orders[0].map((one) => hashGames(games[players.indexOf(one)]));
    });
    expect(shuffled).toEqual(hashes);
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
  expect(attacks).toBeGreaterThan(100);
});

test("a group of two plays as a round of two does", () => {
  const property = fc.property(fc.integer(), player, player, (seed, ...players) => {
    const [first, second] = scriptsOf(players);
    const round = createRound(seed, ...players);
    for (let tick = 0; tick < Math.max(first.length, second.length); tick++) {
      stepRound(round, maskOf(first[tick] ?? ""), maskOf(second[tick] ?? ""));
    }
    expect(play(createGroupRound({ seed, players }), first, second).games).toEqual(round.games);
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});
