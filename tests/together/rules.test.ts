import { describe, expect, test } from "vitest";
import { Button, cellsOf } from "../../src/engine/index.ts";
import { describeReplay, judgeReplay, replayResult, replaySchema } from "../../src/games/index.ts";
import type { TeamResult } from "../../src/games/together/replay.ts";
import { TEAM_MODES } from "../../src/games/together/rules/modes.ts";
import { createTeam, stepTeam } from "../../src/games/together/rules/team.ts";
import { inputsOf } from "./rig.ts";

const SECOND = 60;
const START = 120 * SECOND;

/** Each player is a queue and a script, such as ["OI", "left left hard 30"]. */
function replayOf(players: [queue: string, script: string][], matrix?: string[], rules = {}) {
  return replaySchema.parse({
    format: 1,
    mode: players.length === 2 ? "together" : "easy",
    seed: 5,
    rules,
    ...(matrix && { start: { matrix } }),
    players: players.map(([queue, script]) => ({ start: { queue }, inputs: inputsOf(script) })),
  });
}

const play = (...args: Parameters<typeof replayOf>) => replayResult(replayOf(...args)) as TeamResult;

function teamWith(queues: string[], matrix: string[] = []) {
  const contenders = queues.map((queue) => ({ rules: { softDropFactor: 1200 }, start: { queue, matrix } }));
  const team = createTeam(TEAM_MODES.together, 1, 1, contenders);
  const press = (seat: number, taps: string) => {
    for (const tap of taps.split(" ")) {
      stepTeam(team, seat === 0 ? [Button[tap], 0] : [0, Button[tap]]);
      stepTeam(team, [0, 0]);
    }
  };
  return { team, press, cells: (seat: number) => cellsOf(team.games[seat]!.piece).join(" ") };
}

describe("one matrix", () => {
  test("each Tetrimino appears over its player's half, and both players report the shared matrix", () => {
    const { players } = play([
      ["T", "hard"],
      ["I", "hard"],
    ]);
    const matrix = ["...T..........", "..TTT...IIII.."];
    expect(players.map((player) => player.matrix)).toEqual([matrix, matrix]);
  });

  test("the players have queues of their own", () => {
    const [first, second] = teamWith(["", ""]).team.games;
    expect(first!.dealer.queue).not.toEqual(second!.dealer.queue);
  });

  test("falling Tetriminos pass through each other", () => {
    const { players } = play([
      ["O", "right*6 hard"],
      ["I", "left*6 hard"],
    ]);
    expect(players[0]!.matrix).toEqual([".........OO...", "..IIII...OO..."]);
  });

  test("of two that are dropped on one tick into one place, the second lands on the first", () => {
    const { players } = play([
      ["O", "right*3 hard"],
      ["O", "left*3 hard"],
    ]);
    expect(players.map(({ locks }) => locks[0]!.tick)).toEqual([7, 7]);
    expect(players[0]!.matrix).toEqual(Array(4).fill("......OO......"));
  });

  test.each([0, 1])("seat %i is lifted clear when it is locked into, and has a fresh lock timer", (seat) => {
    const { team, press, cells } = teamWith(["O", "O"]);
    press(0, "right right right");
    press(1, "left left left");
    press(seat, "soft");
    for (let tick = 0; tick < 20; tick++) stepTeam(team, [0, 0]);
    expect(cells(seat)).toBe("6,0 7,0 6,1 7,1");
    press(1 - seat, "hard");
    expect(cells(seat)).toBe("6,2 7,2 6,3 7,3");
    expect(team.games[seat]!.piece.lockTimer).toBeLessThan(3);
  });

  test("one that is tucked under a roof sinks with the stack as a line clears, and one in the open air stays", () => {
    const matrix = [".........XXXXX", "..............", "..............", "XX....XXXXXXXX"];
    const tucked = teamWith(["I", "O"], matrix);
    tucked.press(1, "left left soft right right right");
    expect(tucked.cells(1)).toBe("10,1 11,1 10,2 11,2");
    tucked.press(0, "hard");
    expect(tucked.cells(1)).toBe("10,0 11,0 10,1 11,1");

    const high = teamWith(["I", "O"], matrix);
    const before = high.cells(1);
    high.press(0, "hard");
    expect([high.team.lines, high.cells(1)]).toEqual([1, before]);
  });
});

describe("the score", () => {
  test("a line that both helped to fill is worth double, and the score is the team's", () => {
    const floor = "X.XXXXXXXXXXXX";
    const both = play(
      [
        ["I", "hard"],
        ["I", "hard"],
      ],
      ["XX....XX....XX", floor],
    );
    const alone = play(
      [
        ["I", "hard"],
        ["I", "1"],
      ],
      ["XX....XXXXXXXX", floor],
    );
    expect([both.players[1]!.locks[0]!.points, alone.players[0]!.locks[0]!.points]).toEqual([200, 100]);
    expect(both.players.map(({ score, lines }) => [score, lines])).toEqual([
      [272, 0],
      [272, 1],
    ]);
  });

  test("who helped to fill a row goes down with it", () => {
    const { team, press } = teamWith(["IO", "O"], ["XXX..XXXX..XXX", "XXXXXXXXX..XXX"]);
    press(1, "hard");
    expect([team.lines, team.sharedLines]).toEqual([1, 0]);
    press(0, "hold hard");
    expect([team.lines, team.sharedLines]).toEqual([2, 1]);
  });

  test("both players go up a level for every eight of the team's lines", () => {
    const twice = play(
      [
        ["I", "cw right*5 hard"],
        ["I", "ccw 12 hard"],
      ],
      Array(8).fill("XXXXXXXXX.XXXX"),
    );
    expect(twice.players.map(({ level, lines }) => [level, lines])).toEqual([
      [2, 4],
      [2, 4],
    ]);
  });
});

