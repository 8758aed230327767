import { Field, type InstanceList } from "../../scene/instances.ts";
import { createCache } from "./cache.ts";
import { coarse, createSprites, css, type Pen, paintSprite, RGB, solid } from "./sprites.ts";

/** A glow's sprite is painted for a blur of this many pixels, and stretched. */
const BLUR = 16;

const gradientMaker = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
/** Gradients from y = 0 to y = 1. */
const gradients = createCache((top, bottom) => {
  const gradient = gradientMaker.createLinearGradient(0, 0, 0, 1);
  gradient.addColorStop(0, css(top, 0, (top >>> 24) / 255));
  gradient.addColorStop(1, css(bottom, 0, (bottom >>> 24) / 255));
  return gradient;
}, 256);

/** Four corners of a glow, with two pixels between them to stretch. The falloff is that of shaders/instances.wgsl. */
const glows = createSprites((rgb, radius) => {
  const inset = Math.max(radius, BLUR);
  const size = 2 * (BLUR + inset + 1);
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const x = Math.abs((index % size) + 0.5 - size / 2) - (inset + 1 - radius);
    const y = Math.abs(Math.floor(index / size) + 0.5 - size / 2) - (inset + 1 - radius);
    const distance = Math.hypot(Math.max(x, 0), Math.max(y, 0)) + Math.min(0, Math.max(x, y)) - radius;
    const depth = Math.max(0, Math.min(1, 0.5 - distance / (2 * BLUR)));
    pixels[index] = (Math.round(255 * depth * depth * (3 - 2 * depth)) << 24) | rgb;
  }
  return paintSprite(size, size, (pen) => pen.putImageData(image, 0, 0));
});

export function drawPanel(pen: Pen, list: InstanceList, at: number): void {
  const { floats, words } = list;
  if (floats[at + Field.c]! > 0) {
    drawGlow(pen, list, at);
    return;
  }
  const x = floats[at + Field.x]!;
  const y = floats[at + Field.y]!;
  const width = floats[at + Field.width]!;
  const height = floats[at + Field.height]!;
  const half = Math.min(width, height) / 2;
  const radius = Math.max(0, Math.min(half, floats[at + Field.a]!));
  const line = floats[at + Field.b]!;
  const top = words[at + Field.colour]! | 0;
  const bottom = words[at + Field.colour2]! | 0;
  if (top === bottom && radius === 0 && line === 0) {
    pen.fillStyle = solid(top & RGB);
    pen.fillRect(x, y, width, height);
    return;
  }
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (line > 0 && line < half) {
    pen.roundRect(x + line, y + line, width - 2 * line, height - 2 * line, Math.max(0, radius - line));
  }
  if (top === bottom) {
    pen.fillStyle = solid(top & RGB);
    pen.fill("evenodd");
    return;
  }
  // The path is already placed, so this stretches only the gradient.
  pen.save();
  pen.transform(1, 0, 0, height, 0, y);
  pen.globalAlpha = 1;
  pen.fillStyle = gradients(top, bottom);
  pen.fill("evenodd");
  pen.restore();
}

const sourceX = new Float32Array(6);
const sourceY = new Float32Array(6);
const edgesX = new Int32Array(4);
const edgesY = new Int32Array(4);

/** In nine slices, because a canvas's own blur is far too slow for every frame. */
function drawGlow(pen: Pen, list: InstanceList, at: number): void {
  const { floats, words } = list;
  const half = Math.min(floats[at + Field.width]!, floats[at + Field.height]!) / 2;
  const corner = Math.max(0, Math.min(half, floats[at + Field.a]!)) / floats[at + Field.c]!;
  const sprite = glows(coarse(words[at + Field.colour]!), Math.min(16, Math.round(corner * 4)) * (BLUR / 4));
  slice(list, at, 0, sprite.width, sourceX, edgesX);
  slice(list, at, 1, sprite.width, sourceY, edgesY);
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      const width = edgesX[column + 1]! - edgesX[column]!;
      const height = edgesY[row + 1]! - edgesY[row]!;
      if (width <= 0 || height <= 0) continue;
      // biome-ignore format: the source, then the destination
      pen.drawImage(
        sprite, sourceX[2 * column]!, sourceY[2 * row]!, sourceX[2 * column + 1]!, sourceY[2 * row + 1]!,
        edgesX[column]!, edgesY[row]!, width, height,
      );
    }
  }
}

/** Cuts one axis in three, on whole pixels so that no seam shows. `source` gets each slice's start and length. */
function slice(
  list: InstanceList,
  at: number,
  axis: number,
  size: number,
  source: Float32Array,
  edges: Int32Array,
): void {
  const blur = list.floats[at + Field.c]!;
  const start = list.floats[at + Field.x + axis]! - blur;
  const length = list.floats[at + Field.width + axis]! + 2 * blur;
  const reach = Math.min(length / 2, ((size / 2 - 1) * blur) / BLUR);
  edges[0] = Math.round(start);
  edges[1] = Math.round(start + reach);
  edges[2] = Math.max(edges[1], Math.round(start + length - reach));
  edges[3] = Math.round(start + length);
  const taken = (reach * BLUR) / blur;
  source[1] = source[2] = source[5] = taken;
  source[3] = 1;
  source[4] = size - taken;
}

export function drawArrow(pen: Pen, { floats, words }: InstanceList, at: number): void {
  const x = floats[at + Field.x]!;
  const y = floats[at + Field.y]!;
  const width = floats[at + Field.width]!;
  const bottom = y + floats[at + Field.height]!;
  pen.beginPath();
  pen.moveTo(x + width / 2, y);
  pen.lineTo(x + width, bottom);
  pen.lineTo(x, bottom);
  pen.fillStyle = solid(words[at + Field.colour]! & RGB);
  pen.fill();
}
