import TinySDF from "@mapbox/tiny-sdf";
import { CAPITAL_EMS, FAMILY, GLYPH_LIMIT, WEIGHT } from "../font.ts";
import { createAtlasPacker } from "./atlas-packer.ts";
import { createTarget, type Gpu } from "./gpu.ts";

/** Room for some 400 glyphs, which is more than the font has. */
const WIDTH = 2048;
const HEIGHT = 3072;
const FONT_SIZE = 120;
/** The field reaches this many texels outside a glyph, which is as far as it can glow, and this many inside. */
const OUTSIDE = 18;
const INSIDE = 6;
/** The size of `Glyph` in shaders/flat.wgsl. */
const GLYPH_BYTES = 32;
const ASCII = { first: 0x21, last: 0x7e };

const FIELD = {
  fontSize: FONT_SIZE,
  fontFamily: `"${FAMILY}", sans-serif`,
  fontWeight: WEIGHT,
  buffer: OUTSIDE,
  radius: OUTSIDE + INSIDE,
  cutoff: INSIDE / (OUTSIDE + INSIDE),
};

export const GLYPH_CONSTANTS = {
  GLYPH_CAPITAL: FONT_SIZE * CAPITAL_EMS,
  GLYPH_RANGE: OUTSIDE + INSIDE,
  GLYPH_EDGE: OUTSIDE / (OUTSIDE + INSIDE),
};

/** Signed distance fields, which stay sharp at any size. A glyph is made when it is first drawn, or sooner. */
export interface GlyphAtlas {
  readonly view: GPUTextureView;
  /** Each glyph's place, by code point. */
  readonly lookup: GPUBuffer;
  need(codePoint: number): void;
  /** Makes one more of ASCII. Each takes milliseconds, so a new word in the middle of a game would be felt. */
  stockUp(): void;
}

export function createGlyphAtlas(gpu: Gpu): GlyphAtlas {
  const { device } = gpu;
  const { texture, view } = createTarget(gpu, WIDTH, HEIGHT, "r8unorm");
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const lookup = device.createBuffer({ label: "glyphs", size: GLYPH_LIMIT * GLYPH_BYTES, usage });
  let fields: TinySDF | undefined;
  const made = new Uint8Array(GLYPH_LIMIT);
  let pack = createAtlasPacker(WIDTH, HEIGHT);
  let stocked = ASCII.first;

  function make(codePoint: number): void {
    // Not sooner, because the font may still be loading while the device is set up.
    fields ??= new TinySDF(FIELD);
    const { data, width, height, glyphLeft, glyphTop, glyphAdvance } = fields.draw(String.fromCharCode(codePoint));
    let place = pack(width, height);
    if (place === null) {
      // Start again. Glyphs that this lands on are made afresh in the next frame.
      made.fill(0);
      pack = createAtlasPacker(WIDTH, HEIGHT);
      place = pack(width, height)!;
    }
    const { x, y } = place;
    const texels = data as Uint8ClampedArray<ArrayBuffer>;
    trueOutline(texels, width, OUTSIDE, INSIDE);
    device.queue.writeTexture({ texture, origin: [x, y] }, texels, { bytesPerRow: width }, [width, height]);
    // Half a texel is left off each side, so that a neighbour in the atlas does not bleed in.
    const left = glyphLeft - glyphAdvance / 2 - OUTSIDE + 0.5;
    const glyph = Float32Array.of(x + 0.5, y + 0.5, width - 1, height - 1, left, 0.5 - glyphTop - OUTSIDE);
    device.queue.writeBuffer(lookup, codePoint * GLYPH_BYTES, glyph);
    made[codePoint] = 1;
  }

  return {
    view,
    lookup,
    need(codePoint) {
      if (made[codePoint] === 0) make(codePoint);
    },
    stockUp() {
      while (stocked <= ASCII.last && made[stocked] === 1) stocked++;
      if (stocked <= ASCII.last) make(stocked++);
    },
  };
}

/** tiny-sdf raises a pixel's coverage to one over this power. */
const GAMMA = 2.2;
/** How steeply blurred coverage rises across an edge, as a logistic curve over texels. */
const STEEPNESS = 2.2;

/**
 * Evens out the steps in the outline of a field from tiny-sdf, which show when a glyph is drawn large. It measures
 * from whole pixels, so next to the outline a distance is up to half a texel out; the coverage there is exact, and
 * once blurred it gives a better one. The field reaches `outside` texels out of the glyph and `inside` into it.
 */
function trueOutline(field: Uint8ClampedArray, width: number, outside: number, inside: number): void {
  const perTexel = 255 / (outside + inside);
  const edge = outside * perTexel;
  const coverage = new Float32Array(field.length);
  for (let at = 0; at < field.length; at++) {
    const depth = 0.5 + (field[at]! - edge) / perTexel;
    if (depth > 0) coverage[at] = depth >= 1 ? 1 : depth ** GAMMA;
  }
  const blurred = blur(blur(coverage, 1), width);
  for (let at = 0; at < field.length; at++) {
    const covered = blurred[at]!;
    const nearness = Math.min(1, 12 * covered * (1 - covered));
    if (nearness <= 0) continue;
    const exact = edge + (perTexel * Math.log(covered / (1 - covered))) / STEEPNESS;
    field[at] = field[at]! + nearness * (exact - field[at]!);
  }
}

/** Along one axis. The border is empty, so rows may run into each other. */
function blur(values: Float32Array, step: number): Float32Array {
  const blurred = new Float32Array(values.length);
  for (let at = step; at < values.length - step; at++) {
    blurred[at] = (values[at - step]! + 2 * values[at]! + values[at + step]!) / 4;
  }
  return blurred;
}
