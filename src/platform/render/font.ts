import latin from "@fontsource/oxanium/files/oxanium-latin-700-normal.woff2?url";
import latinExtended from "@fontsource/oxanium/files/oxanium-latin-ext-700-normal.woff2?url";
import { JAPANESE_SCALE } from "../../ui/typeface.ts";

export const FAMILY = "Stackade Display";
export const WEIGHT = "700";
/** Oxanium's capitals, in ems. */
export const CAPITAL_EMS = 0.69;
/** Code points from here on are left to the browser's shaping. The font has nothing there that a screen needs. */
export const GLYPH_LIMIT = 0x2300;

const MEASURING_CAPITAL = 100;
const ZERO = 48;
/** Named, because a system that is not itself Japanese would take kanji from a Chinese font, where many differ. */
const JAPANESE_FONTS = '"Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "IPAexGothic", sans-serif';

/** The display font, as both back ends place it. */
export interface Font {
  /** A character's advance in capital heights, the same for every digit; 0 if the font lacks it. */
  advance(codePoint: number): number;
  /** The width of a line as the browser shapes it, in capital heights. */
  lineWidth(line: string): number;
}

/** The CSS font whose capitals are so many pixels high. Other scripts come from the system's fonts. */
export function cssFont(capital: number, fallback = "sans-serif"): string {
  return `${WEIGHT} ${capital / CAPITAL_EMS}px "${FAMILY}", ${fallback}`;
}

/** The CSS font for a line that the browser shapes. One of kanji alone is Japanese if the page's language is. */
export function cssFontFor(line: string, capital: number): string {
  const script = document.documentElement.lang === "ja" ? /[\p{sc=Han}\u3000-\u30ff]/u : /[\u3040-\u30ff]/;
  return script.test(line) ? cssFont(capital * JAPANESE_SCALE, JAPANESE_FONTS) : cssFont(capital);
}

/** Loads the bundled font. If it rejects, text is still drawn, in the system's font. */
export async function loadFont(): Promise<void> {
  const files = [latinExtended, latin].map((url) => new FontFace(FAMILY, `url("${url}")`, { weight: WEIGHT }).load());
  for (const file of await Promise.all(files)) document.fonts.add(file);
}

/** Ask nothing of it until `loadFont` has settled. */
export function createFont(): Font {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  const measure = (line: string, font = cssFontFor(line, MEASURING_CAPITAL)): number => {
    ruler.font = font;
    return ruler.measureText(line).width / MEASURING_CAPITAL;
  };
  return {
    advance(codePoint) {
      if (codePoint >= ZERO && codePoint <= ZERO + 9) return measure("0");
      if (!isLatin(codePoint)) return 0;
      const character = String.fromCharCode(codePoint);
      const width = measure(character);
      // No API lists a font's characters, but one that it lacks changes its width with the fallback.
      return codePoint < 0x7f || width === measure(character, cssFont(MEASURING_CAPITAL, "monospace")) ? width : 0;
    },
    lineWidth: (line) => measure(line),
  };
}

/** Latin letters and common signs. Other scripts must be shaped a line at a time, even if the widths agree. */
function isLatin(codePoint: number): boolean {
  return (codePoint >= 0x20 && codePoint < 0x2b0) || (codePoint >= 0x1e00 && codePoint < GLYPH_LIMIT);
}
