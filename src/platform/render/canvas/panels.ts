import { Field, type InstanceList } from "../../../ui/draw-list.ts";
import { createCache } from "./cache.ts";
import { drawGlow } from "./glows.ts";
import { createSprites, css, type Pen, paintSprite, RGB, solid } from "./sprites.ts";

/** A shaded panel of more pixels than this is worth drawing in three parts. */
const LARGE = 10_000;
const STRIP_HEIGHT = 128;

const gradientMaker = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
/** Gradients from y = 0 to y = 1. */
const gradients = createCache((top, bottom) => {
  const gradient = gradientMaker.createLinearGradient(0, 0, 0, 1);
  gradient.addColorStop(0, css(top, 0, (top >>> 24) / 255));
  gradient.addColorStop(1, css(bottom, 0, (bottom >>> 24) / 255));
  return gradient;
}, 256);

/** The same, one pixel wide. With no GPU, stretching this is far quicker than filling with a gradient. */
const strips = createSprites((top, bottom) =>
  paintSprite(1, STRIP_HEIGHT, (pen) => {
    pen.scale(1, STRIP_HEIGHT);
    pen.fillStyle = gradients(top, bottom);
    pen.fillRect(0, 0, 1, 1);
  }),
);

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
  if (top === bottom) pen.fillStyle = solid(top & RGB);
  if (top === bottom && radius === 0 && line === 0) {
    pen.fillRect(x, y, width, height);
    return;
  }

  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (line > 0 && line < half) {
    pen.roundRect(x + line, y + line, width - 2 * line, height - 2 * line, Math.max(0, radius - line));
  }
  if (top === bottom) {
    pen.fill("evenodd");
    return;
  }

  pen.save();
  pen.globalAlpha = 1;
  // Only on whole pixels, or the joins would show.
  const inParts = line === 0 && width * height > LARGE && floats[at + Field.angle] === 0 && (y + height) % 1 === 0;
  const end = Math.ceil(radius);
  const middle = height - 2 * end;
  if (inParts && middle > 0) {
    const scale = STRIP_HEIGHT / height;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(strips(top, bottom), 0, end * scale, 1, middle * scale, x, y + end, width, middle);
    // Cuts the middle out of the path.
    pen.rect(x, y + end, width, middle);
  }
  // The path is already placed, so this stretches only the gradient.
  pen.transform(1, 0, 0, height, 0, y);
  pen.fillStyle = gradients(top, bottom);
  pen.fill("evenodd");
  pen.restore();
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
