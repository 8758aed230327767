import { describe, expect, test } from "vitest";
import { hashGames } from "../../src/engine/hash.ts";
import { GARBAGE } from "../../src/engine/matrix.ts";
import { soloMode } from "../../src/engine/modes/index.ts";
import { type InstanceList, Kind } from "../../src/ui/draw-list.ts";
import { DEFAULT_THEME } from "../../src/ui/theme.ts";
import { CHAIN, playing } from "./catalogue/play.ts";
import { dropIntoWell, gameOf, setBoard, TETRIS_READY } from "./catalogue/staging.ts";
import { type Instance, instancesOf, sameColour, staged } from "./frames.ts";

const ALONE = { cabinet: { stations: 1 } };
/** A square's side at 1920 by 1080 with one station. */
const SQUARE = 46;

const { white, gold, danger } = DEFAULT_THEME;
const squaresOf = (list: InstanceList, kind: number = Kind.block): Instance[] =>
  instancesOf(list, kind).filter(({ width }) => width === SQUARE);

/** The well as it is drawn, top row first: a letter for a square, and "o" for the ghost. */
function readWell(list: InstanceList): string[] {
  const squares = [...squaresOf(list, Kind.ghost), ...squaresOf(list)];
  const left = Math.min(...squares.map(({ x }) => x));
  const floor = Math.max(...squares.map(({ y }) => y));
  const rows = Array.from({ length: 20 }, () => Array(10).fill("."));
  for (const { x, y, kind, colour } of squares) {
    const mark =
      kind === Kind.ghost
        ? "o"
        : ".IOTSZJLX"[DEFAULT_THEME.palettes.colour.findIndex((each) => sameColour(each, colour))];
    rows[19 - (floor - y) / SQUARE]![(x - left) / SQUARE] = mark;
  }
  return rows.map((row) => row.join(""));
}

const litPips = (list: InstanceList): number =>
  instancesOf(list, Kind.panel).filter(
    ({ width, height, colour }) =>
      width === 25 && height === 10 && [white, gold, danger].some((ink) => sameColour(colour, ink)),
  ).length;

describe("the matrix", () => {
  test("shows the stack, the falling Tetrimino and its ghost in their places and colours", () => {
    const { draw } = staged((boot) => playing(boot, "marathon", ["IOTSZJLX.."]).hold(0, "down", 6), ALONE);
    expect(readWell(draw()).filter((row) => row !== "..........")).toEqual([
      "....T.....",
      "...TTT....",
      "....o.....",
      "...ooo....",
      "IOTSZJLX..",
    ]);
  });

  test("shows a sliver of row 21", () => {
    const list = staged((boot) => playing(boot, "marathon", []), ALONE).draw();
    const top = Math.min(...squaresOf(list).map(({ y }) => y));
    const slivers = instancesOf(list, Kind.panel).filter(
      ({ colour }) => colour === DEFAULT_THEME.palettes.colour[3]! >>> 0,
    );
    expect(slivers).toHaveLength(1);
    expect(top - slivers[0]!.y).toBeGreaterThan(SQUARE / 4);
    expect(top - slivers[0]!.y).toBeLessThan(SQUARE / 2);
  });

  test("has no ghost, hold box or long queue where the rules give none", () => {
    const { draw, text } = staged(playing, { rules: { ghost: false, hold: false, nextCount: 1 } });
    expect(instancesOf(draw(), Kind.ghost)).toEqual([]);
    const beside = text().slice(text().indexOf("MARATHON"));
    expect(["HOLD", "NEXT"].map((label) => beside.includes(label))).toEqual([false, true]);
  });

  test("fifteen pips light as the Tetrimino touches, and each move puts one out", () => {
    const { rig, draw } = staged((boot) => playing(boot, "marathon", []), ALONE);
    expect(litPips(draw())).toBe(0);
    rig.until(() => gameOf(rig).piece.resting);
    expect(litPips(draw())).toBe(15);
    rig.press(0, "left right left");
    expect(litPips(draw())).toBe(12);
  });

  test("the falling Tetrimino is brighter than the stack, and dims as its lock timer runs", () => {
    const { rig, draw } = staged((boot) => playing(boot, "marathon", []), ALONE);
    const light = (): number => squaresOf(draw())[0]!.a;
    expect(light()).toBeGreaterThan(0);
    rig.until(() => gameOf(rig).piece.resting);
    const landed = light();
    rig.step(20);
    expect(light()).toBeLessThan(Math.min(0, landed));
  });

  test("a stack that tops out turns grey", () => {
    const { rig, draw } = staged("game-over", ALONE);
    rig.step(30);
    expect(squaresOf(draw()).every(({ colour }) => sameColour(colour, DEFAULT_THEME.palettes.colour[GARBAGE]!))).toBe(
      true,
    );
  });

  test("a pause hides every Tetrimino, in the queue and the hold box too", () => {
    const { draw, text } = staged("versus-pause");
    expect([...instancesOf(draw(), Kind.block), ...instancesOf(draw(), Kind.ghost)]).toEqual([]);
    expect(text()).toEqual(expect.arrayContaining(["PAUSED", "READY", "WAITING", "Hold Start to give up."]));
  });
});

