import { describe, expect, test } from "vitest";
import { followLanguage } from "../../src/cabinet/language-switch.ts";
import { ownPhrases, roomOf } from "../../src/games/own-words.ts";
import { englishTexts } from "../../src/games/phrases.ts";
import { createScene } from "../../src/scene/scene.ts";
import { Field, type InstanceList, Kind, STRIDE } from "../../src/ui/draw-list.ts";
import { OTHER_LANGUAGES } from "../languages/translations.ts";
import { COCKTAIL } from "./catalogue/cocktail.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { type Instance, instancesOf, METRICS, type Staged, staged, type Word, wordsOf } from "./frames.ts";

type Rectangle = Omit<Word, "words">;

// A picture that is turned by 90 or 270 degrees is laid out as one of the upright shapes.
// biome-ignore format: a table
const SHAPES = [
  [640, 480, 5], [1280, 1024, 15], [1280, 720, 5], [1920, 1200, 0], [1440, 900, 5], [3840, 2160, 5], [3440, 1440, 5],
  [480, 640, 5], [1080, 1920, 5],
] as const;

/** Where a longer word shows first, with two stations. Other languages get the rest too with LAYOUT=everywhere. */
const TIGHTEST = SHAPES.filter(([width, height]) => Math.min(width, height) === 480);
const EVERYWHERE = process.env.LAYOUT === "everywhere";

/** The Guideline says Tetrimino, with the capital, and Matrix, and calls each Tetrimino by its letter. */
const NICKNAMES = /\b(pieces?|tetromino(e?s)?|tetrads?|bricks?|playfield|board|(long|line) bar|zig-?zag)\b/i;

/** The display face's capitals, in ems. */
const CAPITAL_EMS = 0.69;
/** Edges are rounded to whole pixels. */
const SLACK = 1;

/** The least type size, as a part of the screen's shorter side. Three or four stations must share that screen. */
function leastTypeSize(stations: number, width: number, height: number): number {
  if (stations <= 2) return 0.025;
  return width / height > 1.7 ? 0.023 : 0.016;
}

function overlaps(a: Rectangle, b: Rectangle): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > SLACK && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;
}

function contains(outer: Rectangle, inner: Rectangle): boolean {
  const across = inner.x >= outer.x - SLACK && inner.x + inner.width <= outer.x + outer.width + SLACK;
  return across && inner.y >= outer.y - SLACK && inner.y + inner.height <= outer.y + outer.height + SLACK;
}

/** A frame is no flaw where an opaque panel lies between it and the word. */
function crossesFrame(panels: readonly Instance[], word: Word): boolean {
  const near = panels.filter((panel) => overlaps(panel, word));
  const ground = near.findLastIndex(
    (panel) => panel.b + panel.c === 0 && panel.colour >>> 24 === 255 && contains(panel, word),
  );
  return near.slice(ground + 1).some((frame) => frame.b > 0 && frame.a < frame.height / 3 && !contains(frame, word));
}

function flawsOf(list: InstanceList, overscan: number, leastSize: number): string[] {
  const inside = 1 - overscan / 50;
  const [x, y] = [(list.width * overscan) / 100, (list.height * overscan) / 100];
  const safe = { x, y, width: list.width * inside, height: list.height * inside };
  const instances = instancesOf(list);
  const words = wordsOf(list, instances);
  const panels = instances.filter(({ kind }) => kind === Kind.panel);
  const flaws = words.flatMap((word, index) => {
    // As it would be with the usual overscan.
    const size = (0.9 * word.height) / CAPITAL_EMS / Math.min(safe.width, safe.height);
    const under = words.find((other, place) => place > index && overlaps(word, other));
    return [
      !contains(safe, word) && `"${word.words}" is cut off`,
      under && `"${word.words}" overlaps "${under.words}"`,
      crossesFrame(panels, word) && `"${word.words}" crosses a frame`,
      size < leastSize && `"${word.words}" is too small, at ${(100 * size).toFixed(2)}%`,
    ];
  });
  const broken = instances.some(({ x, y, width, height }) => !Number.isFinite(x + y + width + height));
  return [...flaws, broken && "an instance is nowhere"].filter((flaw) => typeof flaw === "string");
}

function holdsWords({ rig: { cabinet } }: Staged): boolean {
  return cabinet.service !== null || cabinet.toasts.length > 0 || Boolean(cabinet.attract.showing?.caption);
}

