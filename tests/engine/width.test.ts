import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Pilot } from "../../src/bot/pilot.ts";
import { thinkInLine } from "../../src/bot/think.ts";
import { receiveGarbage } from "../../src/engine/garbage.ts";
import {
  Button,
  Cue,
  cellsOf,
  clearingChainStep,
  cloneGame,
  createGame,
  dropDistance,
  fits,
  formatMatrix,
  hashGames,
  LETTERS,
  SOLO_MODE_IDS,
  shapeOf,
  soloMode,
  step,
} from "../../src/engine/index.ts";
import { parseMatrix } from "../../src/engine/matrix.ts";
import { awaitNext, run } from "./play.ts";

const SEEDED = { seed: 2026, numRuns: 40 };
const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(127)), { minLength: 50, maxLength: 100 });
const squaresIn = (game) => formatMatrix(game.matrix).join("").replaceAll(".", "").length;

test.each([3, 17, 9.5, Number.NaN])("a width of %s is refused", (width) => {
  expect(() => createGame({ mode: soloMode("marathon"), seed: 1, width })).toThrow(
    `a matrix is 4 to 16 columns wide, not ${width}`,
  );
});

test("the CPU refuses a width that it cannot play", () => {
  const game = createGame({ mode: soloMode("marathon"), seed: 1, width: 16 });
  expect(() => new Pilot(game, 1, 0, thinkInLine)).toThrow("the CPU plays a matrix up to 15 columns wide, not 16");
});

describe.each([4, 5, 7, 10, 13, 16])("at width %i", (width) => {
  const newGame = (start, { mode = "marathon", seed = 1, rules = {} } = {}) =>
    createGame({ mode: soloMode(mode), seed, rules, start, width });
  const margins = ({ piece }) => [piece.x + piece.shape.left, width - 1 - piece.x - piece.shape.right];
  const gapUnderSpawn = `${"X".repeat((width - 4) >> 1)}....`.padEnd(width, "X");

  test("each Tetrimino appears in the middle, or half a column left of it", () => {
    for (const queue of LETTERS) {
      const [left, right] = margins(newGame({ queue }));
      expect([0, 1]).toContain(right - left);
    }
  });

  test("an instant repeat goes from wall to wall", () => {
    const game = newGame({ queue: "O" }, { rules: { dasTicks: 1, arrTicks: 0 } });
    run(game, "left*2");
    expect(margins(game)).toEqual([0, width - 2]);
    run(game, "right*2");
    expect(margins(game)).toEqual([width - 2, 0]);
  });

  test("the right wall is a corner of a T-spin", () => {
    const game = newGame({ queue: "T", matrix: ["X.".padStart(width, ".")] });
    Object.assign(game.piece, { shape: shapeOf(2, 3), x: width - 2, y: 0, lastKick: 0 });
    run(game, "hard");
    expect(game.lastLock.spin).toBe("mini");
  });

  test("text makes a matrix and comes back the same, and a row of another length is refused", () => {
    const row = fc.stringMatching(new RegExp(`^[.XIOT]{${width - 1}}X$`));
    fc.assert(
      fc.property(fc.array(row), (text) => void expect(formatMatrix(parseMatrix(text, width))).toEqual(text)),
      SEEDED,
    );
    expect(() => newGame({ matrix: ["X".repeat(width + 1)] })).toThrow(`a matrix row is ${width} of the marks`);
  });

  test("garbage is as wide as the matrix, and its hole can be in any column", () => {
    const holes = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const game = newGame({ queue: "O" }, { seed });
      receiveGarbage(game, 1);
      run(game, ".*20 hard");
      const row = formatMatrix(game.matrix).at(-1);
      expect(row.replace(".", "")).toBe("X".repeat(width - 1));
      holes.add(row.indexOf("."));
    }
    expect(holes.size).toBe(width);
  });

  test("a square in the last column falls in a cascade, and the steps of the chain clear in turn", () => {
    const gapAtRight = `${"X".repeat(width - 1)}.`;
    const matrix = ["X".padStart(width, "."), "X".repeat(width), gapAtRight];
    const game = newGame(
      { queue: "O", matrix },
      { mode: "cascade", rules: { clearDelayTicks: 2, entryDelayTicks: 2 } },
    );
    expect(clearingChainStep(game)).toBe(-1);
    const ticks = [Button.hard, 0, 0, 0, 0].map((buttons) => {
      step(game, buttons);
      return `${clearingChainStep(game)}${game.cues & Cue.chain ? " begins" : ""}`;
    });
    expect(ticks).toEqual(["0", "0", "1 begins", "1", "-1"]);
    awaitNext(game);
    expect([game.lines, squaresIn(game), formatMatrix(game.matrix).length]).toEqual([2, 4, 2]);
  });

  test("in random play, squares are conserved, the Tetrimino stays inside, and a clone plays on alike", () => {
    let lines = 0;
    const property = fc.property(fc.constantFrom(...SOLO_MODE_IDS), fc.integer(), presses, (mode, seed, runs) => {
      const game = newGame({ queue: "I", matrix: [gapUnderSpawn] }, { mode, seed });
      const clone = cloneGame(game);
      for (const [ticks, buttons] of runs) {
        for (const each of [game, clone]) for (let left = ticks; left > 0; left--) step(each, buttons);
        if (!game.inPlay) continue;
        const { shape, x, y } = game.piece;
        const landed = y - dropDistance(game.matrix.rows, shape, x, y, width);
        expect(cellsOf(game.piece).every(([column]) => column >= 0 && column < width)).toBe(true);
        expect([y, landed, landed - 1].map((at) => fits(game.matrix.rows, shape, x, at, width))).toEqual([
          true,
          true,
          false,
        ]);
      }
      lines += game.lines;
      expect(squaresIn(game)).toBe(width - 4 + 4 * game.stats.pieces - width * game.lines);
      expect(parseMatrix(formatMatrix(game.matrix), width).rows).toEqual(game.matrix.rows);
      expect(hashGames(clone)).toBe(hashGames(game));
    });
    fc.assert(property, SEEDED);
    expect(lines).toBeGreaterThan(0);
  });
});
