import type { Painter } from "./painter.ts";
import { burst } from "./primitives.ts";

const EVERY_TICKS = 26;
const ROCKETS = 7;

/** How many each occasion has let off, since a burst must be in one frame only. */
const fired = new WeakMap<object, number>();

/** For a few seconds from the tick `since`, bursts of colour at each end of a line in turn, clear of the words between. */
export function drawFireworks(p: Painter, occasion: object, since: number, x: number, y: number, width: number): void {
  const due = Math.floor((p.now - since) / EVERY_TICKS) + 1;
  if (due > ROCKETS || due <= (fired.get(occasion) ?? 0)) return;
  fired.set(occasion, due);
  const across = (due % 2) * width;
  burst(p, x + across - 4, y + (due % 3) * 30, 8, 8, p.palette[due]!, 80, 420, 9, 55);
}
