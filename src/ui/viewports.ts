import { type Box, enterSpace, narrowSpace, type Painter } from "./painter.ts";

/** A station's screen is laid out for two spaces, in units, and gets whichever comes out larger in its viewport. */
const WIDE = { width: 880, height: 950 } as const;
const TALL = { width: 600, height: 1200 } as const;

export function createBox(): Box {
  return { x: 0, y: 0, width: 0, height: 0 };
}

export function setBox(dst: Box, x: number, y: number, width: number, height: number): Box {
  dst.x = Math.round(x);
  dst.y = Math.round(y);
  dst.width = Math.floor(width);
  dst.height = Math.floor(height);
  return dst;
}

/** The smallest box that holds both. */
export function joinBoxes(a: Box, b: Box, dst: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return setBox(dst, x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}

/** Pixels to a thousand units, for a station's screen in a viewport of this size. */
export function scaleIn(width: number, height: number): number {
  const wide = Math.min(width / WIDE.width, height / WIDE.height);
  return Math.floor(1000 * Math.max(wide, Math.min(width / TALL.width, height / TALL.height)));
}

/** Viewport `index` of `count` in an area: side by side, or in rows where that makes each larger. */
export function viewport(area: Box, index: number, count: number, dst: Box): Box {
  let columns = count;
  let best = 0;
  for (let tried = count; tried >= 1; tried--) {
    const scale = scaleIn(Math.floor(area.width / tried), Math.floor(area.height / Math.ceil(count / tried)));
    // The sticks are side by side, so rows must be clearly better.
    if (scale > best * 1.1) {
      best = scale;
      columns = tried;
    }
  }
  const width = Math.floor(area.width / columns);
  const height = Math.floor(area.height / Math.ceil(count / columns));
  return setBox(dst, area.x + (index % columns) * width, area.y + Math.floor(index / columns) * height, width, height);
}

/** Makes a viewport the space: 880 by 950 units, or if it is narrow, 600 to 880 by 1200. */
export function enterViewport(p: Painter, box: Box, grain = 0): void {
  const wide = Math.min(box.width / WIDE.width, box.height / WIDE.height);
  const space = wide >= Math.min(box.width / TALL.width, box.height / TALL.height) ? WIDE : TALL;
  enterSpace(p, box, space.width, space.height, grain);
  narrowSpace(p, WIDE.width, space.height);
}

/** Whether `enterViewport` chose the narrow space. */
export function isTall(p: Painter): boolean {
  return p.height > WIDE.height;
}
