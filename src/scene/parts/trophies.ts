import type { Colour } from "../../ui/draw-list.ts";
import type { Painter } from "../../ui/painter.ts";
import { block, burst, disc } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { mix, Size } from "../../ui/theme.ts";

// What marks a place, in a score table and on a result.

export const MEDAL_RADIUS = 22;
const CROWN = ["Z.I.Z", "O.O.O", "OOOOO"].flatMap((row, y) =>
  [...row].flatMap((letter, x) => (letter === "." ? [] : [{ x, y, kind: ".IOTSZJL".indexOf(letter) }])),
);
export const CROWN_WIDTH = 5;

/** A crown of blocks about x and y, five squares of `size` wide and three high. */
export function drawCrown(p: Painter, x: number, y: number, size: number): void {
  for (let index = 0; index < CROWN.length; index++) {
    const square = CROWN[index]!;
    block(
      p,
      square.kind,
      x + (((2 * square.x - CROWN_WIDTH) * size) >> 1),
      y + (((2 * square.y - 3) * size) >> 1),
      size,
    );
  }
}

/** A rank, from 1, about x and y. The first three are on a disc of their metal. */
export function drawMedal(p: Painter, rank: number, x: number, y: number): void {
  const metal = p.theme.medals[rank - 1];
  if (metal !== undefined) disc(p, x, y, MEDAL_RADIUS, metal, mix(metal, p.theme.night, 0.25));
  const ink = metal === undefined ? p.theme.dim : p.theme.night;
  text(p, p.phrases.format.number(rank), x, y, Size.small, ink, Align.centre);
}

/** The tick at which each occasion last threw sparks, since a burst must be in one frame only. */
const landings = new WeakMap<object, number>();
/** A moment this long gone was never on the screen. */
const STALE_TICKS = 20;

/** Sparks along a line, once, when the tick `at` comes. */
export function drawSparks(
  p: Painter,
  occasion: object,
  at: number,
  x: number,
  y: number,
  width: number,
  ink: Colour,
): void {
  if (p.now < at || p.now > at + STALE_TICKS || landings.get(occasion) === at) return;
  landings.set(occasion, at);
  burst(p, x, y, width, 4, ink, 50, 300, 7, 32);
}
