import { GARBAGE } from "../../../engine/matrix.ts";
import { LETTERS, NONE } from "../../../engine/tetrimino.ts";
import { type Colour, Field } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { block, outline, panel } from "../../../ui/primitives.ts";
import { fade, mix } from "../../../ui/theme.ts";
import { DIAMOND, MINO_ICON, NO_ICON, outlineOf, widthOf } from "../rules/tower.ts";

const lostInk = (p: Painter): Colour => fade(p.theme.night, 0.55);
const badgeInk = (p: Painter): Colour => fade(p.theme.night, 0.85);

/** A Mino is silver, and has no pattern, in every palette. */
export function drawMino(p: Painter, x: number, y: number, size: number): void {
  p.list.floats[block(p, GARBAGE, x, y, size, 0.55) + Field.b] = 0;
}

/** A mark of the layout about x and y on a tower's space, as it looks under `cover`: a type, or `NONE`. */
export function drawIcon(p: Painter, mark: string, cover: number, x: number, y: number): void {
  if (mark === NO_ICON) return;
  if (mark === MINO_ICON) drawMinoIcon(p, x, y, cover !== NONE);
  else if (mark === DIAMOND) drawDiamond(p, x, y, cover !== NONE);
  else drawBonusIcon(p, LETTERS.indexOf(mark), cover, x, y);
}

function drawMinoIcon(p: Painter, x: number, y: number, taken: boolean): void {
  const ink = taken ? lostInk(p) : p.theme.text;
  outline(p, x - 15, y - 15, 30, 30, ink, 15, 2);
  panel(p, x - 7, y - 7, 14, 14, ink, 1);
}

function drawDiamond(p: Painter, x: number, y: number, covered: boolean): void {
  const { floats } = p.list;
  if (covered) floats[panel(p, x - 12, y - 12, 24, 24, badgeInk(p), 2) + Field.angle] = Math.PI / 4;
  floats[panel(p, x - 9, y - 9, 18, 18, p.theme.white, 1, p.theme.diamond) + Field.angle] = Math.PI / 4;
}

/** In its own colour while it is open, gold once earned, and a shadow once lost. */
function drawBonusIcon(p: Painter, type: number, cover: number, x: number, y: number): void {
  const ink = p.palette[type + 1]!;
  if (cover === NONE) {
    panel(p, x - 18, y - 18, 37, 37, fade(ink, 0.2), 7);
    silhouette(p, type, x, y, 9, mix(ink, p.theme.white, 0.25));
  } else if (cover === type) {
    panel(p, x - 17, y - 17, 34, 34, badgeInk(p), 6);
    outline(p, x - 17, y - 17, 34, 34, p.theme.gold, 6, 2);
    silhouette(p, type, x, y, 7, p.theme.gold);
  } else silhouette(p, type, x, y, 7, lostInk(p));
}

/** Laid out in pixels, so that the shape survives at three pixels a square. */
function silhouette(p: Painter, type: number, x: number, y: number, size: number, colour: Colour): void {
  const cells = outlineOf(type, 0);
  const pixels = Math.max(1, Math.round(size * p.scale - 0.25));
  const left = Math.round(p.left + x * p.scale - (widthOf(type, 0) * pixels) / 2);
  const bottom = Math.round(p.top + y * p.scale + ((cells[3]![1] + 1) * pixels) / 2);
  const { floats } = p.list;
  for (let index = 0; index < 4; index++) {
    const at = panel(p, 0, 0, size, size, colour);
    floats[at + Field.x] = left + cells[index]![0] * pixels;
    floats[at + Field.y] = bottom - (cells[index]![1] + 1) * pixels;
    floats[at + Field.width] = pixels;
    floats[at + Field.height] = pixels;
  }
}
