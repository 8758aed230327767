import type { Cabinet } from "../../cabinet/state.ts";
import { Field, Kind } from "../../ui/draw-list.ts";
import { arrival } from "../../ui/motion.ts";
import { type Painter, put } from "../../ui/painter.ts";
import { glow, image } from "../../ui/primitives.ts";
import { fade, mix, rgb } from "../../ui/theme.ts";

const NAME = "STACKADE";
const ART = [
  "### ### ### ### # # ### ##  ###",
  "#    #  # # #   # # # # # # #  ",
  "###  #  ### #   ##  ### # # ## ",
  "  #  #  # # #   # # # # # # #  ",
  "###  #  # # ### # # # # ##  ###",
];
const COLUMNS = ART[0]!.length;
const ROWS = ART.length;
const LETTER_COLUMNS = 4;
const MARK = "#".charCodeAt(0);
/** Where STACK ends and ADE begins. */
const SECOND_PART = 5 * LETTER_COLUMNS;
const COOL = ART.map((_, row) => mix(rgb(0x22e4ff), rgb(0x3560ff), row / (ROWS - 1)));
const WARM = ART.map((_, row) => mix(rgb(0xffd21f), rgb(0xff3d6e), row / (ROWS - 1)));
const GLEAM_TICKS = 260;

/** The licensee's logo if there is one to draw, flat and whole; else ours, dropping in from the tick `since`. */
export function drawLogo(
  p: Painter,
  { config }: Cabinet,
  x: number,
  y: number,
  width: number,
  height: number,
  since: number,
): void {
  if (config.branding.logo !== "" && image(p, config.branding.logo, x, y, width, height)) return;
  // In whole pixels, so that the squares meet exactly.
  const cell = Math.max(1, Math.floor(Math.min(width / COLUMNS, height / ROWS) * p.scale));
  const left = Math.round(p.left + (x + width / 2) * p.scale - (COLUMNS * cell) / 2);
  const top = Math.round(p.top + (y + height / 2) * p.scale - (ROWS * cell) / 2);
  drawHalo(p, x + (width >> 1), y + (height >> 1), Math.round(cell / p.scale));
  p.text[p.textCount++] = NAME;

  const { floats } = p.list;
  const gleam = p.reducedMotion ? -COLUMNS : (p.now % GLEAM_TICKS) / 2 - 10;
  for (let column = 0; column < COLUMNS; column++) {
    const landed = arrival(p, since + 3 * Math.floor(column / LETTER_COLUMNS), 18);
    p.opacity = landed;
    for (let row = 0; row < ROWS; row++) {
      if (ART[row]!.charCodeAt(column) !== MARK) continue;
      const at = put(p, Kind.block, 0, 0, 0, 0, (column < SECOND_PART ? COOL : WARM)[row]!);
      floats[at + Field.x] = left + column * cell;
      floats[at + Field.y] = top + Math.round((row - 3 * (1 - landed)) * cell);
      floats[at + Field.width] = cell;
      floats[at + Field.height] = cell;
      floats[at + Field.a] = 0.08 + 0.55 * Math.max(0, 1 - Math.abs(column + row - gleam) / 4);
    }
  }
  p.opacity = 1;
}

function drawHalo(p: Painter, x: number, y: number, cell: number): void {
  const left = x - ((COLUMNS * cell) >> 1);
  const split = SECOND_PART * cell;
  glow(p, left, y - 2 * cell, split - cell, 4 * cell, fade(COOL[3]!, 0.22), 3 * cell);
  glow(p, left + split, y - 2 * cell, COLUMNS * cell - split, 4 * cell, fade(WARM[3]!, 0.18), 3 * cell);
}
