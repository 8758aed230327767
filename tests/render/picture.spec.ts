import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { DEFAULT_THEME } from "../../src/ui/theme.ts";
import type { Pixel } from "../support/page.ts";
import {
  brightness,
  difference,
  find,
  isBlue,
  isGreen,
  isRed,
  luminance,
  pixelsOf,
  type Screen,
  useRig,
} from "./rig.ts";

const channels = (colour: number): Pixel => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
const isColoured = (pixel: Pixel): boolean => brightness(pixel) - Math.min(...pixel) > 2;

/** Red on the left, and blue on the right. */
function flag(width = 64, height = 32): Buffer {
  const png = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    png.data.writeUInt32BE(index % width < width / 2 ? 0xff0000ff : 0x0000ffff, 4 * index);
  }
  return PNG.sync.write(png);
}

/** The middle of each block of the `patterns` sheet, as rows of text. */
const PATTERNS = `
  .....  #####  ..#..  ...##  ..#..  .....  ##.##  #...#
  #####  #...#  ..#..  ..###  ..#..  .###.  ##.##  .#.#.
  .....  #...#  .#.#.  .##..  #####  .###.  .....  ..#..
  #####  #...#  #...#  ##...  ..#..  .###.  ##.##  .#.#.
  .....  #####  #####  ##...  ..#..  .....  ##.##  #...#`;