describe("effects", () => {
  const aboutToClear = (overrides = {}) =>
    staged((boot) => playing(boot, "marathon", TETRIS_READY, "I").press(0, "b right right right right"), {
      ...ALONE,
      ...overrides,
    });

  function drop({ rig }: ReturnType<typeof staged>): void {
    rig.held[0] = 8;
    rig.step().held[0] = 0;
  }

  test("a clear answers on the frame that it happens, and throws its shards in that frame only", () => {
    const game = aboutToClear();
    drop(game);
    expect(instancesOf(game.draw(), Kind.emitter).length).toBeGreaterThanOrEqual(40);
    expect(instancesOf(game.scene.list, Kind.debris)).toHaveLength(40);
    expect(game.scene.text).toEqual(expect.arrayContaining(["TETRIS", "+3,200"]));
    expect(game.scene.list.backdrop.swell).toBe(1);
    expect(instancesOf(game.draw(0.5), Kind.emitter)).toEqual([]);
  });

  test("shards are still thrown when a slow screen skips the tick of the clear", () => {
    const game = aboutToClear();
    drop(game);
    game.rig.step(3);
    expect(instancesOf(game.draw(), Kind.emitter).length).toBeGreaterThanOrEqual(40);
  });

  test("they move between ticks, for a 144 Hz screen", () => {
    const game = aboutToClear();
    drop(game);
    game.rig.step(6);
    const { backdrop } = game.draw(0);
    const ripples = [0, 0.42, 0.83].map((fraction) => game.draw(fraction) && backdrop.ripple);
    expect(ripples[0]).toBeLessThan(ripples[1]!);
    expect(ripples[1]).toBeLessThan(ripples[2]!);
  });

  test("reduced motion has no particles, shake, flash or swell, and keeps the words", () => {
    const game = aboutToClear({ display: { reducedMotion: true } });
    const floor = (): number => Math.max(...squaresOf(game.draw()).map(({ y }) => y));
    const before = floor();
    drop(game);
    const list = game.draw();
    expect([...instancesOf(list, Kind.emitter), ...instancesOf(list, Kind.debris)]).toEqual([]);
    expect(squaresOf(list).every(({ a }) => a === 0)).toBe(true);
    expect([floor(), list.backdrop.swell]).toEqual([before, 0]);
    expect(game.text()).toContain("TETRIS");
  });

  test("a board flashes at most three times a second, however fast rows clear", () => {
    const { rig, draw } = staged(playing, { ...ALONE, rules: { clearDelayTicks: 4, entryDelayTicks: 0 } });
    const flashes: number[] = [];
    let before = 0;
    for (let tick = 0; tick < 180; tick++) {
      if (tick % 6 === 0) setBoard(gameOf(rig), ["XXX....XXX"], "I");
      rig.held[0] = tick % 6 === 0 ? 8 : 0;
      rig.step();
      const glows = instancesOf(draw(), Kind.panel).filter(
        ({ c, colour }) => c > 0 && sameColour(colour, DEFAULT_THEME.white),
      );
      const light = Math.max(0, ...glows.map(({ colour }) => colour >>> 24));
      if (light > before) flashes.push(tick);
      before = light;
    }
    expect(gameOf(rig).lines).toBe(36 + 30);
    expect(flashes.length).toBeGreaterThan(5);
    expect(flashes.slice(3).every((tick, index) => tick - flashes[index]! >= 60)).toBe(true);
  });

  test("words go in before the squares, so that they never hide the stack", () => {
    const all = instancesOf(staged("play-tetris", ALONE).draw());
    const largest = Math.max(...all.map(({ kind, height }) => (kind === Kind.glyph ? height : 0)));
    const word = all.findLastIndex(({ kind, height }) => kind === Kind.glyph && height === largest);
    expect(word).toBeLessThan(all.findIndex(({ kind, width }) => kind === Kind.block && width === SQUARE));
  });

  test("a cascade shows each link in turn, though the engine has already settled them all", () => {
    const { rig, draw, text } = staged((boot) => dropIntoWell(playing(boot, "cascade", CHAIN, "I")), ALONE);
    const shown = (): number => squaresOf(draw()).length;
    expect(gameOf(rig).lastLock!.links.map(({ rows }) => rows.length)).toEqual([2, 2]);
    expect(text()).not.toContain("CHAIN 2");
    rig.step(16);
    expect(shown()).toBe(20);
    rig.step(2);
    expect(text()).toContain("CHAIN 2");
    rig.step(17);
    expect(shown()).toBe(0);
  });
});

