import { expect, test } from "@playwright/test";
import { GARBAGE } from "../../src/engine/matrix.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { DEFAULT_THEME, type PaletteName } from "../../src/ui/theme.ts";
import type { Pixel, Screenshot } from "../support/page.ts";
import { brightness, difference, luminance, pixelsOf, type Screen, useRig } from "./rig.ts";
import { IN_WELL } from "./sheets.ts";

/** The most that a world ever answers play with. */
const WILDEST = { swell: 1, ripple: 0.15, heat: 1, beat: 1 };
const KINDS = [1, 2, 3, 4, 5, 6, 7, 8];

const contrast = (one: number, other: number): number => (one + 0.05) / (other + 0.05);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const meanOf = (pixels: Pixel[]): Pixel =>
  [0, 1, 2].map((channel) => mean(pixels.map((pixel) => pixel[channel]!))) as Pixel;
const channels = (colour: number): Pixel => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
const apart = (one: Pixel, other: Pixel): number => Math.hypot(...one.map((value, channel) => value - other[channel]!));
const hueOf = ([red, green, blue]: Pixel): number => Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
/** In degrees. */
const hueGap = (one: Pixel, other: Pixel): number => (Math.acos(Math.cos(hueOf(one) - hueOf(other))) * 180) / Math.PI;
const changedShare = (one: Screenshot, other: Screenshot, by = 6): number =>
  mean(
    pixelsOf(one).map((pixel, index) => Number(difference(pixel, other.at(index % one.width, index / one.width)) > by)),
  );

/** The pixels of a square of the `well` sheet, inside its seam. */
function square(shot: Screenshot, column: number, row: number): Pixel[] {
  const { left, top, size } = IN_WELL;
  const side = size - 2;
  return Array.from({ length: side * side }, (_, index) =>
    shot.at(left + column * size + 1 + (index % side), top + row * size + 1 + index / side),
  );
}

