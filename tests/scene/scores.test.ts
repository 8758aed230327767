import { expect, test } from "vitest";
import { drawHeadline, drawLines } from "../../src/scene/screens/summary.ts";
import { countUp } from "../../src/ui/count-up.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { beginFrame, createPainter, DEFAULT_LOOK, endFrame } from "../../src/ui/painter.ts";
import { instancesOf, METRICS, staged } from "./frames.ts";

const p = createPainter(METRICS);
const BOX = { x: 0, y: 0, width: 820, height: 600 };

function at(now: number, reducedMotion = false): typeof p {
  beginFrame(p, DEFAULT_LOOK, { palette: "colour", reducedMotion }, 1280, 720, now);
  return p;
}

test("a figure counts up to itself, a time is always a time, and a grade stands still", () => {
  const steps = (figure: string) => Array.from({ length: 41 }, (_, now) => countUp(at(now), figure, 0, 40));
  const scores = steps("48,340").map((figure) => Number(figure.replace(",", "")));
  expect([scores[0], scores.at(-1)]).toEqual([0, 48_340]);
  expect(scores).toEqual(scores.toSorted((one, other) => one - other));
  expect(steps("1:59.99").filter((figure) => !/^[01]:[0-5]\d\.\d\d$/.test(figure))).toEqual([]);
  expect([...new Set([...steps("7"), ...steps("S12")])]).toEqual(["7", "S12"]);
  expect(countUp(at(0, true), "48,340", 0, 40)).toBe("48,340");
});

test("a result's place lands once its figure has counted up, and throws its sparks once", () => {
  const words = { verdict: "GAME OVER", won: false, headline: ["SCORE", "48,340"], lines: [["LINES", "36"]] };
  const placing = { today: 1, month: 2, allTime: null };
  const frames = Array.from({ length: 60 }, (_, now) => {
    drawHeadline(at(now), BOX, words, placing, "", p.theme.accent, 0);
    drawLines(p, BOX, words.lines, 0);
    const sparks = instancesOf(endFrame(p), Kind.emitter).filter(({ width }) => width === BOX.width).length;
    return { text: [...p.text], sparks };
  });
  const shown = (line: string): number => frames.findIndex(({ text }) => text.includes(line));
  expect(shown("36")).toBeGreaterThan(0);
  expect(shown("48,340")).toBeGreaterThan(shown("36"));
  expect(shown("1ST TODAY, 2ND THIS MONTH")).toBeGreaterThanOrEqual(shown("48,340"));
  expect(frames.filter(({ sparks }) => sparks > 0)).toHaveLength(1);
});

test.each([
  ["scores", 1024, ["TODAY", "THIS MONTH", "ALL TIME"]],
  ["scores-venue", 1024, ["TODAY", "THIS MONTH", "ALL TIME", "BEST IN THE VENUE"]],
  ["scores-venue", 720, ["TODAY", "THIS MONTH", "ALL TIME", "BEST IN THE VENUE"]],
])("in %s on a screen of 1280 by %i, the lists that do not fit take turns", (state, height, lists) => {
  const { rig, draw, scene } = staged(state);
  const seen = [0, 1, 2].flatMap((loops) => {
    rig.cabinet.attract.showing.loops = loops;
    draw(0, 1280, height);
    return [...scene.text];
  });
  expect(seen).toEqual(expect.arrayContaining(lists));
});
