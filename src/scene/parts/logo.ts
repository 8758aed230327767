import type { Cabinet } from "../../cabinet/state.ts";
import type { Painter } from "../../ui/painter.ts";
import { image } from "../../ui/primitives.ts";
import { rgb } from "../../ui/theme.ts";
import { blockWord, drawBlockWord, type Lettering } from "./block-letters.ts";

const NAME = blockWord("STACKADE")!;
const TOP = blockWord("STACK")!;
const BOTTOM = blockWord("ADE")!;
const AT_REST: Lettering = {
  first: [rgb(0x22e4ff), rgb(0x3f74ff)],
  second: [rgb(0xffd21f), rgb(0xff3d6e)],
  split: "STACK".length,
  lively: false,
};
const LIVELY: Lettering = { ...AT_REST, lively: true };
const LIVELY_BOTTOM: Lettering = { ...LIVELY, split: 0 };

/** The licensee's logo if there is one to draw, flat and whole; else ours, flying together from the tick `since`. */
export function drawLogo(
  p: Painter,
  { config, attract }: Cabinet,
  x: number,
  y: number,
  width: number,
  height: number,
  since: number,
): void {
  if (config.branding.logo !== "" && image(p, config.branding.logo, x, y, width, height)) return;
  p.text[p.textCount++] = NAME.word;
  const isTitle = attract.showing?.page === "title";
  if (!isTitle || width > 2 * height) {
    drawBlockWord(p, NAME, isTitle ? LIVELY : AT_REST, x, y, width, height, since);
    return;
  }
  // On a tall screen it is larger in two lines: five rows each, and one between.
  const cell = Math.floor(Math.min(width / TOP.columns, height / 11));
  drawBlockWord(p, TOP, LIVELY, x, y + (height >> 1) - Math.round(5.5 * cell), width, 5 * cell, since);
  drawBlockWord(p, BOTTOM, LIVELY_BOTTOM, x, y + ((height + cell) >> 1), width, 5 * cell, since + 20);
}
