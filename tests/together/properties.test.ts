import fc from "fast-check";
import { expect, test } from "vitest";
import { Button, Cue, fits, type Game, HEIGHT } from "../../src/engine/index.ts";
import { TEAM_MODES } from "../../src/games/together/rules/modes.ts";
import { createTeam, stepTeam, type Team } from "../../src/games/together/rules/team.ts";

const { left, right, soft, hard, cw, ccw, hold } = Button;
const WIDTH = 14;

/** Both players are in the middle, over a shaft whose rows clear, and often press the same thing on the same tick. */
const press = fc.constantFrom(0, left, right, soft, soft, hard, hard, cw, ccw, hold, soft | cw);
const move = fc.oneof(
  press.map((both) => [both, both]),
  fc.tuple(press, press),
  fc.constant([right, left]),
  fc.constant([right, left]),
);
const games = fc.record({
  seed: fc.integer(),
  shaft: fc.constantFrom("XXXXXX..XXXXXX", "XXXXX....XXXXX", "XXX........XXX"),
  depth: fc.integer({ min: 0, max: 16 }),
  rules: fc.record({
    bag: fc.constantFrom("IOTSZJL", "O", "IO"),
    entryDelayTicks: fc.constantFrom(0, 6),
    softDropFactor: fc.constantFrom(20, 1200),
    arrTicks: fc.constantFrom(0, 2),
  }),
  moves: fc.array(fc.tuple(move, fc.constantFrom(1, 1, 1, 2, 12, 31)), { minLength: 150, maxLength: 150 }),
});

const countSquares = (squares: Uint8Array): number => squares.reduce((sum, square) => sum + (square ? 1 : 0), 0);
const locked = ({ cues }: Game): boolean => (cues & Cue.lock) !== 0;

/** Calls `check` after every tick of many seeded games, with the matrix's squares as they were before that tick. */
function forEveryTick(check: (team: Team, before: Uint8Array) => void): void {
  const property = fc.property(games, ({ seed, shaft, depth, rules, moves }) => {
    const contender = { rules, start: { matrix: Array(depth).fill(shaft) } };
    const team = createTeam(TEAM_MODES.together, seed, 1, [contender, contender]);
    const before = team.matrix.squares.slice();
    for (const [buttons, ticks] of moves) {
      for (let tick = 0; tick <= ticks; tick++) {
        before.set(team.matrix.squares);
        stepTeam(team, tick < ticks ? buttons : [0, 0]);
        check(team, before);
      }
    }
  });
  fc.assert(property, { seed: 17, numRuns: 60, endOnFailure: true });
}

test("squares are conserved: each lock adds four, each line takes fourteen, and a top-out takes what it shows", () => {
  const seen = { lines: 0, topOuts: 0 };
  forEveryTick(({ games, matrix, lastTopOut, tick }, before) => {
    const locks = games.filter(locked).map(({ lastLock }) => lastLock!);
    const swept = lastTopOut?.tick === tick && games[0]!.over === null ? countSquares(lastTopOut.squares) : 0;
    if (locks.length === 0 && swept === 0) {
      if (Buffer.compare(before, matrix.squares) !== 0) throw new Error("the matrix changed with no lock");
      return;
    }
    const lines = locks.reduce((sum, lock) => sum + lock.lines, 0);
    expect(countSquares(matrix.squares)).toBe(countSquares(before) + 4 * locks.length - WIDTH * lines - swept);
    seen.lines += lines;
    seen.topOuts += swept > 0 ? 1 : 0;
  });
  expect(Math.min(seen.lines, seen.topOuts)).toBeGreaterThan(20);
});

test("two Tetriminos that lock on one tick never overlap each other or the stack", () => {
  let stacked = 0;
  forEveryTick(({ games, lastTopOut, tick }, before) => {
    if (!games.every(locked) || lastTopOut?.tick === tick) return;
    const [first, second] = games.map(({ lastLock }) => lastLock!);
    // The second locks after the first's rows have gone.
    const rows = [...Array(HEIGHT).keys()].filter((row) => !first!.links[0]?.rows.includes(row));
    const places = [
      ...first!.cells.map(([x, y]) => y * WIDTH + x),
      ...second!.cells.map(([x, y]) => rows[y]! * WIDTH + x),
    ];
    expect(new Set(places).size).toBe(8);
    expect(places.filter((place) => before[place] !== 0)).toEqual([]);
    if (first!.cells.some(([x]) => second!.cells.some(([other]) => other === x))) stacked++;
  });
  expect(stacked).toBeGreaterThan(50);
});

test("a falling Tetrimino is never inside the stack, and knows whether it rests", () => {
  let lifts = 0;
  forEveryTick(({ games, matrix }) => {
    games.forEach(({ inPlay, piece: { shape, x, y, resting } }, seat) => {
      if (!inPlay) return;
      if (!fits(matrix.rows, shape, x, y, WIDTH)) throw new Error(`seat ${seat} is inside the stack`);
      if (resting === fits(matrix.rows, shape, x, y - 1, WIDTH)) throw new Error(`seat ${seat} is wrong about resting`);
      if (resting && locked(games[1 - seat]!)) lifts++;
    });
  });
  expect(lifts).toBeGreaterThan(50);
});