for (const renderer of ["webgpu", "canvas"] as const) {
  test.describe(renderer, () => {
    const rig = useRig(renderer === "webgpu" ? "software" : "off");
    let screen: Screen;

    test.beforeAll(async () => {
      await writeFile(join(rig.site.folder, "flag.png"), flag());
      await writeFile(join(rig.site.folder, "broken.png"), flag().subarray(0, 20));
      await writeFile(join(rig.site.folder, "banner.png"), flag(9600, 96));
      screen = await rig.open({ renderer });
    });
    test.beforeEach(() => screen.call("configure", {}));
    test.afterEach(async () => {
      expect(await screen.call("state")).toMatchObject({ renderer, faults: [] });
      expect(screen.errors.filter((error) => !error.includes("404"))).toEqual([]);
    });

    test("a block has its Tetrimino's colour, a bevel and a light, and a ghost is its outline", async () => {
      await screen.call("configure", { quality: "high" });
      const shot = await screen.show("blocks");
      for (let kind = 1; kind <= 8; kind++) {
        const x = 40 * kind - 20;
        const colour = channels(DEFAULT_THEME.palettes.colour[kind]!);
        expect(difference(shot.at(x + 5, 20), colour)).toBeLessThan(40);
        expect(luminance(shot.at(x, 3))).toBeGreaterThan(1.5 * luminance(shot.at(x, 36)));
        expect(difference(shot.at(x, 62), colour)).toBeLessThan(70);
        expect(brightness(shot.at(x, 80))).toBeLessThan(0.75 * brightness(shot.at(x, 62)));
        expect(brightness(shot.at(x, 140))).toBeLessThan(70);
        expect(Math.min(...shot.at(x, 200))).toBeGreaterThan(245);
      }
    });

    test("each Tetrimino and garbage has a pattern of its own", async () => {
      const shot = await screen.show("patterns");
      const steps = [-8, -4.5, 0, 4.5, 7.5];
      const row = (y: number): string =>
        Array.from({ length: 8 }, (_, kind) =>
          steps.map((x) => (brightness(shot.at(40 * kind + 20 + x, 20 + y)) < 140 ? "#" : ".")).join(""),
        ).join("  ");
      expect(steps.map((y) => `\n  ${row(y)}`).join("")).toBe(PATTERNS);
    });

    test("panels are shaded, rounded, outlined, blurred and laid over each other, and arrows turn", async () => {
      const { at } = await screen.show("shapes");
      expect([isRed(at(40, 12)), isBlue(at(40, 107)), brightness(at(11, 11))]).toEqual([true, true, 0]);
      expect([89, 90, 95, 96].map((x) => at(x, 60)[1])).toEqual([0, 255, 255, 0]);
      const glow = [178, 190, 200, 210, 240].map((x) => at(x, 60)[0]);
      for (const [index, red] of [0, 43, 132, 219, 255].entries()) expect(Math.abs(glow[index]! - red)).toBeLessThan(8);
      expect([at(23, 148), at(74, 180), at(74, 160)].map(isGreen)).toEqual([true, true, false]);
      expect(difference(at(165, 170), [127, 0, 128])).toBeLessThan(3);
    });

    test("a range of instances turns about a point, text and all", async () => {
      const upright = await screen.show("turned", 0);
      const quarter = await screen.show("turned", 1);
      const half = await screen.show("turned", 2);
      expect(find(quarter, isRed)).toEqual({ count: 1220, left: 240, top: 20, right: 260, bottom: 81 });
      const ink = pixelsOf(upright).flatMap((pixel, index) =>
        pixel[1] > 250 ? [[index % 320, (index / 320) | 0]] : [],
      );
      expect(ink.length).toBeGreaterThan(200);
      expect(ink.filter(([x, y]) => !isGreen(quarter.at(279 - y!, x! - 40)))).toEqual([]);
      expect(ink.filter(([x, y]) => !isGreen(half.at(319 - x!, 239 - y!)))).toEqual([]);
    });

    test("a huge capital fills its box, with sharp edges", async () => {
      const shot = await screen.show("capital");
      const { left, top, right, bottom } = find(shot, ([red]) => red > 128);
      for (const error of [top - 20, bottom - 220, left + right - 320]) expect(Math.abs(error)).toBeLessThanOrEqual(3);
      expect([shot.at(left - 2, 60)[0] < 80, shot.at(left + 1, 60)[0]]).toEqual([true, 255]);
    });

    test("digits are of one width, and the face owns up to what it lacks", async () => {
      expect(new Set(await screen.call("advances", "0123456789")).size).toBe(1);
      expect((await screen.call("advances", "Ař€Жあ→")).map((width) => width > 0)).toEqual([
        true,
        true,
        true,
        false,
        false,
        false,
      ]);
    });

    test("small text, and a line in another script, stand where they are put", async () => {
      const shot = await screen.show("lines");
      const small = find(shot, isGreen);
      expect(small.count).toBeGreaterThan(150);
      expect([small.left < 14, small.top > 28, small.bottom < 52]).toEqual([true, true, true]);
      const shaped = find(shot, isRed);
      expect(shaped.count).toBeGreaterThan(1500);
      expect([shaped.left < 20, Math.abs(shaped.top - 120) < 6, shaped.bottom < 176]).toEqual([true, true, true]);
    });

    test("an image keeps its shape, and a missing or broken one is reported once", async () => {
      await screen.call("draw", "images");
      await expect.poll(() => screen.call("fileAspect", "flag.png")).toBe(2);
      await expect.poll(async () => (await screen.call("state")).badPictures.length).toBe(2);
      const shot = await screen.show("images", 0, 5);
      expect(find(shot, isRed)).toMatchObject({ left: 0, top: 50, bottom: 150 });
      expect(find(shot, isBlue)).toMatchObject({ right: 200, top: 50, bottom: 150 });
      expect((await screen.call("state")).badPictures.sort()).toEqual([
        ["broken.png", "the file is damaged, or is not a picture"],
        ["missing.png", "the file was not found"],
      ]);
    });

    test("an image too large for a texture is still shown", async () => {
      await expect.poll(() => screen.call("fileAspect", "banner.png")).toBeGreaterThan(98);
      const shot = await screen.show("banner");
      expect([isRed(shot.at(10, 101)), isBlue(shot.at(290, 101))]).toEqual([true, true]);
    });

    test("a monochrome screen has no colour anywhere, even in an image or through the CRT", async () => {
      await expect.poll(() => screen.call("fileAspect", "flag.png")).toBe(2);
      await screen.call("draw", "images");
      await screen.call("configure", { palette: "monochrome", crt: true });
      const shot = await screen.show("images");
      expect(find(shot, isColoured).count).toBe(0);
      expect(brightness(shot.at(50, 101))).toBeGreaterThan(brightness(shot.at(150, 101)) + 20);
    });

    test("a burst spreads and dies away, even from a frame that a slow GPU skipped", async () => {
      const isLit = ([, green]: Pixel): boolean => green > 120;
      const early = find(await screen.show("burst", 0, 14), isLit);
      const late = find(await screen.show("burst", 35), isLit);
      expect(early.count).toBeGreaterThan(200);
      expect(late.right - late.left).toBeGreaterThan(1.5 * (early.right - early.left));
      expect(find(await screen.show("burst", 71), isLit).count).toBe(0);
    });

    test("the CRT look darkens every other line", async () => {
      await screen.call("configure", { crt: true });
      const { at } = await screen.show("shapes");
      expect([170, 171, 172, 173].map((y) => at(135, y)[0] > 220)).toEqual([false, true, false, true]);
    });

    test("rotation turns the picture clockwise, and the scene sees only the upright size", async () => {
      const turns = [
        { rotation: 90, width: 240, red: { left: 300, top: 0 }, green: { left: 300, top: 220 } },
        { rotation: 180, width: 320, red: { left: 300, top: 220 }, green: { left: 0, top: 220 } },
        { rotation: 270, width: 240, red: { left: 0, top: 220 }, green: { left: 0, top: 0 } },
      ] as const;
      for (const { rotation, width, red, green } of turns) {
        await screen.call("configure", { rotation });
        const shot = await screen.show("corners");
        expect(await screen.call("state")).toMatchObject({ width, height: 560 - width });
        expect(find(shot, isRed)).toMatchObject({ ...red, count: 400 });
        expect(find(shot, isGreen)).toMatchObject({ ...green, count: 400 });
      }
    });

    test("the picture follows the window's size and pixel ratio", async () => {
      const dense = await rig.open({ renderer }, { deviceScaleFactor: 2, viewport: { width: 160, height: 120 } });
      expect(await dense.call("state")).toMatchObject({ width: 320, height: 240 });
      await dense.show("corners");
      await dense.page.setViewportSize({ width: 200, height: 120 });
      await expect.poll(() => dense.call("state")).toMatchObject({ width: 400, height: 240 });
      expect(find(await dense.show("corners"), isGreen)).toMatchObject({ left: 380, top: 0, count: 400 });
      await dense.page.close();
    });
  });
}
