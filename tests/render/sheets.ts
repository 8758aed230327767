// What the tests draw, with the scene's own kit, on a stage of 320 by 240 units.
import { CELL } from "../../src/games/common/view/layout.ts";
import { drawGrid, drawWell } from "../../src/games/common/view/well.ts";
import { Field } from "../../src/ui/draw-list.ts";
import type { Painter } from "../../src/ui/painter.ts";
import { arrow, block, burst, debris, ghost, glow, image, outline, panel, Towards } from "../../src/ui/primitives.ts";
import { text } from "../../src/ui/text.ts";
import { DEFAULT_THEME, fade, rgb } from "../../src/ui/theme.ts";
import { turnInstances } from "../../src/ui/turn.ts";

export const RED = rgb(0xff0000);
export const GREEN = rgb(0x00ff00);
export const BLUE = rgb(0x0000ff);

/** Where the squares of the `well` sheet are, in pixels, and which row has what. A kind's column is its number. */
export const IN_WELL = { left: 70, top: -130, size: 18, empty: 10, ghosts: 13, blocks: 17 } as const;

export const SHEETS = {
  empty(): void {},

  /** A column for each kind of square. The rows are plain, ghost, dark and white hot. */
  blocks(p: Painter): void {
    for (let kind = 1; kind <= 8; kind++) {
      const x = 40 * (kind - 1);
      block(p, kind, x, 0, 40);
      ghost(p, kind, x, 60, 40);
      block(p, kind, x, 120, 40, -1);
      block(p, kind, x, 180, 40, 1);
    }
  },

  /** The lower part of a real well, with each kind of square and its ghost. */
  well(p: Painter): void {
    Object.assign(p, { left: IN_WELL.left, top: IN_WELL.top, scale: IN_WELL.size / CELL });
    drawWell(p, p.theme.accent, false);
    drawGrid(p, p.theme.accent);
    for (let kind = 1; kind <= 8; kind++) {
      ghost(p, kind, kind * CELL, IN_WELL.ghosts * CELL, CELL);
      block(p, kind, kind * CELL, IN_WELL.blocks * CELL, CELL);
    }
  },

  /** At tick 9001, red debris is thrown at a wall of green. */
  debris(p: Painter): void {
    block(p, 4, 110, -100, 100);
    for (let row = 0; row < 3; row++) block(p, 4, 110, 100 * row, 100);
    for (let index = 0; index < 4 && p.now === 9001; index++) debris(p, 5, 80, 40 + 16 * index, 16, 300, 0, 60);
  },

  /** Every pattern in one colour. */
  patterns(p: Painter): void {
    for (let kind = 1; kind <= 8; kind++) p.list.floats[block(p, 1, 40 * (kind - 1), 0, 40) + Field.b] = kind;
  },

  shapes(p: Painter): void {
    panel(p, 0, 0, 320, 240, rgb(0));
    panel(p, 10, 10, 60, 100, RED, 20, BLUE);
    outline(p, 90, 10, 60, 100, GREEN, 0, 6);
    glow(p, 200, 30, 80, 60, RED, 20);
    arrow(p, 50, 180, 80, Towards.right, GREEN);
    panel(p, 120, 140, 60, 60, RED);
    panel(p, 150, 140, 60, 60, fade(BLUE, 0.5));
  },

  /** Red at the top left, and green at the top right. */
  corners(p: Painter): void {
    panel(p, 0, 0, 20, 20, RED);
    panel(p, p.width - 20, 0, 20, 20, GREEN);
  },

  /** A red bar and a green L, turned about the middle by as many quarters as the tick. */
  turned(p: Painter): void {
    panel(p, 0, 0, 320, 240, rgb(0));
    panel(p, 60, 20, 61, 20, RED);
    text(p, "L", 200, 60, 40, GREEN);
    turnInstances(p.list, 1, p.list.count, p.now, 160, 120);
  },

  capital(p: Painter): void {
    text(p, "H", 160, 120, 200, DEFAULT_THEME.white, 1);
  },

  lines(p: Painter): void {
    text(p, "Příliš 1,107", 10, 40, 12, GREEN);
    text(p, "Привет", 10, 140, 40, RED);
  },

  images(p: Painter): void {
    image(p, "flag.png", 0, 0, 200, 200);
    image(p, "missing.png", 200, 0, 100, 100);
    image(p, "broken.png", 200, 100, 100, 100);
  },

  banner(p: Painter): void {
    image(p, "banner.png", 0, 100, 300, 3);
  },

  /** A burst at tick 10 that lasts a second. */
  burst(p: Painter): void {
    if (p.now === 10) burst(p, 155, 115, 10, 10, GREEN, 60, 200, 8, 60);
  },

  /** A bar as long as the tick. */
  clock(p: Painter): void {
    panel(p, 0, 0, p.now, 20, GREEN);
  },

  /** New text at a new size in every tick, as months of messages would bring, above a line that stays. */
  churn(p: Painter): void {
    text(p, `Счёт ${p.now}`, 0, 60, 30 + (p.now % 20), RED);
    text(p, "Привет", 10, 180, 40, GREEN);
  },
};

export type Sheet = keyof typeof SHEETS;
