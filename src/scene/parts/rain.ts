import { LETTERS } from "../../engine/tetrimino.ts";
import type { Painter } from "../kit/painter.ts";
import { tetrimino } from "../kit/shapes.ts";

const LANE = 120;
const EDGE = 70;
const FADE = 140;
/** Successive multiples of it spread evenly and never line up. */
const GOLDEN = 0.618034;

/** Tetriminos drifting down the stage in three depths, at `percent` of full strength. They fade before its edges. */
export function drawRain(p: Painter, percent: number): void {
  const lanes = Math.floor(p.width / LANE);
  const drops = lanes * Math.ceil(p.height / 700);
  const span = p.height - 2 * EDGE;
  const now = p.reducedMotion ? p.now / 10 : p.now;
  for (let drop = 0; drop < drops; drop++) {
    const depth = (drop * 7 + Math.floor(drop / lanes)) % 3;
    const travelled = drop * GOLDEN * span + now * (0.45 + 0.4 * depth);
    const pass = Math.floor(travelled / span);
    const y = travelled - pass * span;
    const x = Math.round((((drop % lanes) + 0.5) * p.width) / lanes);
    p.opacity = (percent / 100) * (0.3 + 0.35 * depth) * Math.min(1, y / FADE, (span - y) / FADE);
    tetrimino(p, (drop + pass * 3) % LETTERS.length, x, EDGE + y, 15 + 7 * depth, drop + pass);
  }
  p.opacity = 1;
}
