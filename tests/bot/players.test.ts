import { describe, expect, test } from "vitest";
import { observe } from "../../src/bot/observation.ts";
import { Pilot } from "../../src/bot/pilot.ts";
import type { Plan } from "../../src/bot/search.ts";
import { STRENGTHS } from "../../src/bot/strengths.ts";
import { answer, type Question, type Think, thinkInLine } from "../../src/bot/think.ts";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { ALL_BUTTONS, Button } from "../../src/engine/buttons.ts";
import { receiveGarbage } from "../../src/engine/garbage.ts";
import { ROW, speedAtLevel } from "../../src/engine/gravity.ts";
import { formatMatrix, stackHeight } from "../../src/engine/matrix.ts";
import { SOLO_MODES } from "../../src/engine/modes/index.ts";
import { versus } from "../../src/engine/modes/versus.ts";
import { type Rules, TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import type { Game } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { createMatch } from "../../src/games/index.ts";
import type { Match, ModeId } from "../../src/games/kind.ts";
import { cpuGame, nameLock, namePlacement, playAlone, steady } from "./rig.ts";

const CONFIG = makeConfig();
const LEVEL_1 = steady(speedAtLevel(1));

/** Plays a match of CPUs. `pausedCalls` says how often they are asked, before a tick, without the match moving. */
function playMatch(
  mode: ModeId,
  strengths: number[],
  seed: number,
  ticks: number,
  pausedCalls = (_: number) => 0,
): { match: Match; presses: number[] } {
  const match = createMatch(cpuSetup(CONFIG, mode, seed, strengths));
  const seats = strengths.map((strength, seat) => ({ match, seat, strength }));
  const players = createCpuPlayers();
  const presses: number[] = [];
  while (match.result() === null && match.tick < ticks) {
    for (let call = pausedCalls(match.tick); call > 0; call--) players.buttons(seats);
    const buttons = players.buttons(seats);
    presses.push(buttons[0]!);
    match.step(buttons);
  }
  return { match, presses };
}

describe("what it sees", () => {
  test("the hidden queue, the seed and the holes of waiting garbage cannot change what it presses", () => {
    function pressesFor(queue: string, seed: number): { presses: number[]; hole: number } {
      const game = cpuGame({ mode: versus, seed, rules: { nextCount: 2 }, start: { queue, matrix: ["XXX....XXX"] } });
      receiveGarbage(game, 3);
      const pilot = new Pilot(game, 5, 0, thinkInLine);
      const { hole } = game.garbage[0]!;
      const presses: number[] = [];
      // A hold into the empty box would bring one more into sight.
      game.held = 1;
      while (game.stats.pieces === 0) {
        presses.push(pilot.buttons());
        step(game, presses.at(-1)!);
      }
      return { presses, hole };
    }
    const runs = ["IIII", "TTTT", "OOOO", "ZSZS", "LJLJ"].map((hidden, seed) => pressesFor(`SZL${hidden}`, seed));
    expect(new Set(runs.map(({ hole }) => hole)).size).toBeGreaterThan(1);
    for (const { presses } of runs) expect(presses).toEqual(runs[0]!.presses);
    expect(pressesFor("SILIIII", 0).presses).not.toEqual(runs[0]!.presses);
  });

  test("games that look alike give the same observation", () => {
    const views = ["TSZII", "TSZOL"].map((queue, seed) => {
      const game = cpuGame({ seed, rules: { nextCount: 2 }, start: { queue } });
      receiveGarbage(game, 4);
      return observe(game);
    });
    expect(views[0]).toEqual(views[1]);
  });
});

describe("what it chooses", () => {
  test("it holds to get at a T, and spins it into a slot", () => {
    const matrix = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    const game = playAlone(cpuGame({ rules: { nextCount: 1 }, start: { queue: "OT", matrix } }), 5, 1);
    expect(nameLock(game.lastLock!)).toBe("T 4,0 3,1 4,1 5,1 full");
  });

  test("it keeps to its budget of nodes, and plans as far as it can see", () => {
    const observation = observe(cpuGame());
    const firstMoves = answer({ observation, strength: 1, mistakeSeed: 0 }).nodes;
    STRENGTHS.forEach(({ nodes, depth }, index) => {
      const plan = answer({ observation, strength: index + 1, mistakeSeed: 0 });
      expect(plan.nodes).toBeLessThanOrEqual(firstMoves + nodes);
      expect(plan.moves).toHaveLength(Math.min(depth, 6));
    });
  });

  test("the top strength attacks with T-spins", () => {
    const { over, stats } = playAlone(cpuGame({ mode: LEVEL_1 }), 5, 50);
    expect(over).toBeNull();
    expect(stats.tSpins).toBeGreaterThanOrEqual(5);
    expect(stats.attack / stats.pieces).toBeGreaterThan(0.55);
  });

  test("it digs out of garbage", () => {
    const game = cpuGame({ mode: LEVEL_1 });
    for (const rows of [3, 2, 3, 2]) receiveGarbage(game, rows);
    playAlone(game, 4, 70);
    expect(game.over).toBeNull();
    expect(formatMatrix(game.matrix).filter((row) => row.includes("X")).length).toBeLessThan(4);
  });

  test("left alone in Versus, strength 1 usually tops out within three minutes", () => {
    const games = [1, 2, 3, 4, 5].map((seed) => playAlone(cpuGame({ mode: versus, seed }), 1, 500));
    expect(games.filter(({ tick }) => tick < 180 * TICKS_PER_SECOND).length).toBeGreaterThanOrEqual(4);
  });

  test("an unknown strength is refused by name", () => {
    expect(() => playAlone(cpuGame(), 6, 1)).toThrow("a CPU's strength is 1 to 5, not 6");
  });
});

describe("how it presses", () => {
  /** Plays, and gives the first placement of each plan beside the lock that followed. */
  function meantAndMade(game: Game, pieces: number, meddle = (buttons: number) => buttons): string[][] {
    let plan: Plan;
    const pilot = new Pilot(game, 4, 0, (question, reply) => {
      plan = answer(question);
      reply(plan);
    });
    const pairs: string[][] = [];
    while (game.over === null && pairs.length < pieces) {
      step(game, meddle(pilot.buttons()));
      if (game.lastLock?.tick === game.tick)
        pairs.push([namePlacement(plan!.moves[0]!.placement), nameLock(game.lastLock)]);
    }
    expect(pairs).toHaveLength(pieces);
    return pairs;
  }

  test.each([
    ["level 1", speedAtLevel(1)],
    ["level 15", speedAtLevel(15)],
    ["twenty rows a tick", 20 * ROW],
  ])("at %s each Tetrimino locks where its plan says", (_name, speed) => {
    for (const [meant, made] of meantAndMade(cpuGame({ mode: steady(speed) }), 40)) expect(made).toBe(meant);
  });

  test("when presses go missing it finds another way to the same place", () => {
    const game = cpuGame({ mode: LEVEL_1 });
    const lossy = (buttons: number): number => (game.tick % 13 < 2 ? 0 : buttons);
    for (const [meant, made] of meantAndMade(game, 30, lossy)) expect(made).toBe(meant);
  });

  test("it plays on when the fall speed keeps jumping under its routes", () => {
    const mode = { ...LEVEL_1, speed: ({ tick }: Game) => (tick % 50 < 35 ? speedAtLevel(1) : 20 * ROW) };
    expect(playAlone(cpuGame({ mode }), 4, 60).over).toBeNull();
  });

  test.each<Partial<Rules>>([
    { nextCount: 1 },
    { nextCount: 1, hold: false },
    { entryDelayTicks: 0, clearDelayTicks: 0 },
    { randomizer: "history-6", initialActions: false },
    { dasTicks: 1, arrTicks: 0, softDropFactor: 1 },
    { lockDown: "classic", tSpin: "3-corner-no-kick" },
  ])("it plays under the rules %o", (rules) => {
    const game = playAlone(cpuGame({ rules }), 4, 50);
    expect(game.over).toBeNull();
    expect(game.lines).toBeGreaterThanOrEqual(10);
  });

  test.each(SOLO_MODES)("it plays $name", (mode) => {
    expect(playAlone(cpuGame({ mode }), 3, 50).lines).toBeGreaterThanOrEqual(10);
  });

  test("strength 2 shows every button within twenty seconds of nearly every game", () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => seed);
    const used = seeds.map((seed) => playMatch("marathon", [2], seed, 20 * TICKS_PER_SECOND).presses);
    const complete = used.filter((presses) => presses.reduce((all, mask) => all | mask) === ALL_BUTTONS);
    expect(complete.length).toBeGreaterThanOrEqual(18);
    expect(used[0]!.filter((mask) => mask === Button.hard).length).toBeLessThanOrEqual(14);
  });
});

