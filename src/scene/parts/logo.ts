import type { Cabinet } from "../../cabinet/state.ts";
import type { Painter } from "../../ui/painter.ts";
import { image } from "../../ui/primitives.ts";
import { rgb } from "../../ui/theme.ts";
import { blockWord, drawBlockWord, type Lettering } from "../attract/block-letters.ts";

const NAME = blockWord("STACKADE")!;
const AT_REST: Lettering = {
  first: [rgb(0x22e4ff), rgb(0x3f74ff)],
  second: [rgb(0xffd21f), rgb(0xff3d6e)],
  split: "STACK".length,
  lively: false,
};
const LIVELY: Lettering = { ...AT_REST, lively: true };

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
  drawBlockWord(p, NAME, attract.showing?.page === "title" ? LIVELY : AT_REST, x, y, width, height, since);
}
