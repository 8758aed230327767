import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf, lockInto } from "../../src/bot/board.ts";
import { findLandings, landings } from "../../src/bot/landings.ts";
import { observe } from "../../src/bot/observation.ts";
import { columnIn, rowIn, shapeIn } from "../../src/bot/placement.ts";
import { findRoutes, type Hands, type Leg, legsOf } from "../../src/bot/routes.ts";
import { Button } from "../../src/engine/buttons.ts";
import { cloneGame } from "../../src/engine/game.ts";
import { ROW, speedAtLevel } from "../../src/engine/gravity.ts";
import { VISIBLE_ROWS, WIDTH } from "../../src/engine/matrix.ts";
import { spinOf } from "../../src/engine/piece.ts";
import { LOCK_DOWNS, T_SPIN_RULES } from "../../src/engine/rules.ts";
import type { Game } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { LETTERS } from "../../src/engine/tetrimino.ts";
import { cpuGame, nameLock, namePlacement, steady } from "./rig.ts";

const { left, right, cw, ccw, soft, hard, hold } = Button;
const QUICK: Hands = { tapTicks: 2, chords: true };
const AT_ONCE = 20 * ROW;

/** Ragged stacks with caves, and no full row. */
const stacks = fc
  .array(
    fc.array(fc.constantFrom(".", ".", ".", "X", "X"), { minLength: 10, maxLength: 10 }).map((row) => row.join("")),
    { minLength: 2, maxLength: 9 },
  )
  .map((rows) => rows.filter((row) => row.includes(".")));
const queues = fc.constantFrom("TI", "TS", "TO", "ZT", "JL", "IT");

function placementsIn(game: Game): string[] {
  return [...findRoutes(observe(game), QUICK).keys()].map(namePlacement).sort();
}

/** Tries each press from each place on copies of the real game, and names every lock that comes of it. */
function bruteForce(start: Game, presses: readonly number[]): string[] {
  const locks = new Set<string>();
  const games = new Map([["start", start]]);
  for (const game of games.values()) {
    for (const press of [hard, ...presses]) {
      if (press & hold && game !== start) continue;
      const next = cloneGame(game);
      step(next, press);
      if (next.stats.pieces === 0) step(next, 0);
      const { piece, matrix, rules, lastLock } = next;
      const spin = spinOf(matrix.rows, WIDTH, piece, piece.lastKick, rules.tSpin);
      const key = [piece.shape.type, piece.shape.rotation, piece.x, piece.y, spin].join();
      if (lastLock !== null) locks.add(nameLock(lastLock));
      else if (!games.has(key)) games.set(key, next);
    }
  }
  return [...locks].sort();
}

function follow(start: Game, route: Leg): Game {
  const game = cloneGame(start);
  for (const { buttons, release, end } of legsOf(route)) {
    while (game.tick < end && game.lastLock === null) step(game, game.tick < release ? buttons : 0);
  }
  if (game.lastLock === null) step(game, hard);
  return game;
}

