import type { ScreenTestPage } from "../../cabinet/service/menu.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import type { ServicePhrases } from "../../ui/phrases/index.ts";
import { card, outline, panel } from "../../ui/primitives.ts";
import { heading } from "../../ui/text.ts";
import { mix, rgb, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";

const BLACK = rgb(0);
const BARS = [0xffffff, 0xffff00, 0x00ffff, 0x00ff00, 0xff00ff, 0xff0000, 0x0000ff].map((hex) => rgb(hex));
const FIELDS = [0xffffff, 0xff0000, 0x00ff00, 0x0000ff].map((hex) => rgb(hex));
const SHADES = 16;
const CELL = 100;

const screen = createBox();

function drawGrid(p: Painter): void {
  const [x, y] = [p.width >> 1, p.height >> 1];
  for (let left = x % CELL; left < p.width; left += CELL) panel(p, left - 1, 0, 2, p.height, p.theme.dim);
  for (let top = y % CELL; top < p.height; top += CELL) panel(p, 0, top - 1, p.width, 2, p.theme.dim);
  outline(p, x - 4 * CELL, y - 4 * CELL, 8 * CELL, 8 * CELL, p.theme.white, 4 * CELL, 4);
}

function drawBars(p: Painter): void {
  const [width, height] = [p.width / SHADES, p.height / BARS.length];
  BARS.forEach((colour, row) => {
    for (let shade = 0; shade < SHADES; shade++) {
      panel(p, shade * width, row * height, width + 2, height + 2, mix(BLACK, colour, (shade + 1) / SHADES));
    }
  });
}

/** It fills the whole screen, margins and all. */
export function drawScreenTest(
  p: Painter,
  area: Box,
  words: ServicePhrases["screenTest"],
  { pattern }: ScreenTestPage,
): void {
  enterSpace(p, setBox(screen, 0, 0, p.list.width, p.list.height), 1000, 1000);
  panel(p, 0, 0, p.width + 2, p.height + 2, FIELDS[pattern - 2] ?? BLACK);
  if (pattern === 0) drawGrid(p);
  if (pattern === 1) drawBars(p);
  enterSpace(p, area, 900, 950);
  if (pattern === 0) outline(p, 0, 0, p.width, p.height, p.theme.gold, 0, 6);
  const x = p.width >> 1;
  card(p, x - 410, p.height - 160, 820, 130);
  heading(p, words.patterns[pattern]!, x, p.height - 120, Size.small, p.theme.white, 780);
  heading(p, words.more, x, p.height - 68, Size.small, p.theme.dim, 780);
}
