import TinySDF from "@mapbox/tiny-sdf";
import { CAPITAL_EMS, FAMILY, GLYPH_LIMIT, WEIGHT } from "../face.ts";
import { createTarget, type Gpu } from "./gpu.ts";
import { trueOutline } from "./outline.ts";
import { createShelves } from "./shelves.ts";

/** Room for some 400 glyphs, which is more than the face has. */
const WIDTH = 2048;
const HEIGHT = 3072;
const FONT_SIZE = 120;
/** The field reaches this many texels outside a glyph, which is as far as it can glow, and this many inside. */
const OUTSIDE = 18;
const INSIDE = 6;
/** The size of `Glyph` in shaders/instances.wgsl. */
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
  readonly table: GPUBuffer;
  need(codePoint: number): void;
  /** Makes one more of ASCII. Each takes milliseconds, so a new word in the middle of a game would be felt. */
  stockUp(): void;
}

export function createGlyphAtlas(gpu: Gpu): GlyphAtlas {
  const { device } = gpu;
  const { texture, view } = createTarget(gpu, WIDTH, HEIGHT, "r8unorm");
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const table = device.createBuffer({ label: "glyphs", size: GLYPH_LIMIT * GLYPH_BYTES, usage });
  let fields: TinySDF | undefined;
  const made = new Uint8Array(GLYPH_LIMIT);
  let shelves = createShelves(WIDTH, HEIGHT);
  let stocked = ASCII.first;

  function make(codePoint: number): void {
    // Not sooner, because the face may still be loading while the device is set up.
    fields ??= new TinySDF(FIELD);
    const { data, width, height, glyphLeft, glyphTop, glyphAdvance } = fields.draw(String.fromCharCode(codePoint));
    let place = shelves(width, height);
    if (place === null) {
      // Start again. Glyphs that this lands on are made afresh in the next frame.
      made.fill(0);
      shelves = createShelves(WIDTH, HEIGHT);
      place = shelves(width, height)!;
    }
    const { x, y } = place;
    const texels = data as Uint8ClampedArray<ArrayBuffer>;
    trueOutline(texels, width, OUTSIDE, INSIDE);
    device.queue.writeTexture({ texture, origin: [x, y] }, texels, { bytesPerRow: width }, [width, height]);
    // Half a texel is left off each side, so that a neighbour in the atlas does not bleed in.
    const left = glyphLeft - glyphAdvance / 2 - OUTSIDE + 0.5;
    const glyph = Float32Array.of(x + 0.5, y + 0.5, width - 1, height - 1, left, 0.5 - glyphTop - OUTSIDE);
    device.queue.writeBuffer(table, codePoint * GLYPH_BYTES, glyph);
    made[codePoint] = 1;
  }

  return {
    view,
    table,
    need(codePoint) {
      if (made[codePoint] === 0) make(codePoint);
    },
    stockUp() {
      while (stocked <= ASCII.last && made[stocked] === 1) stocked++;
      if (stocked <= ASCII.last) make(stocked++);
    },
  };
}
