import {
  addInstance,
  type Colour,
  createInstanceList,
  Field,
  type InstanceList,
  type Metrics,
  type Picture,
} from "./draw-list.ts";
import type { Phrases } from "./phrases/index.ts";
import { ENGLISH } from "./phrases/index.ts";
import type { PaletteName, Theme } from "./theme.ts";
import { DEFAULT_THEME } from "./theme.ts";
import { createTypeface, type Typeface } from "./typeface.ts";

/** The colours and the words that a frame is drawn with. */
export interface Look {
  readonly theme: Theme;
  readonly phrases: Phrases;
}

export const DEFAULT_LOOK: Look = { theme: DEFAULT_THEME, phrases: ENGLISH };

/** The operator's display settings that change what is drawn. */
export interface DisplaySettings {
  readonly palette: PaletteName;
  readonly reducedMotion: boolean;
}

/** A rectangle of the upright picture, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Draws in a space: a box of the picture with its own units, set by `enterSpace`. Prefer whole numbers of units,
 * because JavaScript allocates to pass a fraction to a function.
 */
export interface Painter {
  readonly list: InstanceList;
  readonly metrics: Metrics;
  readonly font: Typeface;
  /** Every string in the frame. */
  readonly text: string[];
  textCount: number;
  pictureCount: number;
  /** The cabinet's tick, with the fraction of the next that has passed. */
  now: number;
  theme: Theme;
  phrases: Phrases;
  /** The theme's palette in use, by a square's kind. */
  palette: readonly Colour[];
  patterns: boolean;
  monochrome: boolean;
  reducedMotion: boolean;
  /** Text is left out, as in a miniature. */
  isWordless: boolean;
  /** The space's size in units, its corner in pixels, and pixels to a unit. */
  width: number;
  height: number;
  left: number;
  top: number;
  scale: number;
  /** Multiplies the opacity of all that is drawn. `enterSpace` sets it to 1. */
  opacity: number;
  /** The opening of the last recess in this space, in pixels. Blocks inside it lean towards its back. */
  readonly recess: Box;
}

export function createPainter(metrics: Metrics): Painter {
  return {
    list: createInstanceList(),
    metrics,
    font: createTypeface(metrics),
    text: [],
    textCount: 0,
    pictureCount: 0,
    now: 0,
    ...DEFAULT_LOOK,
    palette: DEFAULT_THEME.palettes.colour,
    patterns: false,
    monochrome: false,
    reducedMotion: false,
    isWordless: false,
    width: 0,
    height: 0,
    left: 0,
    top: 0,
    scale: 1,
    opacity: 1,
    recess: { x: 0, y: 0, width: 0, height: 0 },
  };
}

export function beginFrame(
  p: Painter,
  look: Look,
  display: DisplaySettings,
  width: number,
  height: number,
  now: number,
): void {
  p.list.count = 0;
  p.list.width = width;
  p.list.height = height;
  p.list.seconds = now / 60;
  p.isWordless = false;
  p.textCount = 0;
  p.pictureCount = 0;
  p.now = now;
  p.theme = look.theme;
  p.phrases = look.phrases;
  p.palette = look.theme.palettes[display.palette];
  p.patterns = display.palette !== "colour";
  p.monochrome = display.palette === "monochrome";
  p.reducedMotion = display.reducedMotion;
}

/** The two lists are overwritten and then trimmed, since emptying an array throws its storage away. */
export function endFrame(p: Painter): InstanceList {
  p.text.length = p.textCount;
  p.list.pictures.length = p.pictureCount;
  return p.list;
}

/**
 * Makes `box` the space, at the largest scale that gives it at least `width` by `height` units; one of `p.width` and
 * `p.height` is then usually more. A `grain` of units, such as a block's size, is made a whole number of pixels.
 */
export function enterSpace(p: Painter, box: Box, width: number, height: number, grain = 0): void {
  const fit = Math.max(1e-3, Math.min(box.width / width, box.height / height));
  p.scale = grain * fit >= 1 ? Math.floor(grain * fit) / grain : fit;
  // Even, so that the middle is a whole number too.
  p.width = Math.floor(box.width / p.scale + 1e-6) & ~1;
  p.height = Math.floor(box.height / p.scale + 1e-6) & ~1;
  p.left = box.x;
  p.top = box.y;
  p.recess.width = 0;
  p.opacity = 1;
}

/** Cuts the space down to at most `width` by `height` units, about its middle. */
export function narrowSpace(p: Painter, width: number, height: number): void {
  moveSpace(p, Math.max(0, p.width - width) >> 1, Math.max(0, p.height - height) >> 1);
  p.width = Math.min(p.width, width);
  p.height = Math.min(p.height, height);
}

/** Moves the space by so many units, to the nearest pixel. The opposite move brings it back exactly. */
export function moveSpace(p: Painter, right: number, down: number): void {
  p.left += Math.sign(right) * Math.round(Math.abs(right) * p.scale);
  p.top += Math.sign(down) * Math.round(Math.abs(down) * p.scale);
}

/** Adds an instance at a place in the space, with its edges on whole pixels, and gives its offset. */
export function put(
  p: Painter,
  kind: number,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
): number {
  const { scale } = p;
  const left = Math.round(p.left + x * scale);
  const top = Math.round(p.top + y * scale);
  const across = Math.max(1, Math.round(width * scale));
  const down = Math.max(1, Math.round(height * scale));
  const at = addInstance(p.list, kind, left, top, across, down, 0);
  paint(p, at + Field.colour, colour);
  p.list.words[at + Field.colour2] = p.list.words[at + Field.colour]!;
  return at;
}

/** Writes a colour into the list, as the painter's opacity and a monochrome screen change it. */
export function paint(p: Painter, word: number, colour: Colour): void {
  const alpha = Math.round((colour >>> 24) * p.opacity);
  p.list.words[word] = (alpha << 24) | (p.monochrome ? greyOf(colour) * 0x010101 : colour & 0xffffff);
}

/** The brightest channel counts twice, so that red and blue text stay readable. */
function greyOf(colour: Colour): number {
  const red = colour & 255;
  const green = (colour >> 8) & 255;
  const blue = (colour >> 16) & 255;
  return (red + green + blue + Math.max(red, green, blue)) >> 2;
}

/** The place of a picture in this frame's list. */
export function listPicture(p: Painter, picture: Picture): number {
  p.list.pictures[p.pictureCount] = picture;
  return p.pictureCount++;
}