for (const renderer of ["webgpu", "canvas"] as const) {
  test.describe(renderer, () => {
    const rig = useRig(renderer === "webgpu" ? "software" : "off");
    let screen: Screen;

    async function show(sheet: "empty" | "well", world: Parameters<typeof screen.call<"setWorld">>[1], tick = 600) {
      await screen.call("setWorld", world);
      return screen.show(sheet, tick);
    }

    test.beforeAll(async () => {
      screen = await rig.open({ renderer });
    });
    test.beforeEach(() => screen.call("configure", {}));
    test.afterEach(async () => expect(await screen.call("state")).toMatchObject({ renderer, faults: [] }));

    for (const palette of Object.keys(DEFAULT_THEME.palettes) as PaletteName[]) {
      test(`on every stage at its wildest, the ${palette} palette stands out from the well and the world`, async () => {
        await screen.call("configure", { palette, quality: "high" });
        const inks = KINDS.map((kind) => channels(DEFAULT_THEME.palettes[palette][kind]!));
        for (const [stage, { id }] of STAGES.entries()) {
          const shot = await show("well", { stage, ...WILDEST });
          const world = pixelsOf(await show("empty", { stage, ...WILDEST }));
          const peak = Math.max(...world.map(luminance));
          const empty = Math.max(...KINDS.map((kind) => mean(square(shot, kind, IN_WELL.empty).map(luminance))));
          for (const kind of KINDS) {
            const what = `kind ${kind} on ${id}`;
            const face = square(shot, kind, IN_WELL.blocks);
            const light = mean(face.map(luminance));
            expect.soft(contrast(light, empty), what).toBeGreaterThan(3);
            expect.soft(light, what).toBeGreaterThan(peak);
            const ghost = square(shot, kind, IN_WELL.ghosts).map(luminance);
            expect.soft(contrast(Math.max(...ghost), empty), `ghost of ${what}`).toBeGreaterThan(3);
            expect.soft(mean(ghost), `ghost of ${what}`).toBeLessThan(0.75 * light);
            const [seen, ink] = [meanOf(face), inks[kind - 1]!];
            // Lighting may draw two colours together, but not by half.
            for (const other of KINDS.slice(0, kind - 1)) {
              const gap = mean(square(shot, other, IN_WELL.blocks).map((pixel, at) => apart(pixel, face[at]!)));
              expect.soft(gap, `${what} beside ${other}`).toBeGreaterThan(0.5 * apart(ink, inks[other - 1]!));
            }
            if (palette !== "monochrome" && kind !== GARBAGE)
              expect.soft(hueGap(seen, ink), `hue of ${what}`).toBeLessThan(8);
          }
          if (palette !== "monochrome") continue;
          expect(pixelsOf(shot).filter((pixel) => brightness(pixel) - Math.min(...pixel) > 2).length, id).toBe(0);
        }
      });
    }

    test("no two stages look alike, and changing to one compiles nothing", async () => {
      await show("well", {});
      const before = await screen.call("gpuCounts");
      const shots: Screenshot[] = [];
      for (const stage of STAGES.keys()) {
        await screen.call("setWorld", { stage, change: 0.4 });
        await screen.call("drawEach", "well", 0, 0);
        shots.push(await show("empty", { stage }));
      }
      for (const [index, shot] of shots.entries()) {
        for (const other of shots.slice(0, index)) expect(changedShare(shot, other, 16)).toBeGreaterThan(0.5);
      }
      expect((await screen.call("gpuCounts")).pipelines).toBe(before.pipelines);
    });

    test("in a change of stage the blocks stay clear of the well", async () => {
      await show("well", { stage: 4 });
      for (const change of [0.15, 0.35, 0.6]) {
        const shot = await show("well", { stage: 0, change });
        const light = (row: number): number[] => KINDS.map((kind) => mean(square(shot, kind, row).map(luminance)));
        expect(contrast(Math.min(...light(IN_WELL.blocks)), Math.max(...light(IN_WELL.empty)))).toBeGreaterThan(3);
      }
    });

    test("Tetrises as fast as they can be played, through a change of stage, flash at most three times a second", async () => {
      await screen.call("configure", { quality: "high" });
      expect(await screen.call("watchStrobe")).toBe(true);
      expect(await screen.call("watchTetrises")).toEqual({ lines: 16, stages: 2, flashed: false });
    });

    if (renderer === "canvas") return;

    test("a world moves, answers in proportion and reddens in danger, unless motion is reduced", async () => {
      const light = (shot: Screenshot): number => mean(pixelsOf(shot).map(luminance));
      const redness = (shot: Screenshot): number => mean(pixelsOf(shot).map(([red, green]) => red - green));
      const stage = 3;
      const rest = await show("empty", { stage });
      expect(changedShare(rest, await show("empty", { stage }, 780))).toBeGreaterThan(0.05);
      const answers = [rest];
      for (const answer of [{ beat: 1 }, { swell: 0.25, ripple: 0.1 }, { swell: 1, ripple: 0.1 }]) {
        answers.push(await show("empty", { stage, ...answer }));
      }
      for (const [index, shot] of answers.slice(1).entries())
        expect(light(shot)).toBeGreaterThan(1.05 * light(answers[index]!));
      expect(redness(await show("empty", { stage, danger: 1 }))).toBeGreaterThan(redness(rest) + 20);
      const still = await show("empty", { stage, still: true });
      expect(changedShare(still, await show("empty", { stage, still: true, ...WILDEST }, 900), 0)).toBe(0);
    });

    test("a block shows the side that faces the middle of its well, darker than its face", async () => {
      const { at } = await show("well", { brightness: 0 });
      const { left, top, size, blocks } = IN_WELL;
      const x = left + 2.5 * size;
      const y = top + blocks * size;
      const [above, face, below] = [-2, size / 2, size + 3].map((down) => luminance(at(x, y + down)));
      expect([above! > 4 * below!, above! < 0.6 * face!]).toEqual([true, true]);
    });

    test("debris flies and falls, and passes behind every block", async () => {
      await screen.call("setWorld", { brightness: 0 });
      const wall = (shot: Screenshot): Pixel[] =>
        pixelsOf(shot).filter(
          (_, index) => Math.abs((index % 320) - 160) < 36 && Math.abs(((index / 320) % 100) - 50) < 46,
        );
      const isDebris = ([red, green]: Pixel): boolean => red > 100 && red > 2 * green;
      const middleOf = (shot: Screenshot): number[] => {
        const places = pixelsOf(shot).flatMap((pixel, index) => (isDebris(pixel) ? [index] : []));
        return [mean(places.map((index) => index % 320)), mean(places.map((index) => index / 320))];
      };
      const thrown = await screen.show("debris", 9001);
      const passing = await screen.show("debris", 9013);
      expect(wall(passing).filter(isDebris).length).toBe(0);
      const past = await screen.show("debris", 9034);
      expect(middleOf(thrown)[0]).toBeLessThan(120);
      expect(middleOf(past)[0]).toBeGreaterThan(200);
      expect(middleOf(past)[1]).toBeGreaterThan(middleOf(thrown)[1]! + 30);
      expect(pixelsOf(await screen.show("debris", 9080)).some(isDebris)).toBe(false);
    });
  });
}
