import { NONE } from "../../../engine/tetrimino.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { block, glow, outline, panel, recess } from "../../../ui/primitives.ts";
import { fade } from "../../../ui/theme.ts";
import { fullRow, MINO, type Tower, typeAt } from "../rules/tower.ts";
import { drawIcon, drawMino } from "./icons.ts";

/** On a tower's own space, a square is this many units, whatever its size on screen. */
export const CELL = 40;
/** In a diagram: a square that is there, but is not the point. */
export const FILLER = MINO + 1;

const RIM = 4;

const outer = { left: 0, top: 0, scale: 1 };

/** Makes a tower the space until `leaveGrid`, with the middle of its top edge at x and y and squares of `pixels`. */
export function enterGrid(p: Painter, tower: Tower, x: number, y: number, pixels: number): void {
  outer.left = p.left;
  outer.top = p.top;
  outer.scale = p.scale;
  p.left = Math.round(p.left + x * p.scale - (tower.width * pixels) / 2);
  p.top = Math.round(p.top + y * p.scale);
  p.scale = pixels / CELL;
}

export function leaveGrid(p: Painter): void {
  p.left = outer.left;
  p.top = outer.top;
  p.scale = outer.scale;
}

export function rowTop(tower: Tower, y: number): number {
  return (tower.height - 1 - y) * CELL;
}

/** The empty tower. `halo` is 0 to 100. */
export function drawShaft(p: Painter, tower: Tower, ink: Colour, halo: number): void {
  const width = tower.width * CELL;
  const height = tower.height * CELL;
  if (halo > 0) glow(p, -RIM, -RIM, width + 2 * RIM, height + 2 * RIM, fade(ink, halo / 100), 22);
  panel(p, -RIM, -RIM, width + 2 * RIM, height + 2 * RIM, p.theme.wellTop, 6, p.theme.wellBottom);
  recess(p, 0, 0, width, height, 2 * CELL, fade(p.theme.line, 0.6), fade(p.theme.line, 0.3));
  for (let x = 1; x < tower.width; x++) panel(p, x * CELL, 0, 1, height, p.theme.shaftGrid);
  for (let y = 1; y < tower.height; y++) panel(p, 0, y * CELL, width, 1, p.theme.shaftGrid);
  outline(p, -RIM, -RIM, width + 2 * RIM, height + 2 * RIM, ink, 6, RIM);
}

/** One square of a Tetrimino, a Mino or filler. */
export function drawSquare(p: Painter, type: number, x: number, y: number, light: number): void {
  if (type === FILLER) panel(p, x + 2, y + 2, CELL - 4, CELL - 4, p.theme.line, 4);
  else if (type === MINO) drawMino(p, x, y, CELL);
  else block(p, type + 1, x, y, CELL, light / 100);
}

/** What has landed, with the icons showing through it and a mark on each full row. `light` is -100 to 100. */
export function drawContents(p: Painter, tower: Tower, light: number): void {
  const { width, height, owners } = tower;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (owners[y * width + x] !== NONE) drawSquare(p, typeAt(tower, x, y), x * CELL, rowTop(tower, y), light);
    }
  }
  for (let y = 0; y < height; y++) {
    const top = rowTop(tower, y);
    for (let x = 0; x < width; x++) {
      const cell = y * width + x;
      // Pairs and groups count whole Tetriminos, so two of one colour must not look like one.
      if (x > 0 && parted(tower, cell, cell - 1)) panel(p, x * CELL - 3, top - 1, 6, CELL + 2, p.theme.seam);
      if (y > 0 && parted(tower, cell, cell - width)) panel(p, x * CELL - 1, top + CELL - 3, CELL + 2, 6, p.theme.seam);
      drawIcon(p, tower.icons[cell]!, typeAt(tower, x, y), x * CELL + CELL / 2, top + CELL / 2);
    }
    if (tower.rows[y] === fullRow(tower)) markRow(p, tower, y);
  }
}

function parted({ owners }: Tower, a: number, b: number): boolean {
  return owners[a] !== NONE && owners[b] !== NONE && owners[a] !== owners[b];
}

function markRow(p: Painter, tower: Tower, y: number): void {
  const top = rowTop(tower, y) + 4;
  panel(p, -RIM - 4, top, RIM + 5, CELL - 8, p.theme.gold, 3);
  panel(p, tower.width * CELL - 1, top, RIM + 5, CELL - 8, p.theme.gold, 3);
}

/** A band of light across a row. `strength` is 0 to 100. */
export function lightRow(p: Painter, tower: Tower, y: number, colour: Colour, strength: number): void {
  const width = tower.width * CELL;
  panel(p, 0, rowTop(tower, y), width, CELL, fade(colour, strength / 450));
  outline(p, -2, rowTop(tower, y) - 1, width + 4, CELL + 2, fade(colour, strength / 100), 4, 3);
}
