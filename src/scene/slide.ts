import { arrival } from "../ui/motion.ts";
import type { Box, Painter } from "../ui/painter.ts";
import { createBox, setBox } from "../ui/viewports.ts";

/** Short, since its player is in the middle of a game. */
const SLIDE_TICKS = 18;
/** The whole picture drifts by a pixel now and then, which is no reason to slide. */
const DRIFT_PIXELS = 2;

interface Slide {
  readonly from: Box;
  readonly to: Box;
  readonly at: Box;
  since: number;
  /** When it was last drawn. */
  drawnAt: number;
}

const slides = new WeakMap<object, Slide>();

function copy(dst: Box, { x, y, width, height }: Box): void {
  setBox(dst, x, y, width, height);
}

function isNear(one: Box, other: Box): boolean {
  const moved = Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
  return moved <= DRIFT_PIXELS && one.width === other.width && one.height === other.height;
}

/** Where `thing` is on its way to `box`. It goes straight there unless it was on the screen a moment ago. */
export function slideTo(p: Painter, thing: object, box: Box): Box {
  if (!slides.has(thing))
    slides.set(thing, { from: createBox(), to: createBox(), at: createBox(), since: -Infinity, drawnAt: -Infinity });
  const slide = slides.get(thing)!;
  const { from, to, at } = slide;
  if (!isNear(to, box)) {
    const wasShowing = p.now > slide.drawnAt && p.now - slide.drawnAt < SLIDE_TICKS;
    slide.since = wasShowing && !p.reducedMotion ? Math.floor(p.now) : -Infinity;
    copy(from, at);
  }
  copy(to, box);
  slide.drawnAt = p.now;
  if (p.now - slide.since >= SLIDE_TICKS) copy(at, to);
  else {
    const part = arrival(p, slide.since, SLIDE_TICKS);
    const between = (key: keyof Box): number => from[key] + (to[key] - from[key]) * part;
    setBox(at, between("x"), between("y"), between("width"), between("height"));
  }
  return at;
}
