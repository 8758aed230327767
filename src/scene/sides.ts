import { SIDES } from "../config/sections/cabinet.ts";
import type { Box, Painter } from "../ui/painter.ts";
import { turnInstances } from "../ui/turn.ts";
import { createBox, scaleIn, setBox } from "../ui/viewports.ts";
import { countOf } from "./panes.ts";

// On a cocktail table people sit at different sides of the screen. A side is its place in `SIDES`, which is also the
// clockwise quarter turns that make a picture face it.

const Side = { bottom: 0, left: 1, top: 2, right: 3 } as const;
/** The orders in which sides get columns and rows, so that each one's region touches its own edge. */
const BY_COLUMN = [Side.left, Side.bottom, Side.top, Side.right];
const BY_ROW = [Side.top, Side.left, Side.right, Side.bottom];
/** By side: the column and row of its quarter. */
const QUARTERS = [
  [0, 1],
  [0, 0],
  [1, 0],
  [1, 1],
] as const;

const upright = createBox();
const tried = createBox();

/** The box to draw in, so that what is drawn fills `region` once `turnToSide` has turned it. */
export function uprightBox(region: Box, side: number): Box {
  const { x, y, width, height } = region;
  if (side % 2 === 0) return setBox(upright, x, y, width, height);
  return setBox(upright, x + ((width - height) >> 1), y + ((height - width) >> 1), height, width);
}

/** Turns all that has been drawn since the list's count was `from`. */
export function turnToSide({ list }: Painter, from: number, region: Box, side: number): void {
  if (side === Side.bottom) return;
  turnInstances(list, from, list.count, side, region.x + (region.width >> 1), region.y + (region.height >> 1));
}

/** Takes a strip off one side of `area`. */
export function cutStrip(area: Box, side: number, depth: number, dst: Box): Box {
  const { x, y, width, height } = area;
  if (side % 2 === 0) {
    setBox(area, x, side === Side.top ? y + depth : y, width, height - depth);
    return setBox(dst, x, side === Side.top ? y : y + height - depth, width, depth);
  }
  setBox(area, side === Side.left ? x + depth : x, y, width - depth, height);
  return setBox(dst, side === Side.left ? x : x + width - depth, y, depth, height);
}

function placeIn(order: readonly number[], sides: number, side: number): number {
  let place = 0;
  for (let index = 0; order[index] !== side; index++) if (sides & (1 << order[index]!)) place++;
  return place;
}

function regionBy(plan: number, { x, y, width, height }: Box, sides: number, side: number, dst: Box): Box {
  const count = countOf(sides);
  if (plan === 0) return setBox(dst, x + (placeIn(BY_COLUMN, sides, side) * width) / count, y, width / count, height);
  if (plan === 1) return setBox(dst, x, y + (placeIn(BY_ROW, sides, side) * height) / count, width, height / count);
  const [column, row] = QUARTERS[side]!;
  return setBox(dst, x + (column * width) / 2, y + (row * height) / 2, width / 2, height / 2);
}

/** One side's share of an area among the `sides` of a mask: in columns, rows or quarters, whichever comes out largest. */
export function regionOf(area: Box, sides: number, side: number, dst: Box): Box {
  let bestPlan = 0;
  for (let plan = 0, best = 0; plan < 3 && countOf(sides) > 1; plan++) {
    let least = Infinity;
    for (let other = 0; other < SIDES.length; other++) {
      if ((sides & (1 << other)) === 0) continue;
      const { width, height } = uprightBox(regionBy(plan, area, sides, other, tried), other);
      least = Math.min(least, scaleIn(width, height));
    }
    if (least > best) [best, bestPlan] = [least, plan];
  }
  return regionBy(bestPlan, area, sides, side, dst);
}
