import { type Colour, Field, Kind } from "./draw-list.ts";
import { listPicture, type Painter, put } from "./painter.ts";
import { CAPITAL, glyphsWidth, lineWidth, PICTURE_HEIGHT, pictureOf } from "./typeface.ts";
import { LEADING, wrap } from "./wrap.ts";

/** Which part of a line stands at its x. */
export const Align = { left: 0, centre: 1, right: 2 } as const;

const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
const NO_LIMIT = 1_000_000;

/** How many units wide a line is. */
export function textWidth(p: Painter, line: string, size: number): number {
  return Math.ceil((lineWidth(p.font, line) * size) / CAPITAL);
}

/**
 * One line in any script, with the middle of its capitals at y. It shrinks to stay within `room`, and gives the
 * width that it took. `glow` is 0 to 100.
 */
export function text(
  p: Painter,
  line: string,
  x: number,
  y: number,
  size: number,
  colour: Colour,
  align: number = Align.left,
  room = NO_LIMIT,
  glow = 0,
): number {
  if (line === "" || p.isWordless) return 0;
  p.text[p.textCount++] = line;
  const share = room === NO_LIMIT ? p.phrases.shareOf(line) : 100;
  const most = share === 100 ? room : Math.ceil((textWidth(p, line, size) * share) / 100);
  return drawLine(p, line, x, y, size, colour, align, most, glow);
}

/** A glowing line about x, kept within `room`. */
export function heading(
  p: Painter,
  line: string,
  x: number,
  y: number,
  size: number,
  colour: Colour,
  room = p.width - 40,
): void {
  text(p, line, x, y, size, colour, Align.centre, room, 60);
}

/** The height that `paragraph` would take. */
export function paragraphHeight(p: Painter, words: string, width: number, height: number, largest: number): number {
  const { lines, size } = wrap(p.font, words, width, height, largest);
  return Math.ceil(lines.length * size * LEADING);
}

/** Text wrapped, and shrunk if need be, from the top of a box. Gives the height that it took. */
export function paragraph(
  p: Painter,
  words: string,
  x: number,
  y: number,
  width: number,
  height: number,
  largest: number,
  colour: Colour,
  align: number = Align.left,
): number {
  if (words === "") return 0;
  if (p.isWordless) return 0;
  p.text[p.textCount++] = words;
  const { lines, size } = wrap(p.font, words, width, height, largest);
  const anchor = x + ((width * align) >> 1);
  for (let index = 0; index < lines.length; index++) {
    drawLine(p, lines[index]!, anchor, y + Math.round((index + 0.5) * size * LEADING), size, colour, align, width, 0);
  }
  return Math.ceil(lines.length * size * LEADING);
}

function drawLine(
  p: Painter,
  line: string,
  x: number,
  y: number,
  size: number,
  colour: Colour,
  align: number,
  room: number,
  glow: number,
): number {
  const capitals = lineWidth(p.font, line) / CAPITAL;
  if (capitals === 0) return 0;
  const height = Math.min(size, Math.max(1, room) / capitals) * p.scale;
  const width = capitals * height;
  const { floats } = p.list;
  const middle = p.top + y * p.scale;
  let left = p.left + x * p.scale - (width * align) / 2;
  if (glyphsWidth(p.font, line) < 0) {
    const at = put(p, Kind.picture, 0, 0, 0, 0, colour);
    floats[at + Field.x] = left;
    floats[at + Field.y] = middle - (height * PICTURE_HEIGHT) / 2;
    floats[at + Field.width] = width;
    floats[at + Field.height] = height * PICTURE_HEIGHT;
    floats[at + Field.a] = listPicture(p, pictureOf(p.font, "text", line));
    return Math.ceil(width / p.scale);
  }
  // The baseline is on a whole pixel, which keeps small text crisp.
  const top = Math.round(middle + height / 2) - height;
  for (let index = 0; index < line.length; index++) {
    const code = line.charCodeAt(index);
    const advance = (p.font.advances[code]! * height) / CAPITAL;
    if (code !== SPACE && code !== NO_BREAK_SPACE) {
      const at = put(p, Kind.glyph, 0, 0, 0, 0, colour);
      floats[at + Field.x] = left;
      floats[at + Field.y] = top;
      floats[at + Field.width] = advance;
      floats[at + Field.height] = height;
      floats[at + Field.a] = code;
      floats[at + Field.b] = glow / 100;
    }
    left += advance;
  }
  return Math.ceil(width / p.scale);
}

/** Wrapped text in the middle of a box. */
export function centred(
  p: Painter,
  words: string,
  x: number,
  y: number,
  width: number,
  height: number,
  size: number,
  colour: Colour,
  align: number = Align.centre,
): void {
  const top = y + ((height - paragraphHeight(p, words, width, height, size)) >> 1);
  paragraph(p, words, x, top, width, height, size, colour, align);
}
