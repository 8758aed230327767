import { Field, type InstanceList } from "../../../ui/draw-list.ts";
import { cssFont } from "../font.ts";
import { createCache } from "./cache.ts";
import { coarse, createSprites, css, type Pen, paintSprite, RGB, solid } from "./sprites.ts";

/** Every glyph is set at this height and scaled, because changing a canvas's font is slow. */
const CAPITAL = 64;
const FONT = cssFont(CAPITAL);
/** A halo's capital, and its whole sprite, in pixels. It is a blur, so it can be small. */
const HALO_CAPITAL = 20;
const HALO_SIZE = 52;

const characters = createCache((code) => String.fromCharCode(code), 512);
const halos = createSprites((rgb, code) =>
  paintSprite(HALO_SIZE, HALO_SIZE, (pen) => {
    pen.font = cssFont(HALO_CAPITAL);
    pen.textAlign = "center";
    pen.filter = `blur(${HALO_CAPITAL / 7}px)`;
    pen.fillStyle = css(rgb);
    pen.fillText(characters(code, 0), HALO_SIZE / 2, (HALO_SIZE + HALO_CAPITAL) / 2);
  }),
);

/** Sets the pen up for `drawGlyph`. A canvas forgets this when it is resized. */
export function prepareGlyphs(pen: Pen): void {
  pen.font = FONT;
  pen.textAlign = "center";
  pen.textRendering = "geometricPrecision";
}

export function drawGlyph(pen: Pen, list: InstanceList, at: number): void {
  const { floats, words } = list;
  const code = floats[at + Field.a]! | 0;
  const rgb = words[at + Field.colour]! & RGB;
  const height = floats[at + Field.height]!;
  const middle = floats[at + Field.x]! + floats[at + Field.width]! / 2;
  const top = floats[at + Field.y]!;
  const glow = floats[at + Field.b]!;
  if (glow > 0) {
    const size = (HALO_SIZE * height) / HALO_CAPITAL;
    const alpha = pen.globalAlpha;
    pen.globalAlpha = alpha * Math.min(1, glow);
    pen.drawImage(halos(coarse(rgb), code), middle - size / 2, top + (height - size) / 2, size, size);
    pen.globalAlpha = alpha;
  }
  pen.fillStyle = solid(rgb);
  pen.transform(height / CAPITAL, 0, 0, height / CAPITAL, middle, top + height);
  pen.fillText(characters(code, 0), 0, 0);
  pen.resetTransform();
}
