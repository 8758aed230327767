import { LETTERS } from "../../engine/tetrimino.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { tetrimino } from "../../ui/primitives.ts";

const LANE = 120;
const EDGE = 56;
const FADE = 70;
const DROP_SPACING = 420;
/** Successive multiples of it spread evenly and never line up. */
const GOLDEN = 0.618034;

/**
 * Tetriminos drifting down the space in three depths, at `percent` of full strength. They fade before its edges,
 * and before `shelter`, where there is something to read.
 */
export function drawRain(p: Painter, percent: number, shelter: Box | null = null): void {
  const lanes = Math.floor(p.width / LANE);
  const inLane = Math.ceil(p.height / DROP_SPACING);
  const span = p.height - 2 * EDGE;
  const now = p.reducedMotion ? p.now / 10 : p.now;
  for (let drop = 0; drop < lanes * inLane; drop++) {
    const lane = drop % lanes;
    const depth = (lane * 2) % 3;
    const travelled = (lane * GOLDEN + Math.floor(drop / lanes) / inLane) * span + now * (0.45 + 0.4 * depth);
    const pass = Math.floor(travelled / span);
    const x = Math.round(((lane + 0.5) * p.width) / lanes);
    const y = Math.round(EDGE + travelled - pass * span);
    const clearance = Math.min(y - EDGE, EDGE + span - y, shelter === null ? FADE : distance(shelter, x, y) - 30);
    if (clearance <= 0) continue;
    p.opacity = (percent / 100) * (0.4 + 0.3 * depth) * Math.min(1, clearance / FADE);
    tetrimino(p, (drop + pass * 3) % LETTERS.length, x, y, 14 + 7 * depth, drop + pass);
  }
  p.opacity = 1;
}

function distance(box: Box, x: number, y: number): number {
  return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
}
