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
  /**
   * A rounded box, `colour` at the top to `colour2` at the bottom. a: corner radius. b: outline width, 0 to fill. c: blur,
   * for a glow. d: 1 for the glass of a well, on which fresh debris shows.
   */
  panel: 0,
  /**
   * A solid, as deep as it is wide, whose face is the box. a: light, from -1 (dark) through 0 to 1 (white hot). b: pattern,
   * 0 for none or a square's kind. c and d: its lean, which is how far right and down its back is seen, in its widths.
   */
  block: 1,
  /** The outline of a block. It has no pattern, so that it is plainly empty. */
  ghost: 2,
  /** One character of the display font. The box is its advance by the height of a capital. a: code point. b: glow, 0 to 1. */
  glyph: 3,
  /** `pictures[a]`, stretched to the box and tinted by `colour`. */
  picture: 4,
  /** A triangle that points up before `angle`. */
  arrow: 5,
  /** A burst of particles from within the box, in the one frame that lists it. a: count. b: speed, in pixels a second. c: size. d: seconds of life. */
  emitter: 6,
  /** The four walls of a recess, `colour` at the box to `colour2` at the back. a to d: how wide the left, top, right and bottom ones look. */
  walls: 7,
  /** A block that breaks out and tumbles behind the list, from the one frame that lists it. a and b: speed right and down. c: light. d: seconds of life. */
  debris: 8,
} as const;

/** The lean of a block that stands against a side wall. */
export const WALL_LEAN = 0.32;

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

/** The world behind the instances. All but the first five are from 0 to 1. */
export interface Backdrop {
  /** Its place in `STAGES`. */
  stage: number;
  /** Runs on smoothly between ticks. */
  seconds: number;
  /** Under reduced motion. */
  still: boolean;
  /** Where the last clear was, in pixels. */
  originX: number;
  originY: number;
  /** How far the stage has taken over from the one before. */
  change: number;
  /** What is left of the last clear, which for a Tetris starts at 1, and how far its ring has spread. */
  swell: number;
  ripple: number;
  /** 1 on a beat of the music, dying away before the next. */
  beat: number;
  /** How long a combo is running. */
  heat: number;
  danger: number;
  /** Less than 1 behind a page of words. */
  brightness: number;
}

/** Where the eye is, about the middle of the picture. With all three at 0 it is square on, and a pixel is a pixel. */
export interface Camera {
  /** To the right and upward, in radians. */
  yaw: number;
  pitch: number;
  /** How much further away, as a share of its distance. */
  back: number;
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
  readonly camera: Camera;
}

export function createInstanceList(): InstanceList {
  const floats = new Float32Array(MOST_INSTANCES * STRIDE);
  const backdrop = {
    stage: 0,
    seconds: 0,
    still: false,
    originX: 0,
    originY: 0,
    change: 1,
    swell: 0,
    ripple: 1,
    beat: 0,
    heat: 0,
    danger: 0,
    brightness: 1,
  };
  return {
    floats,
    words: new Uint32Array(floats.buffer),
    count: 0,
    width: 0,
    height: 0,
    seconds: 0,
    pictures: [],
    backdrop,
    camera: { yaw: 0, pitch: 0, back: 0 },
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
