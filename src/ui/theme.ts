import type { Config } from "../config/schema.ts";
import type { Colour } from "./draw-list.ts";

/** A colour from 0xRRGGBB. It is kept signed, which makes an opaque one a small integer that needs no allocation. */
export function rgb(hex: number, alpha = 1): Colour {
  return (Math.round(alpha * 255) << 24) | ((hex & 255) << 16) | (hex & 0xff00) | (hex >> 16);
}

/** The same colour at another opacity, 0 to 1. */
export function fade(colour: Colour, alpha: number): Colour {
  return (Math.round(Math.min(1, Math.max(0, alpha)) * 255) << 24) | (colour & 0xffffff);
}

/** `from` at 0, `to` at 1. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * amount) << shift;
  }
  return mixed;
}

export const Ink = {
  white: rgb(0xffffff),
  text: rgb(0xdfe8ff),
  /** Labels, and whatever is not chosen. */
  dim: rgb(0x8d9fd0),
  /** Rules and outlines; too dark for text. */
  line: rgb(0x2c3a6e),
  accent: rgb(0x3fdcff),
  /** Money, Start and winning. */
  gold: rgb(0xffcf3f),
  good: rgb(0x5cf08a),
  danger: rgb(0xff4560),
  violet: rgb(0xcf86ff),
  /** The ground, and text on a bright panel. */
  night: rgb(0x050818),
  /** Behind the blocks of a matrix or a tower. */
  wellTop: rgb(0x03050f),
  wellBottom: rgb(0x080d26),
  cardTop: rgb(0x141c44, 0.92),
  cardBottom: rgb(0x090d26, 0.92),
} as const;

/** Each station's own colour. */
export const STATION_INKS = [Ink.accent, rgb(0xff6fb5), rgb(0x9be85a), rgb(0xffa94d)] as const;

/** Heights of a capital, in stage units. Nothing that must be read is below `small`. */
export const Size = { small: 29, body: 34, large: 48, title: 68, huge: 110 } as const;

/** By a square's kind: empty, I, O, T, S, Z, J, L and garbage. */
export const PALETTES: Record<Config["display"]["palette"], readonly Colour[]> = {
  colour: palette(0x10d8f0, 0xf8dc14, 0xa832f0, 0x2cdc3c, 0xf42434, 0x2454f8, 0xff8810, 0x788098),
  // After Okabe and Ito: apart in lightness as well as in hue.
  "colour-blind": palette(0x8ad4ff, 0xf0e442, 0xcc79a7, 0x009e73, 0xd54a00, 0x1466c8, 0xe69f00, 0x70747c),
  monochrome: palette(0xf0f0f0, 0xd8d8d8, 0x909090, 0xc0c0c0, 0x808080, 0x707070, 0xa8a8a8, 0x585858),
};

function palette(...hexes: number[]): Colour[] {
  return [0, ...hexes.map((hex) => rgb(hex))];
}