describe("when thinking is late", () => {
  test("it follows the rest of its last plan", () => {
    const game = cpuGame();
    const plan = answer({ observation: observe(game), strength: 5, mistakeSeed: 0 });
    const pilot = new Pilot(game, 5, 0, (_question, reply) => game.tick === 0 && reply(plan));
    const locks: string[] = [];
    while (game.stats.pieces < plan.moves.length) {
      step(game, pilot.buttons());
      if (game.lastLock?.tick === game.tick) locks.push(nameLock(game.lastLock));
    }
    expect(locks).toHaveLength(6);
    expect(locks).toEqual(plan.moves.map(({ placement }) => namePlacement(placement)));
  });

  test.each([
    ["take 30 ticks", 30],
    ["take 400 ticks", 400],
    ["never come", Number.POSITIVE_INFINITY],
  ])("it keeps a low stack though answers %s", (_name, delay) => {
    const game = cpuGame({ start: { level: 8 } });
    const asked: { due: number; question: Question; reply: (plan: Plan) => void }[] = [];
    const think: Think = (question, reply) => asked.push({ due: game.tick + delay, question, reply });
    const pilot = new Pilot(game, 4, 0, think);
    while (game.over === null && game.stats.pieces < 60) {
      for (const { due, question, reply } of asked) if (due === game.tick) reply(answer(question));
      step(game, pilot.buttons());
    }
    expect(game.over).toBeNull();
    expect(stackHeight(game.matrix.rows)).toBeLessThan(12);
  });
});

