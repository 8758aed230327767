import { describe, expect, test } from "vitest";
import { Cue, cellsOf, LETTERS, nextQueue } from "../../src/engine/index.ts";
import { awaitNext, columnOf, newGame, rowOf, run } from "./play.ts";

const INSTANT = { softDropFactor: 1200 };
const landed = (start = {}) => {
  const game = newGame({ queue: "TTT", ...start, rules: { ...INSTANT, ...start.rules } });
  run(game, "soft");
  return game;
};

describe("appearing and falling", () => {
  test("a Tetrimino appears flat in the middle and drops one row at once", () => {
    const at = (queue) => [columnOf(newGame({ queue })), rowOf(newGame({ queue }))];
    expect([..."IOT"].map(at)).toEqual([
      [3, 19],
      [4, 19],
      [3, 19],
    ]);
  });

  test.each([
    [1, 60],
    [5, 22],
    [10, 4],
  ])("at level %i the first row takes %i ticks", (level, ticks) => {
    const game = newGame({ level });
    run(game, `.*${ticks - 1}`);
    expect(rowOf(game)).toBe(19);
    run(game, ".");
    expect(rowOf(game)).toBe(18);
  });

  test("soft drop is twenty times the fall, earns a point a row and never locks", () => {
    const game = newGame();
    run(game, "soft*30");
    expect([rowOf(game), game.score]).toEqual([9, 10]);
    run(game, "soft*40");
    expect([rowOf(game), game.stats.pieces]).toEqual([0, 0]);
  });

  test("one press of hard drop, held, is one hard drop", () => {
    const game = newGame();
    run(game, "hard*100");
    expect([game.stats.pieces, game.score]).toEqual([1, 38]);
  });

  test("a game ends by block out or lock out", () => {
    const tower = (rows) => Array(rows).fill("...XXXX...");
    expect(newGame({ matrix: tower(21) }).over).toBe("block-out");
    const game = newGame({ matrix: tower(20) });
    run(game, "hard");
    expect(game.over).toBe("lock-out");
  });
});

describe("shifting", () => {
  test("a held direction moves at once, again after ten ticks, then every two", () => {
    const game = newGame({ queue: "O" });
    const moved = Array.from({ length: 16 }, (_, tick) => (run(game, "left") & Cue.shift ? tick : -1));
    expect(moved.filter((tick) => tick >= 0)).toEqual([0, 10, 12, 14]);
  });

  test("a repeat rate of 0 goes to the wall", () => {
    const game = newGame({ queue: "O", rules: { arrTicks: 0 } });
    expect(run(game, "right*11") & Cue.wall).toBeTruthy();
    expect(columnOf(game)).toBe(8);
  });

  test("right resumes after a tap of left", () => {
    const game = newGame({ queue: "O" });
    run(game, "right*3 right+left*2");
    expect(columnOf(game)).toBe(4);
    run(game, "right*11");
    expect(columnOf(game)).toBe(6);
  });
});

describe("rotating", () => {
  test("both rotations at once cancel out", () => {
    expect(run(newGame(), "cw+ccw") & Cue.rotate).toBe(0);
  });

  test("the floor kick works with soft drop held", () => {
    const game = landed({ queue: "I" });
    run(game, "soft+cw");
    expect(
      cellsOf(game.piece)
        .map(([, y]) => y)
        .sort(),
    ).toEqual([0, 1, 2, 3]);
  });

  test("a Tetrimino kicked upward does not drop straight back", () => {
    const game = newGame({ queue: "I" });
    // Most of a row of gravity is saved up as it lands.
    run(game, "soft*54 .*55 soft*2");
    expect(rowOf(game)).toBe(0);
    run(game, "cw . cw");
    const kickedTo = rowOf(game);
    run(game, ".*30");
    expect(kickedTo).toBeGreaterThan(0);
    expect(rowOf(game)).toBe(kickedTo);
  });
});

describe("hold", () => {
  test("it swaps with the next when empty, and only once before a lock", () => {
    const game = newGame({ queue: "TIO" });
    run(game, "hold . hold");
    expect([game.held, game.piece.shape.type, nextQueue(game)[0]].map((type) => LETTERS[type])).toEqual([..."TIO"]);
  });

  test("a hold and a rotation pressed in the wait act as the Tetrimino appears", () => {
    const game = newGame({ queue: "OIT" });
    run(game, "hard . hold+cw*5");
    expect([LETTERS[game.held], game.piece.shape.rotation]).toEqual(["I", 1]);
  });

  test("a rotation held since before the lock does not", () => {
    const game = newGame({ queue: "OT" });
    run(game, "cw cw+hard cw*6");
    expect([game.inPlay, game.piece.shape.rotation]).toEqual([true, 0]);
  });
});

describe("lock down", () => {
  const wiggle = (game, moves) => {
    for (let move = 0; move < moves; move++) run(game, move % 2 ? ".*9 right" : ".*9 left");
  };

  test("a Tetrimino left alone locks 30 ticks after it lands", () => {
    const game = landed();
    expect(run(game, ".*29") & Cue.lock).toBe(0);
    expect(run(game, ".") & Cue.lock).toBeTruthy();
  });

  test("the 15th move locks a grounded Tetrimino", () => {
    const game = landed();
    wiggle(game, 14);
    expect(game.stats.pieces).toBe(0);
    wiggle(game, 1);
    expect(game.stats.pieces).toBe(1);
  });

  test("infinite has no count, and under classic moves do not help", () => {
    const [infinite, classic] = ["infinite", "classic"].map((lockDown) => landed({ rules: { lockDown } }));
    wiggle(infinite, 100);
    wiggle(classic, 3);
    expect([infinite.stats.pieces, classic.stats.pieces]).toEqual([0, 1]);
  });

  test("a new lowest row gives the moves back", () => {
    const game = landed({ queue: "O", matrix: ["XXXXXX...."] });
    wiggle(game, 10);
    run(game, ". right . right soft");
    expect([rowOf(game), game.piece.moves]).toEqual([0, 0]);
  });

  test.each([
    ["sliding back and forth across a gap", { queue: "O", matrix: ["XXXXX..XXX"] }, "right . right . left . left ."],
    ["spinning against a wall", { queue: "I" }, "left+cw left"],
  ])("%s cannot go on for ever", (_, start, script) => {
    const game = landed(start);
    let moves = 0;
    for (; game.piece.moves < 15 && moves < 100; moves++) run(game, script);
    expect(moves).toBeLessThanOrEqual(15);
    for (let more = 0; more < 200 && game.stats.pieces === 0; more++) run(game, script);
    expect(game.stats.pieces).toBe(1);
  });

  test("the next Tetrimino comes 6 ticks after a lock, or 24 after a clear", () => {
    const waits = [[], ["XXX....XXX"]].map((matrix) => {
      const game = newGame({ queue: "I", matrix });
      run(game, "hard");
      awaitNext(game);
      return game.tick - game.lastLock.tick;
    });
    expect(waits).toEqual([6, 24]);
  });
});
