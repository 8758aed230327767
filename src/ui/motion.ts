import type { Painter } from "./painter.ts";

/** From 0 to 1 over `ticks` from the tick `since`, fast at first. Under reduced motion it is there at once. */
export function arrival(p: Painter, since: number, ticks: number): number {
  if (p.reducedMotion) return 1;
  const left = 1 - Math.min(1, Math.max(0, (p.now - since) / ticks));
  return 1 - left * left * left;
}

/** Swings smoothly between 0 and 1, once in `period` ticks. Keep that over 20: three flashes a second is the limit. */
export function pulse(p: Painter, period = 70): number {
  return p.reducedMotion ? 0.75 : 0.5 + 0.5 * Math.sin((2 * Math.PI * p.now) / period);
}

/** From 1 at the tick `since` down to 0 after `ticks`, evenly. */
export function fading(p: Painter, since: number, ticks: number): number {
  const age = p.now - since;
  return age >= ticks ? 0 : 1 - Math.max(0, age) / ticks;
}
