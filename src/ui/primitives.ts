import { shapeOf } from "../engine/tetrimino.ts";
import { type Colour, Field, Kind, WALL_LEAN } from "./draw-list.ts";
import { listPicture, type Painter, paint, put } from "./painter.ts";
import { fade } from "./theme.ts";
import { pictureOf } from "./typeface.ts";

/** Opaque white, which leaves a picture's own colours as they are. */
const NO_TINT = -1;

/** A recess is seen from this share of the way down it, so that the top of a stack shows. */
const EYE_LEVEL = 0.22;
const FLOOR_LEAN = 0.46;
/** A block that is in no recess is seen from a little above and to the right. */
const FREE_LEAN = 0.2;

/** Clockwise quarter turns from up. */
export const Towards = { up: 0, right: 1, down: 2, left: 3 } as const;

/** A filled box, shaded from `colour` at the top to `bottom`. */
export function panel(
  p: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  radius = 0,
  bottom = colour,
): number {
  const at = put(p, Kind.panel, x, y, width, height, colour);
  paint(p, at + Field.colour2, bottom);
  p.list.floats[at + Field.a] = radius * p.scale;
  return at;
}

export function outline(
  p: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  radius = 0,
  thickness = 2,
): number {
  const at = panel(p, x, y, width, height, colour, radius);
  p.list.floats[at + Field.b] = Math.max(1, Math.round(thickness * p.scale));
  return at;
}

/** Soft light from a box, reaching `blur` units beyond it. */
export function glow(p: Painter, x: number, y: number, width: number, height: number, colour: Colour, blur = 24): void {
  const at = panel(p, x, y, width, height, colour, Math.min(blur, width >> 1, height >> 1));
  p.list.floats[at + Field.c] = blur * p.scale;
}

/** The same light from a box's outline alone, which costs far less where the box is large. */
export function halo(p: Painter, x: number, y: number, width: number, height: number, colour: Colour, blur = 24): void {
  const at = outline(p, x, y, width, height, colour, blur >> 1, blur >> 1);
  p.list.floats[at + Field.c] = blur * p.scale;
}

/** The walls of a box that goes `depth` units into the screen. Blocks that are drawn in it afterwards stand inside it. */
export function recess(
  p: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  depth: number,
  colour: Colour,
  back: Colour,
): void {
  const at = put(p, Kind.walls, x, y, width, height, colour);
  paint(p, at + Field.colour2, back);
  const { floats } = p.list;
  const pixels = depth * p.scale;
  floats[at + Field.a] = floats[at + Field.c] = pixels * WALL_LEAN;
  floats[at + Field.b] = (pixels * FLOOR_LEAN * EYE_LEVEL) / (1 - EYE_LEVEL);
  floats[at + Field.d] = pixels * FLOOR_LEAN;
  p.recess.x = floats[at + Field.x]! | 0;
  p.recess.y = floats[at + Field.y]! | 0;
  p.recess.width = floats[at + Field.width]! | 0;
  p.recess.height = floats[at + Field.height]! | 0;
}

/** Gives a block that has been put its depth. */
export function lean({ list: { floats }, recess }: Painter, at: number): void {
  const across = (floats[at + Field.x]! + floats[at + Field.width]! / 2 - recess.x) / recess.width;
  const down = (floats[at + Field.y]! + floats[at + Field.height]! / 2 - recess.y) / recess.height;
  const within = across > 0 && across < 1 && down > 0 && down < 1;
  floats[at + Field.c] = within ? WALL_LEAN * (1 - 2 * across) : FREE_LEAN;
  floats[at + Field.d] = within ? (FLOOR_LEAN * (EYE_LEVEL - down)) / (1 - EYE_LEVEL) : -FREE_LEAN;
}

/** The dark glass that text stands on. */
export function card(
  p: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  edge: Colour = p.theme.line,
): void {
  panel(p, x, y, width, height, p.theme.cardTop, 14, p.theme.cardBottom);
  outline(p, x, y, width, height, edge, 14);
}

/** The lit bar behind the chosen row of a menu. */
export function highlight(p: Painter, x: number, y: number, width: number, height: number, colour: Colour): void {
  glow(p, x, y, width, height, fade(colour, 0.3), 18);
  panel(p, x, y, width, height, p.theme.night, 12);
  panel(p, x, y, width, height, fade(colour, 0.36), 12, fade(colour, 0.12));
  outline(p, x, y, width, height, colour, 12, 3);
}

