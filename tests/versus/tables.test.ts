import { expect, test } from "vitest";
import { houseRules } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { cpuEntrant } from "../../src/games/common/cpu.ts";
import { judgeReplay, matchSetupSchema, replaySchema } from "../../src/games/index.ts";
import { versus } from "../../src/games/versus/index.ts";
import { VersusMatch } from "../../src/games/versus/match.ts";
import { ticksOf } from "../../src/games/versus/tables.ts";
import { summary } from "../../src/games/versus/view/result.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { playOut, setupOf } from "./play.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));
const win = (setup, patience = 0) => playOut(setup, [4, 0], patience);
const lose = (setup) => playOut(setup, [0, 4]);
const nextAfter = (match) => matchSetupSchema.parse(stored(versus.next(match, () => 11)));
const judged = (replay, seat = 0) => judgeReplay(replaySchema.parse(stored(replay)))[seat]?.standing ?? null;

/** A seat's standing, which its replay must prove, in a table that the cabinet shows. */
function proved(match, seat = 0) {
  const standing = match.standing(seat);
  const house = houseRules(makeConfig({ modes: { versus: { bestOf: match.setup.bestOf } } }), versus, true);
  expect(judged(match.replay(), seat)).toEqual(standing);
  if (standing !== null) expect(versus.tables("versus", house)).toContain(standing.table);
  return standing;
}

test("a climb is entered when it ends, by the last rung won and the time that it took", () => {
  const first = win(setupOf([0, 1], 3));
  const second = win(nextAfter(first), 120);
  const third = lose(nextAfter(second));
  expect([proved(first), proved(second)]).toEqual([null, null]);
  expect(proved(third)).toMatchObject({ table: "versus-ladder-3", value: 2 });
  expect(ticksOf(third.standing(0))).toBe(second.playTicks);
  expect(summary(ENGLISH, third, 0).lines).toContainEqual(["RUNG 2", ENGLISH.format.figure("time", second.playTicks)]);
  expect(proved(lose(setupOf([0, 3])))).toBeNull();
});

test("a higher rung beats any time, and on one rung dragging a round out only loses", () => {
  const climbTo = (rung, patience) => lose(nextAfter(win(setupOf([0, rung]), patience))).standing(0).merit;
  const top = proved(win(setupOf([0, 5]), 600)).merit;
  const merits = [top, climbTo(4, 0), climbTo(4, 300), climbTo(3, 0)];
  expect(merits).toEqual([...new Set(merits)].sort((one, other) => other - one));
});

test("a climb whose time runs out in mid-match keeps the rung below", () => {
  const match = new VersusMatch(nextAfter(win(setupOf([0, 2]))));
  expect(proved(match)).toMatchObject({ value: 2 });
  for (let tick = 0; tick < 100; tick++) match.step([0, 0]);
  expect(proved(match)).toMatchObject({ value: 2 });
});

test("a continue is the same rung again, and nothing after it is ranked", () => {
  const again = versus.retry(lose(nextAfter(win(setupOf([0, 3])))), () => 12);
  expect(again).toMatchObject({ seed: 12, seats: [{ cpu: 0 }, { cpu: 4 }] });
  expect([proved(lose(again)), proved(win(nextAfter(win(again))))]).toEqual([null, null]);
  expect(versus.retry(lose(setupOf([0, 0])), () => 12)).toBeNull();
});

test("a replay that does not bear its climb out proves nothing", () => {
  const honest = lose(nextAfter(win(setupOf([0, 2], 3)))).replay();
  const changed = (change) => {
    const replay = stored(honest);
    change(replay, replay.match);
    return judged(replay);
  };
  expect(changed(() => {})).not.toBeNull();
  expect(changed((_, { beaten }) => beaten.rounds.pop())).toBeNull();
  expect(changed((_, { beaten }) => beaten.rounds.map((round) => round.reverse()))).toBeNull();
  expect(changed((_, { beaten }) => beaten.rounds[0][0].splice(0))).toBeNull();
  expect(changed((_, { earlier }) => earlier.pop())).toBeNull();
  expect(changed((_, { earlier }) => earlier.unshift([[], []]))).toBeNull();
  expect(changed((_, { seats }) => seats.push(seats[0]))).toBeNull();
  expect(changed(({ players }) => Object.assign(players[0], { handicap: 1 }))).toBeNull();
  expect(changed((replay) => Object.assign(replay, { start: { queue: "I" } }))).toBeNull();
  expect(judgeReplay(honest, 100)).toEqual([]);
});

test("two people are ranked by streak, and a win with no attack is not", () => {
  const setup = setupOf([0, 0]);
  setup.seats[0].streak = 4;
  const match = win(setup, 900);
  expect([proved(match), proved(match, 1)]).toEqual([
    { table: "versus-streak", mode: "versus", merit: 5, value: 5 },
    null,
  ]);
  expect(proved(playOut(setup, [1, 0]))).toBeNull();
});

test("a crowd's winner is ranked by the knock-outs that the result shows", () => {
  const match = playOut(setupOf([0, 0, 1], 3), [4, 0, 0], 900);
  const { table, value } = proved(match);
  expect([table, value > 0]).toEqual(["versus-crowd-3", true]);
  expect(summary(ENGLISH, match, 0).lines).toContainEqual(["K.O.", String(value)]);
  expect(versus.next(match, () => 1)).toBeNull();
});

test("a round by itself still proves a row of the old table, which is still shown", () => {
  const match = win(setupOf([0, 0]), 900);
  const { match: _, ...round } = match.replay();
  expect(judged(round)).toMatchObject({ table: "versus", value: match.attack(0) });
  expect(versus.tables("versus", houseRules(makeConfig({}), versus, true))).toContain("versus");
});

test("a credit that has a length buys single rounds on the ladder, and whole matches elsewhere", () => {
  const house = houseRules(makeConfig({ coins: { playTime: "normal" } }), versus, false);
  const bestOf = (strengths) =>
    versus.setUp({ mode: "versus", seed: 1, house, picks: new Map(), entrants: strengths.map(cpuEntrant) }).bestOf;
  expect(
    [
      [0, 1],
      [3, 0],
      [0, 0],
      [0, 0, 1],
    ].map(bestOf),
  ).toEqual([1, 1, 3, 3]);
  expect(versus.tables("versus", house)).toContain("versus-ladder-1");
});

test.each([1, 2, 3])(
  "%i people may add CPUs up to four seats, and get their options back from a saved game",
  (people) => {
    const options = versus.options("versus", people);
    const most = new Map(options.map((option) => [option, option.values.at(-1)]));
    expect(versus.seating(people, new Map(), false)).toHaveLength(Math.max(2, people));
    const strengths = versus.seating(people, most, false);
    expect(strengths).toEqual([0, 0, 0, 0].fill(5, people));
    expect(versus.seating(people, versus.picksIn(setupOf(strengths), 0), false)).toEqual(strengths);
  },
);