describe("the exact move finder", () => {
  test("at level 1 it finds just what brute force on the engine finds", () => {
    const property = fc.property(stacks, queues, (matrix, queue) => {
      // A soft drop of one row a tick lets brute force stop at any height.
      const slowDrop = cpuGame({ start: { matrix, queue }, rules: { softDropFactor: 60 } });
      const expected = bruteForce(slowDrop, [left, right, cw, ccw, soft, hold]);
      expect(placementsIn(cpuGame({ start: { matrix, queue } }))).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("at twenty rows a tick it finds just what brute force on the engine finds", () => {
    const chords = [0, cw, ccw].flatMap((turn) => [0, left, right].map((shift) => turn | shift));
    const property = fc.property(stacks, queues, (matrix, queue) => {
      const game = cpuGame({ mode: steady(AT_ONCE), start: { matrix, queue } });
      expect(placementsIn(game)).toEqual(bruteForce(game, [...chords, ...chords.map((chord) => chord | hold)]));
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test("every route locks where it says and leaves the board that the search expects, at any speed", () => {
    const speeds = fc.constantFrom(...[1, 7, 11, 13, 15].map(speedAtLevel), AT_ONCE);
    const hands = fc.record({ tapTicks: fc.constantFrom(2, 4, 11, 16), chords: fc.boolean() });
    const rules = fc.record({
      dasTicks: fc.constantFrom(1, 7),
      arrTicks: fc.constantFrom(0, 1),
      softDropFactor: fc.constantFrom(1, 20, 1200),
      lockDown: fc.constantFrom(...LOCK_DOWNS),
      tSpin: fc.constantFrom(...T_SPIN_RULES),
    });
    const property = fc.property(stacks, queues, speeds, hands, rules, (matrix, queue, speed, hands, rules) => {
      const game = cpuGame({ mode: steady(speed), rules, start: { matrix, queue } });
      for (const [placement, route] of findRoutes(observe(game), hands)) {
        const after = follow(game, route);
        const board = boardOf(game.matrix.rows, game.width);
        lockInto(board, shapeIn(placement), columnIn(placement), rowIn(placement), board);
        expect(nameLock(after.lastLock!)).toBe(namePlacement(placement));
        expect(board).toEqual(boardOf(after.matrix.rows, game.width));
      }
    });
    fc.assert(property, { seed: 3, numRuns: 80 });
  });

  test("a wall that a fast Tetrimino cannot be carried over puts the far side out of reach", () => {
    const start = { queue: "OO", matrix: Array<string>(8).fill("..X.......") };
    const farSide = "O 0,0 1,0 0,1 1,1 none";
    expect(placementsIn(cpuGame({ start }))).toContain(farSide);
    expect(placementsIn(cpuGame({ mode: steady(AT_ONCE), start }))).not.toContain(farSide);
  });

  test("it can tuck into a ledge halfway down a shaft", () => {
    const matrix = ["XXXX..XXXX", "XX....XXXX", "XX....XXXX", "XXXX..XXXX", "XXXX..XXXX"];
    expect(placementsIn(cpuGame({ start: { queue: "OO", matrix } }))).toContain("O 2,2 3,2 2,3 3,3 none");
  });
});

describe("both move finders", () => {
  function quickPlacements({ matrix, piece, rules, width }: Game, rowsAMove: number): string[] {
    const count = findLandings(boardOf(matrix.rows, width), piece.shape.type, VISIBLE_ROWS, rowsAMove, rules.tSpin);
    return [...landings.subarray(0, count)].map(namePlacement);
  }

  // biome-ignore format: boards
  test.each([
    ["a tuck under a roof", "J 0,0 1,0 2,0 0,1 none", [
      "XX........",
      "..........",
      "..........",
    ]],
    ["a T-spin Double", "T 4,0 3,1 4,1 5,1 full", [
      "XXXX......",
      "XXX...XXXX",
      "XXXX.XXXXX",
    ]],
    ["a T-spin Triple", "T 1,0 1,1 2,1 1,2 full", [
      "XX........",
      "X.........",
      "X.XXXXXXXX",
      "X..XXXXXXX",
      "X.XXXXXXXX",
    ]],
    ["a mini T-spin", "T 0,0 0,1 1,1 0,2 mini", [
      ".XXXXXXXXX",
    ]],
    ["an S-spin", "S 3,0 4,0 4,1 5,1 none", [
      "XXXX..XXXX",
      "XXX..XXXXX",
    ]],
  ])("find %s", (_name, lock, matrix) => {
    const game = cpuGame({ start: { queue: lock[0], matrix } });
    expect(placementsIn(game)).toContain(lock);
    expect(quickPlacements(game, 0)).toContain(lock);
  });

  test("the quick one offers nothing that the exact one cannot reach", () => {
    const letters = fc.constantFrom(..."TT", ...LETTERS);
    const tSpins = fc.constantFrom(...T_SPIN_RULES);
    const property = fc.property(stacks, letters, fc.boolean(), tSpins, (matrix, queue, fast, tSpin) => {
      const mode = steady(fast ? AT_ONCE : speedAtLevel(1));
      const game = cpuGame({ mode, rules: { tSpin }, start: { matrix, queue } });
      const quick = quickPlacements(game, fast ? 40 : 0);
      expect(quick.length).toBeGreaterThan(0);
      expect(placementsIn(game)).toEqual(expect.arrayContaining(quick));
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
