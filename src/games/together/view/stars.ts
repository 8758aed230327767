import { type Colour, Field, Kind } from "../../../ui/draw-list.ts";
import { type Painter, put } from "../../../ui/painter.ts";

const POINTS = 5;

/** A five-pointed star about x and y, made of a slim triangle for each point. */
export function drawStar(p: Painter, x: number, y: number, radius: number, colour: Colour): void {
  // Each triangle runs from its tip to just past the middle, so that their bases hide each other.
  const length = radius * 1.02;
  const base = length * 0.66;
  for (let point = 0; point < POINTS; point++) {
    const angle = (2 * Math.PI * point) / POINTS;
    const out = radius - length / 2;
    const at = put(
      p,
      Kind.arrow,
      x + out * Math.sin(angle) - base / 2,
      y - out * Math.cos(angle) - length / 2,
      base,
      length,
      colour,
    );
    p.list.floats[at + Field.angle] = angle;
  }
}