describe("in a match", () => {
  test("pauses change nothing that it presses", () => {
    const paused = playMatch("versus", [3, 2], 5, 900, (tick) => (tick % 7 === 0 ? 40 : 0));
    expect(paused.presses).toEqual(playMatch("versus", [3, 2], 5, 900).presses);
  });

  test("it plays each round of Versus, and the stronger wins", () => {
    const { match } = playMatch("versus", [1, 4], 1, Number.POSITIVE_INFINITY);
    expect(match.result()).toEqual({ winners: [1] });
    expect(match.gameAt(1)!.stats.attack).toBeGreaterThan(0);
  });

  test("two of one strength do not mirror each other", () => {
    const { match } = playMatch("versus", [4, 4], 1, 700);
    expect(formatMatrix(match.gameAt(0)!.matrix)).not.toEqual(formatMatrix(match.gameAt(1)!.matrix));
  });

  test("it plays Tower seats too", () => {
    const { match, presses } = playMatch("tower", [1, 1], 1, 60_000);
    expect(match.result()).not.toBeNull();
    expect(presses).toContain(Button.hard);
  });
});

test("a first-timer who lasts 100 seconds, and never attacks, beats the first strength more often than not", () => {
  const games = Array.from({ length: 15 }, (_, seed) => playAlone(cpuGame({ mode: versus, seed }), 1, Infinity));
  expect(games.filter(({ tick }) => tick < 100 * TICKS_PER_SECOND).length).toBeGreaterThan(games.length / 2);
});
