import { Field, type InstanceList } from "../../../ui/draw-list.ts";
import { coarse, createSprites, type Pen, paintSprite, solid } from "./sprites.ts";

/** A glow's sprite is painted for a blur of this many pixels, and stretched. */
const BLUR = 32;
/** The width of the outline that a halo blurs. */
const LINE = BLUR / 2;

/** Four corners of a glow, with two pixels between them to stretch. The falloff is that of shaders/flat.wgsl. */
const glows = createSprites((rgb, shape) => {
  const radius = shape >> 1;
  const hollow = shape & 1;
  const inset = Math.max(radius, BLUR + hollow * LINE);
  const size = 2 * (BLUR + inset + 1);
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const x = Math.abs((index % size) + 0.5 - size / 2) - (inset + 1 - radius);
    const y = Math.abs(Math.floor(index / size) + 0.5 - size / 2) - (inset + 1 - radius);
    const distance = Math.sqrt(Math.max(x, 0) ** 2 + Math.max(y, 0) ** 2) + Math.min(0, Math.max(x, y)) - radius;
    const outside = hollow ? Math.max(distance, -distance - LINE) : distance;
    const depth = Math.max(0, Math.min(1, 0.5 - outside / (2 * BLUR)));
    pixels[index] = (Math.round(255 * depth * depth * (3 - 2 * depth)) << 24) | rgb;
  }
  return paintSprite(size, size, (pen) => pen.putImageData(image, 0, 0));
});

const sourceX = new Float32Array(6);
const sourceY = new Float32Array(6);
const edgesX = new Int32Array(4);
const edgesY = new Int32Array(4);

/** In nine slices, because a canvas's own blur is far too slow for every frame. */
export function drawGlow(pen: Pen, list: InstanceList, at: number): void {
  const { floats, words } = list;
  const half = Math.min(floats[at + Field.width]!, floats[at + Field.height]!) / 2;
  const corner = Math.max(0, Math.min(half, floats[at + Field.a]!)) / floats[at + Field.c]!;
  const rgb = coarse(words[at + Field.colour]!);
  const hollow = floats[at + Field.b]! > 0 ? 1 : 0;
  const sprite = glows(rgb, Math.min(16, Math.round(corner * 4)) * (BLUR / 2) + hollow);
  slice(list, at, 0, sprite.width, sourceX, edgesX);
  slice(list, at, 1, sprite.width, sourceY, edgesY);
  // Smoothing would cost several times as much with no GPU, and a blur has no edges to smooth.
  pen.imageSmoothingEnabled = false;
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      const width = edgesX[column + 1]! - edgesX[column]!;
      const height = edgesY[row + 1]! - edgesY[row]!;
      if (width <= 0 || height <= 0) continue;
      if (row === 1 && column === 1) {
        pen.fillStyle = solid(rgb);
        if (!hollow) pen.fillRect(edgesX[1]!, edgesY[1]!, width, height);
        continue;
      }
      // biome-ignore format: the source, then the destination
      pen.drawImage(
        sprite, sourceX[2 * column]!, sourceY[2 * row]!, sourceX[2 * column + 1]!, sourceY[2 * row + 1]!,
        edgesX[column]!, edgesY[row]!, width, height,
      );
    }
  }
  pen.imageSmoothingEnabled = true;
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