/** A disc about x and y. */
export function disc(p: Painter, x: number, y: number, radius: number, colour: Colour, bottom = colour): void {
  panel(p, x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, bottom);
}

/** A triangle about x and y that points one way of `Towards`. */
export function arrow(p: Painter, x: number, y: number, size: number, towards: number, colour: Colour): void {
  const height = (size * 3) >> 2;
  const at = put(p, Kind.arrow, x - (size >> 1), y - (height >> 1), size, height, colour);
  p.list.floats[at + Field.angle] = (towards * Math.PI) / 2;
}

/** A square of a kind (a Tetrimino plus one, or `GARBAGE`), lit from -1 (dark) to 1 (white hot). */
export function block(p: Painter, kind: number, x: number, y: number, size: number, light = 0): number {
  const at = put(p, Kind.block, x, y, size, size, p.palette[kind]!);
  p.list.floats[at + Field.a] = light;
  lean(p, at);
  if (p.patterns) p.list.floats[at + Field.b] = kind;
  return at;
}

/** The T, in the monochrome palette. */
const MIDDLE_GREY = 3;

export function ghost(p: Painter, kind: number, x: number, y: number, size: number): void {
  // Where colour cannot tell it from the stack, an empty rim does, in a middle grey that outshines no block.
  put(p, Kind.ghost, x, y, size, size, p.palette[p.monochrome ? MIDDLE_GREY : kind]!);
}

/** A whole Tetrimino about x and y, with squares of about `size`. `kind` draws it in another's colour. */
export function tetrimino(
  p: Painter,
  type: number,
  x: number,
  y: number,
  size: number,
  rotation = 0,
  kind = type + 1,
): void {
  const { cells, left, right, bottom, top } = shapeOf(type, rotation);
  // Laid out in pixels, so that the four squares meet exactly.
  const pixels = Math.max(1, Math.round(size * p.scale));
  const startX = Math.round(p.left + x * p.scale - ((right - left + 1) * pixels) / 2);
  const startY = Math.round(p.top + y * p.scale - ((top - bottom + 1) * pixels) / 2);
  for (let index = 0; index < 4; index++) {
    const at = block(p, kind, 0, 0, size);
    p.list.floats[at + Field.x] = startX + (cells[index]![0] - left) * pixels;
    p.list.floats[at + Field.y] = startY + (top - cells[index]![1]) * pixels;
    lean(p, at);
  }
}

/** Throws particles from a box. Call it in one frame only. `speed` is in units a second, and `life` in ticks. */
export function burst(
  p: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  count: number,
  speed: number,
  size: number,
  life: number,
): void {
  if (p.reducedMotion) return;
  const at = put(p, Kind.emitter, x, y, width, height, colour);
  const { floats } = p.list;
  floats[at + Field.a] = count;
  floats[at + Field.b] = speed * p.scale;
  floats[at + Field.c] = size * p.scale;
  floats[at + Field.d] = life / 60;
}

/** Breaks a block out, to tumble away. Call it in one frame only. Speeds are in units a second, and `life` in ticks. */
export function debris(
  p: Painter,
  kind: number,
  x: number,
  y: number,
  size: number,
  right: number,
  down: number,
  life: number,
  hot = false,
): void {
  if (p.reducedMotion) return;
  const at = put(p, Kind.debris, x, y, size, size, p.palette[kind]!);
  const { floats } = p.list;
  floats[at + Field.a] = right * p.scale;
  floats[at + Field.b] = down * p.scale;
  floats[at + Field.c] = hot ? 0.85 : 0;
  floats[at + Field.d] = life / 60;
}

/** An operator's image, whole and unskewed, as large as the box allows. False if it is not there to draw. */
export function image(p: Painter, file: string, x: number, y: number, width: number, height: number): boolean {
  const picture = pictureOf(p.font, "file", file);
  const aspect = p.metrics.aspect(picture);
  if (!(aspect > 0)) return false;
  const across = Math.min(width, height * aspect);
  const down = across / aspect;
  const at = put(p, Kind.picture, x + (width - across) / 2, y + (height - down) / 2, across, down, NO_TINT);
  p.list.floats[at + Field.a] = listPicture(p, picture);
  return true;
}
