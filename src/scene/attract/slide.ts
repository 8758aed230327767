import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import { arrival } from "../../ui/motion.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { block, image, panel } from "../../ui/primitives.ts";
import { centred } from "../../ui/text.ts";
import { fade } from "../../ui/theme.ts";
import { drawTitle } from "./title.ts";

const SQUARE = 36;
export const MARGIN = SQUARE + 30;
/** In squares, and ticks for a light to move on by one. */
const LIGHT_SPACING = 12;
const LIGHT_TICKS = 6;

/** Fills `box` with a frame of squares, and makes that the space. `MARGIN` of each side is taken. */
export function drawPosterFrame(p: Painter, box: Box, firstColour: number): void {
  enterSpace(p, box, 880, 740, SQUARE);
  const columns = Math.min(40, Math.floor((p.width - 12) / SQUARE));
  const rows = Math.min(28, Math.floor((p.height - 12) / SQUARE));
  narrowSpace(p, columns * SQUARE, rows * SQUARE);
  panel(p, 0, 0, p.width, p.height, fade(p.theme.cardTop, 0.8), 8, fade(p.theme.cardBottom, 0.8));
  drawMarquee(p, columns, rows, firstColour);
}

/** A message in that frame. `opacity` is that of its words. */
export function drawMessageSlide(p: Painter, box: Box, message: string, firstColour: number, opacity: number): void {
  drawPosterFrame(p, box, firstColour);
  p.opacity = opacity;
  centred(p, message, MARGIN, MARGIN, p.width - 2 * MARGIN, p.height - 2 * MARGIN, 120, p.theme.white);
}

/** One of the venue's own messages or images. An image that is not there yet gives way to the title. */
export function drawSlide(p: Painter, box: Box, cabinet: Cabinet, attract: Showing): void {
  const { slide, since, item } = attract;
  if (slide !== null && "message" in slide) {
    drawMessageSlide(p, box, slide.message, item, arrival(p, since, 20));
    return;
  }
  enterSpace(p, box, 880, 740);
  p.opacity = arrival(p, since, 20);
  if (slide === null || !image(p, slide.image, 10, 10, p.width - 20, p.height - 20))
    drawTitle(p, box, cabinet, attract);
}

/** A frame of squares, four of a colour, with lights that chase round it. */
function drawMarquee(p: Painter, columns: number, rows: number, firstColour: number): void {
  const half = columns + rows - 2;
  for (let step = 0; step < 2 * half; step++) {
    const along = step % half;
    const column = Math.min(along, columns - 1);
    const row = along - column;
    const x = step < half ? column : columns - 1 - column;
    const y = step < half ? row : rows - 1 - row;
    const wave = p.reducedMotion ? 0 : Math.sin((2 * Math.PI * (step - p.now / LIGHT_TICKS)) / LIGHT_SPACING);
    block(p, ((firstColour + (step >> 2)) % LETTERS.length) + 1, x * SQUARE, y * SQUARE, SQUARE, 0.3 * wave - 0.15);
  }
}
