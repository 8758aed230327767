import { type Colour, Field, Kind } from "../../ui/draw-list.ts";
import { byString } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import { type Painter, put } from "../../ui/painter.ts";
import { glow, lean } from "../../ui/primitives.ts";
import { fade, mix } from "../../ui/theme.ts";

const ROWS = 5;
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** Those characters, with a bar between them. */
const ALPHABET = [
  "###|## |###|## |###|###|####|# #|###|  #|# #|#  |#   #|#   #|###|###|### |## |###|###|# #|#   #|#   #|# #|# #|###|###|## |###|###|# #|###|###|###|###|###",
  "# #|# #|#  |# #|#  |#  |#   |# #| # |  #|# #|#  |## ##|##  #|# #|# #|# # |# #|#  | # |# #|#   #|#   #|# #|# #|  #|# #| # |  #|  #|# #|#  |#  |  #|# #|# #",
  "###|## |#  |# #|## |## |# ##|###| # |  #|## |#  |# # #|# # #|# #|###|# # |## |###| # |# #| # # |# # #| # |###| # |# #| # |###| ##|###|###|###|  #|###|###",
  "# #|# #|#  |# #|#  |#  |#  #|# #| # |# #|# #|#  |#   #|#  ##|# #|#  |# # |# #|  #| # |# #| # # |## ##|# #| # |#  |# #| # |#  |  #|  #|  #|# #|  #|# #|  #",
  "# #|## |###|## |###|#  |####|# #|###|###|# #|###|#   #|#   #|###|#  |####|# #|###| # |###|  #  |#   #|# #| # |###|###|###|###|###|  #|###|###|  #|###|###",
].map((row) => row.split("|"));
/** By its combining character: its upper and its lower row. */
const ACCENTS: Readonly<Record<string, readonly string[]>> = {
  "\u0300": ["#  ", " # "],
  "\u0301": ["  #", " # "],
  "\u0302": [" # ", "# #"],
  "\u0303": ["   ", "###"],
  "\u0308": ["   ", "# #"],
};
/** An accent, and the gap under it. */
const ACCENT_ROWS = 3;

const LETTER_TICKS = 4;
const FLIGHT_TICKS = 26;
const GLEAM_TICKS = 200;
const WAVE_TICKS = 130;
/** Successive multiples of it point every way, and never line up. */
const GOLDEN_ANGLE = 2.39996;

/** A word set in blocks. */
export interface BlockWord {
  readonly word: string;
  readonly columns: number;
  /** How many rows stand above the letters, at rows below 0. */
  readonly above: number;
  readonly blocks: readonly { readonly column: number; readonly row: number; readonly letter: number }[];
}

/** Null unless it is all capitals from A to Z, with any of those accents, and digits and spaces. */
export const blockWord = byString((word): BlockWord | null => {
  if (!/^(?:[A-Z][\u0300-\u0303\u0308]?|\d|(?<!^) )+$/.test(word.normalize("NFD"))) return null;
  const blocks: BlockWord["blocks"][number][] = [];
  let left = 0;
  for (const [letter, written] of [...word.normalize()].entries()) {
    const [character = "", accent = ""] = written.normalize("NFD");
    const rows = ALPHABET.map((row) => row[CHARACTERS.indexOf(character)] ?? " ");
    for (const [row, marks] of rows.entries())
      for (const { index } of marks.matchAll(/#/g)) blocks.push({ column: left + index, row, letter });
    const inset = (rows[0]!.length - 3) >> 1;
    for (const [row, marks] of (ACCENTS[accent] ?? []).entries())
      for (const { index } of marks.matchAll(/#/g))
        blocks.push({ column: left + inset + index, row: row - ACCENT_ROWS, letter });
    left += rows[0]!.length + 1;
  }
  return { word, columns: left - 1, above: blocks.some(({ row }) => row < 0) ? ACCENT_ROWS : 0, blocks };
});

/** How a word looks. Its colours run from top to bottom, and change at the letter `split`. */
export interface Lettering {
  first: readonly [top: Colour, bottom: Colour];
  second: readonly [top: Colour, bottom: Colour];
  split: number;
  /** Whether a wave runs along it, and it swells on the beat. */
  lively: boolean;
}

/** A word as large as fits a box, whose blocks fly together letter by letter from the tick `since`. */
export function drawBlockWord(
  p: Painter,
  { word, columns, above, blocks }: BlockWord,
  { first, second, split, lively }: Lettering,
  x: number,
  y: number,
  width: number,
  height: number,
  since: number,
): void {
  const { opacity } = p;
  // In whole pixels, so that the squares meet exactly.
  const cell = Math.max(1, Math.floor(Math.min(width / columns, height / (ROWS + above)) * p.scale));
  const left = Math.round(p.left + (x + width / 2) * p.scale - (columns * cell) / 2);
  const top = Math.round(p.top + (y + height / 2) * p.scale - ((ROWS - above) * cell) / 2);
  const side = Math.round(cell / p.scale);
  p.opacity = opacity * arrival(p, since, FLIGHT_TICKS + word.length * LETTER_TICKS);
  const backing = fade(p.theme.night, 0.6);
  glow(
    p,
    x + ((width - columns * side) >> 1),
    y + (height >> 1) - 2 * side,
    columns * side,
    4 * side,
    backing,
    2 * side,
  );

  const moves = lively && !p.reducedMotion;
  const gleam = p.reducedMotion ? -ROWS : (p.now % GLEAM_TICKS) / 2 - 10;
  for (let index = 0; index < blocks.length; index++) {
    const { column, row, letter } = blocks[index]!;
    const away = 1 - arrival(p, since + letter * LETTER_TICKS + (ROWS - row), FLIGHT_TICKS);
    if (away === 1) continue;
    p.opacity = opacity * Math.min(1, 3 * (1 - away));
    const colours = letter < split ? first : second;
    const at = put(p, Kind.block, 0, 0, 0, 0, mix(colours[0], colours[1], Math.max(0, row) / (ROWS - 1)));
    const wave = moves ? 0.22 * Math.sin((2 * Math.PI * p.now) / WAVE_TICKS - 0.8 * letter) : 0;
    const { floats } = p.list;
    floats[at + Field.x] = left + Math.round((column + 7 * away * Math.cos(index * GOLDEN_ANGLE)) * cell);
    floats[at + Field.y] = top + Math.round((row + wave + 4 * away * Math.sin(index * GOLDEN_ANGLE)) * cell);
    floats[at + Field.width] = floats[at + Field.height] = cell + Math.round(away * cell);
    const beat = moves ? 0.08 * p.list.backdrop.beat : 0;
    floats[at + Field.a] = 0.05 + beat + 0.5 * Math.max(0, 1 - Math.abs(column + row - gleam) / 4);
    lean(p, at);
  }
  p.opacity = opacity;
}
