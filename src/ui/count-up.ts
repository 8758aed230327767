import { arrival } from "./motion.ts";
import type { Painter } from "./painter.ts";

/** Below this a number may be a grade or a rung, which is not reached by counting. */
const LEAST_COUNTED = 10;

/**
 * A figure as it counts up over `ticks` from the tick `since`. A number rises from nothing, and in a time or a rate
 * each digit rolls up to its own. Words, and any figure under reduced motion, are there at once.
 */
export function countUp(p: Painter, figure: string, since: number, ticks: number): string {
  const part = arrival(p, since, ticks);
  if (part === 1 || /\p{L}/u.test(figure)) return figure;
  const digits = Number(figure.replace(/\D/g, ""));
  if (p.phrases.format.number(digits) !== figure) {
    return figure.replace(/\d/g, (digit) => String(Math.floor(Number(digit) * part)));
  }
  return digits < LEAST_COUNTED ? figure : p.phrases.format.number(Math.floor(digits * part));
}
