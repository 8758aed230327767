import { describe, expect, test } from "vitest";
import { Button } from "../../src/engine/buttons.ts";
import { type Closure, play } from "./player.ts";

/** Every millisecond of a tick. */
const PHASES = Array.from({ length: 17 }, (_, phase) => phase);
/** Its I clears a line when dropped where it appears. */
const CLEARS = { queue: "ITTTT", matrix: ["XXX....XXX"] };

function outcome(closures: readonly Closure[], options = {}) {
  const { game } = play(closures, options);
  const { x, shape } = game.piece;
  return { stack: [...game.matrix.rows].slice(0, 6), x, shape, held: game.held, lines: game.lines };
}

describe.each([
  ["", {}],
  [" that clears a line", { start: CLEARS }],
  [" with no entry delay", { rules: { entryDelayTicks: 0 } }],
])("after a Hard Drop%s", (_, options) => {
  test.each(["ArrowLeft", "KeyX", "KeyZ", "KeyC"])("%s 0 to 12 ms later goes to the next Tetrimino", (key) => {
    const unhurried = outcome(
      [
        ["Space", 0, 60],
        [key, 500, 560],
      ],
      options,
    );
    expect(unhurried).not.toEqual(outcome([["Space", 0, 60]], options));
    for (const phase of PHASES)
      for (const [later, length] of [
        [0, 30],
        [4, 130],
        [12, 30],
      ])
        expect(
          outcome(
            [
              ["Space", 0, 60],
              [key, later, later + length],
            ],
            { ...options, phase },
          ),
        ).toEqual(unhurried);
  });
});

test.each([
  ["ArrowLeft", "KeyC"],
  ["KeyX", "KeyC"],
  ["KeyX", "KeyZ"],
  ["ArrowLeft", "KeyX"],
  ["ArrowLeft", "ArrowRight"],
  ["ArrowDown", "ArrowLeft"],
])("%s and then %s, within one tick, reach the game on two", (first, second) => {
  const { buttons } = play([
    [first, 1, 50],
    [second, 5, 50],
  ]);
  expect(buttons[0]).toBe(play([[first, 1, 50]]).buttons[0]);
  expect(buttons[1]).toBe(buttons[0]! | play([[second, 1, 50]]).buttons[0]!);
});

test("presses made in the order that the engine applies them share a tick", () => {
  const { buttons } = play(["KeyC", "KeyX", "ArrowLeft", "Space"].map((key, at) => [key, 1 + 3 * at, 50]));
  expect(buttons[0]).toBe(Button.hold | Button.cw | Button.left | Button.hard);
});

describe("just before a Tetrimino appears", () => {
  // The drop is on the first tick, at 17 ms. The next appears at 117 ms, or at 417 ms after a clear.
  const DROP: Closure = ["Space", 0, 30];

  test.each(["KeyX", "KeyZ", "KeyC", "ArrowRight"])("a tap of %s acts on it, once", (key) => {
    const unhurried = outcome([DROP, [key, 600, 630]], { start: CLEARS });
    for (let at = 320; at < 430; at += 5)
      expect(outcome([DROP, [key, at, at + 30]], { start: CLEARS }), `at ${at}`).toEqual(unhurried);
  });

  test("a tapped turn is held for the engine until it appears", () => {
    expect(play([DROP, ["KeyX", 40, 60]]).buttons.slice(2, 8)).toEqual([...Array(5).fill(Button.cw), 0]);
  });

  test.each(["KeyX", "ArrowLeft"])("two taps of %s stay two", (key) => {
    const unhurried = outcome([DROP, [key, 300, 330], [key, 400, 430]]);
    for (let at = 70; at < 200; at += 5)
      expect(outcome([DROP, [key, 25, 45], [key, at, at + 25]]), `at ${at}`).toEqual(unhurried);
  });

  test("a direction that is held keeps its auto-repeat's head start", () => {
    expect(play([DROP, ["ArrowLeft", 40, 400]]).buttons.slice(2)).toEqual(
      play([["ArrowLeft", 40, 400]]).buttons.slice(2),
    );
  });

  test("an earlier tap, or a turn held since before the drop, does nothing to it", () => {
    expect(outcome([DROP, ["KeyX", 100, 200]], { start: CLEARS })).toEqual(outcome([DROP], { start: CLEARS }));
    expect(
      outcome([
        ["KeyX", 0, 100],
        ["Space", 40, 70],
      ]).shape,
    ).toEqual(outcome([DROP]).shape);
  });

  test("a turn does nothing where the rules have no initial actions", () => {
    const rules = { initialActions: false };
    expect(outcome([DROP, ["KeyX", 40, 60]], { rules })).toEqual(outcome([DROP], { rules }));
  });
});

describe.each(["keep", "sideways"] as const)("an eight-way stick under %s", (diagonals) => {
  /** The different counts of Hard Drops that a gesture gives, over every phase, with and without bounce. */
  function hardDrops(...closures: Closure[]): number[] {
    const settings = { controls: { diagonals } };
    const counts = [0, 5].flatMap((bounceMs) =>
      PHASES.map((phase) => play(closures, { settings, phase, bounceMs }).hardDrops),
    );
    return [...new Set(counts)];
  }

  test.each([4, 12, 30])("let go through a corner, with Up opening %i ms after Right, does not drop", (late) => {
    expect(hardDrops(["right", 0, 150], ["up", 80, 150 + late])).toEqual([0]);
  });

  test("held up, with a brush to the right and back, drops once", () => {
    expect(hardDrops(["up", 0, 600], ["right", 200, 260])).toEqual([1]);
  });

  test("let go from Down, and springing back past the centre, does not drop", () => {
    expect(hardDrops(["down", 0, 100], ["up", 112, 124])).toEqual([0]);
  });

  test("rolled from Right to Up and held there, drops once", () => {
    expect(hardDrops(["right", 0, 150], ["up", 80, 300])).toEqual([1]);
  });

  test("pushed up twice, drops twice", () => {
    expect(hardDrops(["up", 0, 80], ["up", 200, 280])).toEqual([2]);
  });

  test("pushed up from the centre, drops on the next tick", () => {
    const settings = { controls: { diagonals } };
    expect(play([["up", 15, 80]], { settings }).buttons[0]).toBe(Button.hard);
    expect(
      play(
        [
          ["left", 0, 60],
          ["up", 64, 120],
        ],
        { settings },
      ).buttons[3],
    ).toBe(Button.hard);
  });

  test("pushed into a corner, with Up closing first but no tick between, goes sideways", () => {
    const { hardDrops, buttons } = play(
      [
        ["up", 3, 100],
        ["right", 9, 100],
      ],
      { settings: { controls: { diagonals } } },
    );
    expect([hardDrops, buttons[0]]).toEqual([0, Button.right]);
  });
});

test.each(["up", "down"])("let go from %s through a corner, the stick does not move a Tetrimino sideways", (way) => {
  for (const phase of PHASES)
    expect(
      outcome(
        [
          [way, 0, 90],
          ["left", 40, 98],
        ],
        { phase },
      ).x,
    ).toBe(outcome([[way, 0, 90]]).x);
});
