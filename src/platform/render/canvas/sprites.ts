import { type Cache, createCache } from "./cache.ts";

export type Pen = CanvasRenderingContext2D;
export type SpritePen = OffscreenCanvasRenderingContext2D;

/** The colour without its opacity. */
export const RGB = 0xffffff;
/** Each kind of sprite keeps at most twice this many pixels. */
const PIXELS = 1_000_000;
/** What a canvas costs however small it is, in pixels. */
const OVERHEAD = 4096;

export function createSprites(paint: Cache<ImageBitmap>): Cache<ImageBitmap> {
  return createCache(paint, PIXELS, (sprite) => sprite.width * sprite.height + OVERHEAD);
}

export function paintSprite(width: number, height: number, paint: (pen: SpritePen) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  // This keeps its pixels off the GPU, where a driver's reset would wipe them.
  paint(canvas.getContext("2d", { willReadFrequently: true })!);
  return canvas.transferToImageBitmap();
}

/** A colour as CSS, taken towards black (at -1) or white (at 1). */
export function css(rgb: number, light = 0, alpha = 1): string {
  const [red, green, blue] = [0, 8, 16].map((shift) => {
    const value = (rgb >> shift) & 255;
    return Math.round(value + light * (light < 0 ? value : 255 - value));
  });
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

const solids = createCache((rgb) => css(rgb), 512);

/** An opaque colour as CSS, with no new string. */
export function solid(rgb: number): string {
  return solids(rgb, 0);
}

/** Sixteen levels a channel: enough for a glow, and few enough that a changing colour reuses its sprites. */
export function coarse(rgb: number): number {
  return (rgb & 0xf0f0f0) | ((rgb & 0xf0f0f0) >> 4);
}
