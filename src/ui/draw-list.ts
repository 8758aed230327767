// The one list that both renderers draw. Positions are pixels of the upright picture, from its top left corner,
// and later instances cover earlier ones.

/** An instance is this many 32-bit words. */
export const STRIDE = 12;
export const MOST_INSTANCES = 32_768;

/** Where each value sits in an instance. `colour`, `colour2` and `kind` are read from `words`, the rest from `floats`. */
export const Field = {
  x: 0,
  y: 1,
  width: 2,
  height: 3,
  colour: 4,
  colour2: 5,
  kind: 6,
  angle: 7,
  a: 8,
  b: 9,
  c: 10,
  d: 11,
} as const;

/** What an instance is, and what its fields `a` to `d` mean. `angle` turns it clockwise about its centre, in radians. */
export const Kind = {
  /** A rounded box, `colour` at the top to `colour2` at the bottom. a: corner radius. b: outline width, 0 to fill. c: blur, for a glow. */
  panel: 0,
  /** A bevelled square. a: light, from -1 (dark) through 0 to 1 (white hot). b: pattern, 0 for none or a square's kind. */
  block: 1,
  /** The outline of a block. b: pattern. */
  ghost: 2,
  /** One character of the display font. The box is its advance by the height of a capital. a: code point. b: glow, 0 to 1. */
  glyph: 3,
  /** `pictures[a]`, stretched to the box and tinted by `colour`. */
  picture: 4,
  /** A triangle that points up before `angle`. */
  arrow: 5,
  /** A burst of particles from within the box, in the one frame that lists it. a: count. b: speed, in pixels a second. c: size. d: seconds of life. */
  emitter: 6,
} as const;

/** Red in the lowest byte and alpha in the highest, not premultiplied. */
export type Colour = number;

/** A picture that the browser supplies: one line of white text in any script, or an operator's image file. */
export interface Picture {
  readonly source: "text" | "file";
  /** The text, or the file's name as the config gives it. */
  readonly name: string;
}

/** The sizes that only the browser knows. */
export interface Metrics {
  /** A character's advance in capital heights, the same for every digit; 0 if the display font lacks it. */
  advance(codePoint: number): number;
  /** A picture's width over its height; 0 for a file that is still loading, missing or broken. */
  aspect(picture: Picture): number;
}

/** What is drawn behind the instances. */
export interface Backdrop {
  /** Runs on smoothly between ticks, and slowly under reduced motion. */
  seconds: number;
  /** 0 to 1 round the colour wheel. */
  hue: number;
  /** 0 for a monochrome screen, else 1. */
  saturation: number;
  /** 0 at rest, 1 just after a Tetris. */
  swell: number;
}

export interface InstanceList {
  readonly floats: Float32Array<ArrayBuffer>;
  /** The same memory as `floats`. */
  readonly words: Uint32Array<ArrayBuffer>;
  count: number;
  width: number;
  height: number;
  /** The scene's clock, which particles run by. */
  seconds: number;
  readonly pictures: Picture[];
  readonly backdrop: Backdrop;
}

export function createInstanceList(): InstanceList {
  const floats = new Float32Array(MOST_INSTANCES * STRIDE);
  const backdrop = { seconds: 0, hue: 0.62, saturation: 1, swell: 0 };
  return {
    floats,
    words: new Uint32Array(floats.buffer),
    count: 0,
    width: 0,
    height: 0,
    seconds: 0,
    pictures: [],
    backdrop,
  };
}

/** Adds a plain instance and gives its offset, for setting further fields. A full list reuses its last place. */
export function addInstance(
  list: InstanceList,
  kind: number,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
): number {
  if (list.count < MOST_INSTANCES) list.count++;
  const at = (list.count - 1) * STRIDE;
  const { floats, words } = list;
  floats[at + Field.x] = x;
  floats[at + Field.y] = y;
  floats[at + Field.width] = width;
  floats[at + Field.height] = height;
  words[at + Field.colour] = colour;
  words[at + Field.colour2] = colour;
  words[at + Field.kind] = kind;
  floats[at + Field.angle] = 0;
  floats[at + Field.a] = 0;
  floats[at + Field.b] = 0;
  floats[at + Field.c] = 0;
  floats[at + Field.d] = 0;
  return at;
}