describe("the clock", () => {
  test.each([
    [1, 0],
    [2, 4],
    [3, 8],
    [4, 15],
  ])("%i lines win %i seconds", (lines, seconds) => {
    const { team, ticks } = play(
      [
        ["I", "cw hard"],
        ["O", "1"],
      ],
      Array(lines).fill("XXXX.XXXXXXXXX"),
    );
    expect([team.lines, ticks + team.ticksLeft]).toEqual([lines, START + seconds * SECOND]);
  });

  // With only O-Tetriminos, each round of these clears two lines.
  const rounds = (round: string, count: number): [string, string] => ["", `${`${round} `.repeat(count)}15000`];
  test.each([
    [
      "Together",
      240,
      [
        rounds("left*3 hard 9 left hard 9 right hard 27", 240),
        rounds("left*3 hard 9 left hard 9 right hard 9 right*3 hard 10", 240),
      ],
    ],
    ["Easy", 180, [rounds("left*4 hard 9 left*2 hard 9 hard 9 right*2 hard 9 right*4 hard 30", 120)]],
  ])("%s ends after %i seconds, however many lines are cleared", (_, seconds, players) => {
    const {
      team,
      ticks,
      players: [first],
    } = play(players, undefined, { bag: "O" });
    expect(team.lines).toBeGreaterThan(150);
    expect([ticks, first!.over]).toEqual([seconds * SECOND, "time"]);
  });

  const TOWER = Array(19).fill("..XXXX........");

  test.each([
    ["Block Out", TOWER, "hard 10", {}],
    ["Block Out with no entry delay", TOWER, "hard", { entryDelayTicks: 0 }],
    ["Lock Out", ["..XXXX........", ...TOWER], "hard", {}],
    ["Lock Out with no entry delay", ["..XXXX........", ...TOWER], "hard", { entryDelayTicks: 0 }],
    ["a preset matrix with no room", Array(40).fill("XXXXXXXXXXXXX."), "1", {}],
  ])("%s clears the matrix and costs 15 seconds, and play goes on", (_, matrix, script, rules) => {
    const { team, ticks, players } = play(
      [
        ["OO", `${script} 20 hard`],
        ["I", "40 hard"],
      ],
      matrix,
      rules,
    );
    expect([team.topOuts, ticks + team.ticksLeft]).toEqual([1, START - 15 * SECOND]);
    expect(players[0]).toMatchObject({ over: null, matrix: ["...OO.........", "...OO...IIII.."] });
  });

  test("a top-out never takes the last five seconds", () => {
    const { team, press } = teamWith(["OO", "O"], ["..XXXX........", ...TOWER]);
    team.deadline = 10 * SECOND;
    press(0, "hard");
    expect([team.topOuts, team.deadline]).toEqual([1, 1 + 5 * SECOND]);
  });

  test("in Easy a top-out costs only time that was won", () => {
    const matrix = [...Array(14).fill("....XXX..."), ...Array(4).fill(".XXXXXXXXX")];
    const won = play([["I", "left*3 ccw left hard 40"]], matrix);
    const lost = play([["I", `left*3 ccw left hard 40 ${"hard 9 ".repeat(7)}`]], matrix);
    expect([won.team.topOuts, won.ticks + won.team.ticksLeft]).toEqual([0, START + 15 * SECOND]);
    expect([lost.team.topOuts, lost.ticks + lost.team.ticksLeft]).toEqual([1, START]);
  });
});

describe("a replay", () => {
  const whole: [string, string][] = [
    ["", "hard 9000"],
    ["", "hard"],
  ];

  test("proves one score for both seats once it is played to its end, and none with a preset start", () => {
    const [first, second] = judgeReplay(replayOf(whole)).map(({ standing }) => standing);
    expect(first).toMatchObject({ table: "together", value: play(whole).team.score });
    expect(second).toEqual(first);
    expect(
      judgeReplay(
        replayOf([
          ["", "hard 100"],
          ["", "hard"],
        ]),
      )[0]!.standing,
    ).toBeNull();
    expect(judgeReplay(replayOf(whole, ["X............."]))[0]!.standing).toBeNull();
  });

  test("is described with the matrix once", () => {
    expect(
      describeReplay(
        replayOf([
          ["T", "hard"],
          ["I", "hard"],
        ]),
      )
        .split("\n")
        .slice(1),
    ).toEqual([
      "Player 1: 76 points, 0 lines, level 1, 1 Tetrimino; still playing",
      "Player 2: 76 points, 0 lines, level 1, 1 Tetrimino; still playing",
      "  |...T..........|",
      "  |..TTT...IIII..|",
      "0 of 0 lines filled by both, 0 seconds won, 0 top-outs",
    ]);
  });

  const idle = { inputs: [] };
  test.each([
    [{ players: [idle] }, "players", /2/],
    [{ players: [idle, idle], start: { matrix: ["X........."] } }, "start.matrix.0", /must be 14 of the marks/],
    [{ players: [idle, { ...idle, start: { matrix: [] } }] }, "players.1.start.matrix", /is shared in Together/],
    [{ players: [idle, { ...idle, handicap: 1 }] }, "players.1", /handicap/],
    [{ mode: "easy", players: [idle, idle] }, "players", /1/],
  ])("%j is refused at %s", (fields, path, message) => {
    const [issue] = replaySchema.safeParse({ format: 1, mode: "together", seed: 1, ...fields }).error!.issues;
    expect([issue!.path.join("."), issue!.message]).toEqual([path, expect.stringMatching(message)]);
  });
});
