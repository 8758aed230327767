import type { Game } from "../../../engine/state.ts";
import { type Colour, Field, Kind } from "../../../ui/draw-list.ts";
import { type Painter, put } from "../../../ui/painter.ts";

// Where each game's well was drawn, for whatever goes from one board to another.

/** A space's place in the picture: its corner in pixels, pixels to a unit, and its clockwise turn in radians. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
  angle: number;
}

/** A well's units are those of `layout.ts`, even if it is drawn in small. */
export interface WellBox extends Placement {
  /** Whether it was in the last picture that `settleWell` was called for. Its placement is of that picture. */
  shown: boolean;
  small: boolean;
  /** Its game is standing still, in a pause or a countdown. */
  stopped: boolean;
  ink: Colour;
  /** Null for the CPU. */
  station: number | null;
  /** What the cabinet calls its player, such as their initials in a tournament. Null outside a session. */
  name: string | null;
  /** Where its marker is in this picture's list, or -1. */
  marker: number;
}

const boxes = new WeakMap<Game, WellBox>();

export function wellBoxOf(game: Game): WellBox {
  let box = boxes.get(game);
  if (box === undefined) {
    box = {
      x: 0,
      y: 0,
      scale: 1,
      angle: 0,
      shown: false,
      small: false,
      stopped: false,
      ink: 0,
      station: null,
      name: null,
      marker: -1,
    };
    boxes.set(game, box);
  }
  return box;
}

/**
 * Notes a well whose top left corner is at x and y of the space, at `percent` of the usual size. A station may be
 * turned to face its player after it is drawn, so the place is kept by an unseen marker that turns with it.
 */
export function noteWell(p: Painter, game: Game, x: number, y: number, percent: number, ink: Colour): WellBox {
  const box = wellBoxOf(game);
  box.marker = put(p, Kind.panel, x, y, 0, 0, 0);
  box.scale = (p.scale * percent) / 100;
  box.small = percent < 100;
  box.ink = ink;
  return box;
}

/** Reads where a well has ended up. Call it once in a picture, after all the boards are drawn. */
export function settleWell({ list }: Painter, game: Game): void {
  const box = wellBoxOf(game);
  box.shown = box.marker >= 0;
  if (!box.shown) return;
  box.x = list.floats[box.marker + Field.x]!;
  box.y = list.floats[box.marker + Field.y]!;
  box.angle = list.floats[box.marker + Field.angle]!;
  box.marker = -1;
}

export interface Spot {
  x: number;
  y: number;
}

/** From a space's units to the picture's pixels. */
export function toPicture({ x, y, scale, angle }: Placement, across: number, down: number, dst: Spot): Spot {
  const cosine = Math.cos(angle) * scale;
  const sine = Math.sin(angle) * scale;
  dst.x = x + across * cosine - down * sine;
  dst.y = y + across * sine + down * cosine;
  return dst;
}

/** The reverse of `toPicture`. */
export function fromPicture({ x, y, scale, angle }: Placement, spot: Spot, dst: Spot): Spot {
  const across = (spot.x - x) / scale;
  const down = (spot.y - y) / scale;
  dst.x = across * Math.cos(angle) + down * Math.sin(angle);
  dst.y = down * Math.cos(angle) - across * Math.sin(angle);
  return dst;
}
