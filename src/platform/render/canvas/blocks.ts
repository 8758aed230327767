import { Field, type InstanceList } from "../../../ui/draw-list.ts";
import { PATTERNS } from "../patterns.ts";
import { createSprites, css, type Pen, paintSprite, RGB, type SpritePen } from "./sprites.ts";

/** Light is drawn in this many steps each way. */
const LIGHT_STEPS = 16;
/** Larger blocks are stretched from a sprite of this size. */
const MOST_SIZE = 255;
/** In a block that runs from -1 to 1, as in shaders/blocks.wgsl. */
const CORNER = 0.16;
const FACE = 0.72;

const blocks = createSprites((rgb, variant) =>
  paintSquare(variant & 255, (pen, edge) =>
    paintBlock(pen, edge, rgb, (variant >> 8) & 15, (variant >> 12) / LIGHT_STEPS),
  ),
);
const ghosts = createSprites((rgb, size) => paintSquare(size, (pen, edge) => paintGhost(pen, edge, rgb)));

export function drawBlock(pen: Pen, list: InstanceList, at: number): void {
  const light = Math.round(Math.max(-1, Math.min(1, list.floats[at + Field.a]!)) * LIGHT_STEPS);
  stamp(pen, list, at, blocks(list.words[at + Field.colour]! & RGB, shapeAt(list, at) | (light << 12)));
}

export function drawGhost(pen: Pen, list: InstanceList, at: number): void {
  stamp(pen, list, at, ghosts(list.words[at + Field.colour]! & RGB, shapeAt(list, at)));
}

/** The size in the low byte, and the pattern above it. */
function shapeAt({ floats }: InstanceList, at: number): number {
  const size = Math.max(floats[at + Field.width]!, floats[at + Field.height]!);
  return Math.min(MOST_SIZE, Math.ceil(size)) | ((floats[at + Field.b]! & 15) << 8);
}

function stamp(pen: Pen, { floats }: InstanceList, at: number, sprite: ImageBitmap): void {
  const x = floats[at + Field.x]!;
  pen.drawImage(sprite, x, floats[at + Field.y]!, floats[at + Field.width]!, floats[at + Field.height]!);
}

/** `edge` is where the block ends, short of 1 by the seam between neighbours. */
function paintSquare(size: number, paint: (pen: SpritePen, edge: number) => void): ImageBitmap {
  return paintSprite(size, size, (pen) => {
    pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
    paint(pen, 1 - Math.max(0.03, 0.8 / size));
  });
}

function paintBlock(pen: SpritePen, edge: number, rgb: number, pattern: number, light: number): void {
  traceSquare(pen, edge, CORNER);
  pen.fillStyle = css(rgb);
  pen.fill();
  pen.globalCompositeOperation = "source-atop";

  // The four facets, lit from the upper left: top, right, bottom, left.
  for (const shade of [0.5, -0.3, -0.52, 0.16]) {
    pen.fillStyle = css(rgb, shade);
    pen.fill(new Path2D("M-1 -1H1L0 0Z"));
    pen.rotate(Math.PI / 2);
  }
  const core = pen.createRadialGradient(0, 0.2, 0, 0, 0.1, 1.1);
  core.addColorStop(0, css(rgb, 0.16));
  core.addColorStop(0.45, css(rgb));
  core.addColorStop(1, css(rgb, -0.3));
  traceSquare(pen, FACE, CORNER / 2);
  pen.fillStyle = core;
  pen.fill();
  const gloss = pen.createLinearGradient(0, -FACE, 0, 0);
  gloss.addColorStop(0, css(RGB, 0, 0.24));
  gloss.addColorStop(1, css(RGB, 0, 0));
  pen.fillStyle = gloss;
  pen.fill();

  const luma = 0.3 * (rgb & 255) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb >> 16);
  paintPattern(pen, pattern, css(rgb, luma > 120 ? -0.8 : 0.85));
  pen.fillStyle = light < 0 ? css(0, 0, -0.85 * light) : css(RGB, 0, light * (0.5 + 0.5 * light));
  pen.fillRect(-1, -1, 2, 2);
}

function paintGhost(pen: SpritePen, edge: number, rgb: number): void {
  pen.lineWidth = Math.max(0.14, 3 / pen.canvas.width);
  traceSquare(pen, edge - 0.03 - pen.lineWidth / 2, CORNER / 2);
  pen.fillStyle = css(rgb, 0, 0.08);
  pen.fill();
  pen.strokeStyle = css(rgb, 0.2);
  pen.stroke();
}

function paintPattern(pen: SpritePen, number: number, ink: string): void {
  const pattern = PATTERNS[number - 1];
  if (pattern === undefined) return;
  pen.beginPath();
  for (const [x1, y1, x2, y2] of pattern.strokes) {
    pen.moveTo(x1, y1);
    // A canvas leaves out a line of no length, round ends and all.
    pen.lineTo(x2 + 0.001, y2);
  }
  pen.lineCap = "round";
  pen.lineWidth = 2 * pattern.radius;
  pen.strokeStyle = ink;
  pen.stroke();
}

function traceSquare(pen: SpritePen, reach: number, corner: number): void {
  pen.beginPath();
  pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, corner);
}