test.each([
  ["play-t-spin", ["T-SPIN", "DOUBLE"]],
  ["play-every-word", ["BACK-TO-BACK", "TETRIS", "COMBO 12", "PERFECT CLEAR", "LEVEL UP"]],
  ["play-danger", ["DANGER"]],
  ["play-sprint", ["TIME", "LINES LEFT", "30 LINES", "1:08.41"]],
  ["play-master", ["GRADE", "S4", "NEXT GRADE"]],
  ["play-marathon", ["BEST", "1,284,350"]],
  ["countdown", ["READY", "2", "HARD DROP"]],
  ["go", ["GO"]],
  ["pause-restored", ["RESTORED", "GO ON"]],
  ["pause-giving-up", ["KEEP HOLDING TO GIVE UP"]],
  ["versus-best-of-nine", ["STREAK", "12", "HANDICAP", "START TO PAUSE", "ASKING TO PAUSE"]],
  ["versus-round-over", ["ROUND LOST", "ROUND WON"]],
  ["versus-countdown", ["FINAL ROUND"]],
  ["versus-winner", ["WINNER", "DEFEATED"]],
  ["versus-cpu", ["ROOKIE", "1 OF 5", "INSERT COIN TO CHALLENGE"]],
])("%s says %j", (name, words) => {
  expect(staged(name).text()).toEqual(expect.arrayContaining(words));
});

test("a new mode's readouts and details are drawn with no scene code", () => {
  const { rig, text } = staged(playing);
  const readouts = [{ label: "DEPTH", format: ["SHALLOW", "DEEP"], value: () => 1 }];
  const details = [{ label: "AIR", format: "time", value: () => 90 }];
  Object.assign(gameOf(rig), { mode: { ...soloMode("marathon"), readouts, details } });
  expect(text()).toEqual(expect.arrayContaining(["DEPTH", "DEEP", "AIR", "0:01.50"]));
});

test("the garbage meter is as high as the rows that wait, and red for those that can rise", () => {
  const { rig, draw } = staged("versus");
  const rows = (): number[] =>
    instancesOf(draw(), Kind.panel)
      .filter(({ width, c, colour }) => width === 14 && c === 0 && sameColour(colour, DEFAULT_THEME.danger))
      .map(({ height }) => Math.round(height / 44));
  expect(rows()).toEqual([2]);
  rig.step(20);
  expect(rows()).toEqual([2, 5]);
});

test("a lone game is in the middle of the screen, and slides aside when somebody comes", () => {
  const { rig, draw, text } = staged((boot) => playing(boot, "marathon", ["X........X"]));
  const middle = () => {
    const floor = instancesOf(draw(), Kind.block).filter(({ y }) => y > 850);
    return (Math.min(...floor.map(({ x }) => x)) + Math.max(...floor.map(({ x, width }) => x + width))) / 2;
  };
  expect(Math.abs(middle() - 960)).toBeLessThan(10);
  rig.coin().press(1, "start");
  const way = Array.from({ length: 8 }, () => [middle(), rig.step(3)][0]);
  expect(way).toEqual(way.toSorted((one, other) => other - one));
  expect([new Set(way).size > 4, way.at(-1) < 600]).toEqual([true, true]);
  expect(text()).toEqual(expect.arrayContaining(["CHALLENGER!", "CHALLENGE! HIT START"]));
});

test.each(["colour-blind", "monochrome"])("the %s palette gives each Tetrimino its own pattern", (palette) => {
  const list = staged((boot) => playing(boot, "marathon", ["IOTSZJL..."]), { ...ALONE, display: { palette } }).draw();
  expect(new Set(squaresOf(list).map(({ b }) => b))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7]));
});

test("a monochrome screen is given nothing but greys", () => {
  const list = staged("versus", { display: { palette: "monochrome" } }).draw();
  const colours = instancesOf(list).flatMap(({ colour, colour2 }) => [colour, colour2]);
  expect(colours.filter((colour) => (colour & 0xffffff) % 0x010101 !== 0)).toEqual([]);
});

test("drawing changes nothing in the game", () => {
  const { rig, draw } = staged("play-tetris");
  const before = hashGames(gameOf(rig));
  draw();
  expect(hashGames(gameOf(rig))).toBe(before);
});