describe("text keeps to the Guideline's words, and is never cut off, overlapped or too small", () => {
  const scene = createScene(METRICS);
  // A cocktail table has the same screens, turned. Its own test sees that they stay apart.
  test.each(Object.entries(CATALOGUE).filter(([name]) => !(name in COCKTAIL)))("%s", (name, state) => {
    const flaws: string[] = [];
    for (let stations = state.stations ?? 1; stations <= 4; stations++) {
      const { rig, draw, text } = staged(name, { cabinet: { stations } }, scene);
      flaws.push(...text().filter((line) => NICKNAMES.test(line) || line.includes("tetrimino")));
      for (const [width, height, overscan] of SHAPES) {
        rig.cabinet.config.display.overscan = overscan;
        const least = Math.min(state.leastSize ?? 1, leastTypeSize(stations, width, height));
        const found = flawsOf(draw(0, width, height), overscan, least);
        flaws.push(...found.map((flaw) => `${stations} at ${width}x${height}, overscan ${overscan}: ${flaw}`));
      }
    }
    expect(scene.faults.splice(0)).toEqual([]);
    expect(flaws).toEqual([]);
  });
});

describe("in the other languages too, text is never cut off, overlapped or too small", () => {
  const scene = createScene(METRICS);
  test.each(Object.entries(CATALOGUE).filter(([name]) => !(name in COCKTAIL)))("%s", (name, state) => {
    const flaws: string[] = [];
    const fewest = state.stations ?? 1;
    for (const stations of EVERYWHERE ? [1, 2, 3, 4].filter((count) => count >= fewest) : [Math.max(2, fewest)]) {
      let shown: Staged | undefined;
      for (const language of OTHER_LANGUAGES) {
        // Playing up to a state takes longer than drawing it, so that is done again only if the cabinet holds words.
        if (shown === undefined || holdsWords(shown)) shown = staged(name, { cabinet: { stations, language } }, scene);
        const { cabinet } = shown.rig;
        cabinet.config.cabinet.language = language;
        followLanguage(cabinet);
        expect(cabinet.phrases.language).toBe(language);
        for (const [width, height, overscan] of EVERYWHERE ? SHAPES : TIGHTEST) {
          cabinet.config.display.overscan = overscan;
          const least = Math.min(state.leastSize ?? 1, leastTypeSize(stations, width, height));
          const found = flawsOf(shown.draw(0, width, height), overscan, least);
          flaws.push(...found.map((flaw) => `${language}, ${stations} at ${width}x${height}: ${flaw}`));
        }
      }
    }
    expect(scene.faults.splice(0)).toEqual([]);
    expect(flaws).toEqual([]);
  });
});

test("a venue's words at their longest, for every phrase at once, are shrunk rather than cut off or overlapped", () => {
  const longest = [...englishTexts()]
    .filter(([, { text }]) => /\p{L}/u.test(text.replace(/\{\w+\}/g, "")))
    .map(([name, text], index) => [name, `${index} ${"LONG WORDS ".repeat(30)}`.slice(0, roomOf(text))]);
  const own = ownPhrases("en", {}, Object.fromEntries(longest));
  const scene = createScene(METRICS);
  const flaws = Object.entries(CATALOGUE)
    .filter(([name]) => !(name in COCKTAIL))
    .flatMap(([name, state]) => {
      const { rig, draw } = staged(name, { cabinet: { stations: Math.max(2, state.stations ?? 1) } }, scene);
      rig.cabinet.phrases = own;
      return flawsOf(draw(0, 1920, 1080), rig.cabinet.config.display.overscan, 0).map((flaw) => `${name}: ${flaw}`);
    });
  expect([...scene.faults, ...flaws]).toEqual([]);
});

test("the layout check finds each kind of flaw", () => {
  const list = staged("select").draw();
  expect(flawsOf(list, 12, 0).join()).toContain("is cut off");
  expect(flawsOf(list, 5, 0.2).join()).toContain("is too small");
  const end = list.count * STRIDE;
  list.floats.copyWithin(end, 0, end);
  for (let at = end; at < 2 * end; at += STRIDE) list.floats[at + Field.y] += 14;
  list.count *= 2;
  expect(flawsOf(list, 5, 0).join()).toMatch(/overlaps.*crosses a frame/);
});

describe.each([
  [1280, 720],
  [1366, 768],
  [1280, 800],
  [1440, 900],
  [1920, 1080],
  [1920, 1200],
  [2560, 1600],
  [2560, 1080],
  [3440, 1440],
  [3840, 2160],
])("on a wide screen of %i by %i", (width, height) => {
  test.each([
    ["play-marathon", 1],
    ["play-marathon", 2],
    ["versus-cpu", 1],
    ["versus", 2],
  ])("%s with %i stations gives the matrix 80% of the height, in whole pixels a square", (name, stations) => {
    const squares = instancesOf(staged(name, { cabinet: { stations } }).draw(0, width, height), Kind.block);
    const side = Math.max(...squares.filter(({ y }) => y > height / 2).map((square) => square.height));
    expect(side % 1).toBe(0);
    expect((20 * side) / height).toBeGreaterThanOrEqual(0.8);
  });
});
