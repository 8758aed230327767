import type { Box, Painter } from "../ui/painter.ts";
import { heading } from "../ui/text.ts";
import { Size } from "../ui/theme.ts";
import { enterViewport } from "../ui/viewports.ts";

/** An error whose message differs in every frame must not fill the fault log. */
const MOST_FAULTS = 20;

/** Shaped as the cabinet's `fault` signal is. */
export interface SceneFault {
  readonly code: "screen";
  readonly detail: string;
}

export interface Faults {
  /** Not yet reported. */
  readonly fresh: SceneFault[];
  readonly known: Set<string>;
}

export function createFaults(): Faults {
  return { fresh: [], known: new Set() };
}

/** Draws one screen. If it throws, what it drew gives way to a word of apology and the rest of the frame goes on. */
export function guarded<A, B>(
  faults: Faults,
  name: string,
  draw: (p: Painter, box: Box, a: A, b: B) => void,
  p: Painter,
  box: Box,
  a: A,
  b: B,
): void {
  const { count } = p.list;
  const { textCount } = p;
  try {
    draw(p, box, a, b);
  } catch (error) {
    const detail = `${name}: ${error instanceof Error ? error.message : String(error)}`;
    if (!faults.known.has(detail) && faults.known.size < MOST_FAULTS) {
      faults.known.add(detail);
      faults.fresh.push({ code: "screen", detail });
    }
    p.list.count = count;
    p.textCount = textCount;
    enterViewport(p, box);
    heading(p, p.phrases.notices.screenFault, p.width >> 1, p.height >> 1, Size.body, p.theme.dim);
  }
}
