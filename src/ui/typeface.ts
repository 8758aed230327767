import type { Metrics, Picture } from "./draw-list.ts";

/** Widths are whole numbers: this many to the height of a capital. */
export const CAPITAL = 1024;
/** How many capitals high the browser's picture of a line is. */
export const PICTURE_HEIGHT = 1.8;

/** Kanji and kana fill more than the height of a capital, so their lines are set this much smaller. */
export const JAPANESE_SCALE = 0.88;

const MOST_PICTURES = 1000;
const UNKNOWN = -1;

/** The display font's widths, each asked of the browser once. */
export interface Typeface {
  readonly metrics: Metrics;
  /** By UTF-16 unit. */
  readonly advances: Int16Array;
  readonly pictures: Record<Picture["source"], Map<string, Picture>>;
}

export function createTypeface(metrics: Metrics): Typeface {
  return { metrics, advances: new Int16Array(0x10000).fill(UNKNOWN), pictures: { text: new Map(), file: new Map() } };
}

/** The width of a line in the display font, or -1 if the font lacks any of it. */
export function glyphsWidth({ advances, metrics }: Typeface, line: string): number {
  let width = 0;
  for (let index = 0; index < line.length; index++) {
    const code = line.charCodeAt(index);
    if (advances[code] === UNKNOWN) advances[code] = needsShaping(code) ? 0 : metrics.advance(code) * CAPITAL;
    if (advances[code] === 0) return -1;
    width += advances[code]!;
  }
  return width;
}

/** Marks, joiners and halves of surrogate pairs mean nothing by themselves. */
function needsShaping(code: number): boolean {
  return /[\p{M}\p{C}]/u.test(String.fromCharCode(code));
}

/** The width of a line, whether the font or the browser draws it. */
export function lineWidth(font: Typeface, line: string): number {
  const width = glyphsWidth(font, line);
  return width >= 0 ? width : Math.ceil(font.metrics.aspect(pictureOf(font, "text", line)) * PICTURE_HEIGHT * CAPITAL);
}

export function pictureOf(font: Typeface, source: Picture["source"], name: string): Picture {
  const known = font.pictures[source];
  let picture = known.get(name);
  if (picture === undefined) {
    if (known.size === MOST_PICTURES) known.clear();
    picture = { source, name };
    known.set(name, picture);
  }
  return picture;
}
