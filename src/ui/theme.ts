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

/** Heights of a capital, in space units. Nothing that must be read is below `small`. */
export const Size = { small: 29, body: 34, large: 48, title: 68, huge: 110 } as const;

export type PaletteName = "colour" | "colour-blind" | "monochrome";

/** What an operator may put in place of the theme's accent. Each is light enough to read as text on any card. */
export const ACCENTS = {
  standard: null,
  blue: rgb(0x74a8ff),
  violet: rgb(0xbf8cff),
  pink: rgb(0xff7ad0),
  red: rgb(0xff7468),
  orange: rgb(0xffa040),
  yellow: rgb(0xf8ec50),
  green: rgb(0x60e878),
  white: rgb(0xf4f4f4),
} as const;
export type AccentName = keyof typeof ACCENTS;

const INKS = {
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
  /** Behind the blocks of any game. */
  wellTop: rgb(0x03050f),
  wellBottom: rgb(0x080d26),
  cardTop: rgb(0x141c44, 0.88),
  cardBottom: rgb(0x090d26, 0.88),
  /** The lines between the squares of a matrix, and of a narrower shaft. */
  wellGrid: rgb(0x6f8cff, 0.1),
  shaftGrid: rgb(0x6f8cff, 0.13),
  /** Between two Tetriminos that must not look like one. */
  seam: rgb(0x02030a),
  /** Garbage that cannot rise yet. */
  waitingGarbage: rgb(0xff9a3c),
  diamond: rgb(0x9ff3ff),
  /** Pictures of a keyboard's keys, and of the control panel. */
  keyTop: rgb(0xf2f5ff),
  keyBottom: rgb(0xb7c2e6),
  keySide: rgb(0x56628f),
  stickBall: rgb(0xff3b55),
  panelTop: rgb(0x1d2757),
  panelBottom: rgb(0x0c1233),
  panelTrim: rgb(0x39456f),
};

/** Every colour that a screen draws with. Screens read it as `p.theme`. */
export interface Theme extends Readonly<typeof INKS> {
  /** Each station's own colour. */
  readonly stations: readonly Colour[];
  /** One for each CPU in a game. */
  readonly cpus: readonly Colour[];
  /** Gold, silver and bronze: in a score table, and on a token. */
  readonly medals: readonly Colour[];
  readonly tokens: readonly Colour[];
  /** By the letter on the button. */
  readonly buttons: Readonly<Record<string, Colour>>;
  /** Each by a square's kind: empty, I, O, T, S, Z, J, L and garbage. */
  readonly palettes: Readonly<Record<PaletteName, readonly Colour[]>>;
  /** Whether cards, rules and labels take the colour of the stage. */
  readonly followsStage: boolean;
}

export const DEFAULT_THEME: Theme = {
  ...INKS,
  stations: [INKS.accent, rgb(0xff6fb5), rgb(0x9be85a), rgb(0xffa94d)],
  cpus: [INKS.violet, rgb(0xc3cde6), rgb(0x7d9bff), rgb(0xe6c9a0)],
  medals: [INKS.gold, rgb(0xd5e2f5), rgb(0xf0a066)],
  tokens: [INKS.gold, rgb(0xd5deef), rgb(0xe29a5c)],
  buttons: { A: INKS.good, B: rgb(0xff7a8c), X: rgb(0x62b4ff) },
  palettes: {
    colour: palette(0x10d8f0, 0xf8dc14, 0xb440f8, 0x2cdc3c, 0xf42434, 0x306cff, 0xff8810, 0x788098),
    // After Okabe and Ito: apart in lightness as well as in hue.
    "colour-blind": palette(0x8ad4ff, 0xf0e442, 0xcc79a7, 0x009e73, 0xd54a00, 0x2078e0, 0xe69f00, 0x787c84),
    monochrome: palette(0xf4f4f4, 0xe0e0e0, 0xa4a4a4, 0xcccccc, 0x949494, 0x848484, 0xb8b8b8, 0x787878),
  },
  followsStage: true,
};

function palette(...hexes: number[]): Colour[] {
  return [0, ...hexes.map((hex) => rgb(hex))];
}
