import fc from "fast-check";
import { expect, test } from "vitest";
import { createDealer, deal } from "../../src/engine/dealer.ts";
import { UPWARD_KICKS } from "../../src/engine/falling.ts";
import {
  Button,
  cloneGame,
  DEFAULT_RULES,
  formatMatrix,
  hashGames,
  LETTERS,
  SOLO_MODE_IDS,
  step,
} from "../../src/engine/index.ts";
import { newGame } from "./play.ts";

const SEEDED = { seed: 2026, numRuns: 100 };
const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(127)), { minLength: 50, maxLength: 200 });
const rowWithGap = fc.integer({ min: 2, max: 4 }).map((gap) => `${"X".repeat(gap)}....`.padEnd(10, "X"));
const starts = fc.record({
  mode: fc.constantFrom(...SOLO_MODE_IDS),
  seed: fc.integer(),
  matrix: fc.array(rowWithGap, { maxLength: 6 }),
});

function press(game, runs) {
  for (const [ticks, buttons] of runs) for (let left = ticks; left > 0; left--) step(game, buttons);
}

const squaresIn = (game) => formatMatrix(game.matrix).join("").replaceAll(".", "").length;

test("squares are conserved", () => {
  let lines = 0;
  const property = fc.property(starts, presses, (start, runs) => {
    const game = newGame(start);
    const before = squaresIn(game);
    press(game, runs);
    lines += game.lines;
    expect(squaresIn(game)).toBe(before + 4 * game.stats.pieces - 10 * game.lines);
    expect([...game.matrix.rows].map((row) => row.toString(2).replaceAll("0", "")).join("")).toHaveLength(
      squaresIn(game),
    );
  });
  fc.assert(property, SEEDED);
  expect(lines).toBeGreaterThan(0);
});

test("every bag is whole", () => {
  const property = fc.property(fc.integer(), fc.stringMatching(/^[IOTSZJL]{1,14}$/), (seed, bag) => {
    const rules = { ...DEFAULT_RULES, bag };
    const dealer = createDealer(seed, rules, []);
    for (let bags = 0; bags < 20; bags++)
      expect([...bag].map(() => LETTERS[deal(dealer, rules)]).sort()).toEqual([...bag].sort());
  });
  fc.assert(property, SEEDED);
});

test("a history randomizer never opens with S, Z or O, and seldom repeats", () => {
  const rules = { ...DEFAULT_RULES, randomizer: "history-4" };
  const games = Array.from({ length: 200 }, (_, seed) => {
    const dealer = createDealer(seed, rules, []);
    return Array.from({ length: 50 }, () => LETTERS[deal(dealer, rules)]).join("");
  });
  expect([...new Set(games.map((game) => game[0]))].sort()).toEqual([..."IJLT"]);
  // A plain die would repeat one in seven.
  expect(games.join(" ").match(/(.)(?=\1)/g).length).toBeLessThan(10_000 / 20);
});

test("a clone plays on alike, and leaves its original alone", () => {
  const property = fc.property(starts, presses, (start, runs) => {
    const game = newGame(start);
    press(game, runs.slice(0, 10));
    const [clone, before] = [cloneGame(game), hashGames(game)];
    press(clone, runs);
    expect(hashGames(game)).toBe(before);
    press(game, runs);
    expect(hashGames(game)).toBe(hashGames(clone));
  });
  fc.assert(property, SEEDED);
});

const MOVES = [Button.left, Button.right, 0].flatMap((shift) => [0, Button.cw, Button.ccw].map((turn) => shift | turn));

/**
 * Searches everything that a player could do with one Tetrimino for a position that comes round again, which could be
 * repeated for ever. The player is given more than a real one has: any press on any tick, with no need to let go between.
 */
function canLiveForEver(start, forgetKicks = false) {
  const keyOf = ({ piece: p }) =>
    [
      p.x + 2,
      p.y + 2,
      p.shape.rotation,
      p.fraction >> 14,
      p.lowestRow,
      p.touched,
      Math.min(p.moves, 15),
      p.upwardKicks,
    ].reduce((key, part) => key * 64 + part);
  const [open, done] = [new Set(), new Set()];
  const visit = (game) => {
    const key = keyOf(game);
    if (open.has(key)) return true;
    if (done.has(key)) return false;
    open.add(key);
    for (const buttons of MOVES) {
      const next = { ...game, piece: { ...game.piece }, buttons: 0, shiftDirection: 0 };
      if (forgetKicks) next.piece.upwardKicks = 0;
      step(next, buttons);
      if (!next.inPlay) game.matrix.rows.set(rows);
      // A tick that only ran the lock timer down leads nowhere new.
      const waited = next.piece.lockTimer > game.piece.lockTimer && keyOf(next) === key;
      if (next.inPlay && !waited && visit(next)) return true;
    }
    open.delete(key);
    done.add(key);
    return false;
  };
  const game = newGame(start);
  const rows = game.matrix.rows.slice();
  // A row in three ticks keeps the search small, and is slow enough for a kick to outrun.
  Object.assign(game, { mode: { ...game.mode, speed: () => 21_846 } });
  Object.assign(game.piece, { y: 4, lowestRow: 4 + game.piece.shape.bottom, upwardKicks: UPWARD_KICKS - 2 });
  return visit(game);
}

// biome-ignore format: a board
const ROUGH = [
  "XX......XX",
  "X...X....X",
  "XX.XX..XXX",
];

test.each([..."IOTSZJL"])("no input keeps the %s-Tetrimino alive for ever", (queue) => {
  expect([[], ROUGH].map((matrix) => canLiveForEver({ queue, matrix }))).toEqual([false, false]);
});

test("the search does find a way under infinite lock down, and with no limit on upward kicks", () => {
  expect(canLiveForEver({ queue: "T", matrix: ROUGH, rules: { lockDown: "infinite" } })).toBe(true);
  expect(canLiveForEver({ queue: "I" }, true)).toBe(true);
});
