// The benchmark's yardstick: Pierre Dellacherie's one-move evaluator, with the top strength's hands and pace.
import { columnIn, type Placement, rowIn, shapeIn } from "../../src/bot/placement.ts";
import { hashPosition, positionOf } from "../../src/bot/position.ts";
import { findRoutes } from "../../src/bot/routes.ts";
import { strengthOf } from "../../src/bot/strengths.ts";
import type { Think } from "../../src/bot/think.ts";
import { fullRow, isFilled, VISIBLE_ROWS, WIDTH } from "../../src/engine/matrix.ts";

const FULL_ROW = fullRow(WIDTH);
const ROWS_JUDGED = VISIBLE_ROWS + 4;

function judge(before: Uint16Array, placement: Placement): number {
  const { masks } = shapeIn(placement);
  const row = rowIn(placement);
  const placed = before.map((mask, y) => mask | ((masks[y - row] ?? 0) << columnIn(placement)));
  const rows = new Uint16Array(before.length);
  rows.set(placed.filter((mask) => mask !== FULL_ROW));
  const lines = placed.filter((mask) => mask === FULL_ROW).length;
  const { cells, bottom } = shapeIn(placement);
  const erodedCells = lines * cells.filter(([, y]) => placed[row + y - bottom] === FULL_ROW).length;
  const landingHeight = row + (masks.length - 1) / 2;

  let rowTransitions = 0;
  let columnTransitions = 0;
  let holes = 0;
  let wells = 0;
  for (let x = 0; x < WIDTH; x++) {
    let covered = false;
    let wellDepth = 0;
    for (let y = ROWS_JUDGED - 1; y >= 0; y--) {
      const filled = isFilled(rows, x, y, WIDTH);
      if (filled !== isFilled(rows, x - 1, y, WIDTH)) rowTransitions++;
      if (!filled && x === WIDTH - 1) rowTransitions++;
      if (filled !== isFilled(rows, x, y - 1, WIDTH)) columnTransitions++;
      if (covered && !filled) holes++;
      covered ||= filled;
      wellDepth = !filled && isFilled(rows, x - 1, y, WIDTH) && isFilled(rows, x + 1, y, WIDTH) ? wellDepth + 1 : 0;
      wells += wellDepth;
    }
  }
  return -landingHeight + erodedCells - rowTransitions - columnTransitions - 4 * holes - wells;
}

/** It may hold, tuck and spin, but not wait for gravity, which would cost it the pace. */
export const thinkLikeDellacherie: Think = ({ observation, strength }, reply) => {
  const hands = strengthOf(strength);
  const [best] = [...findRoutes(observation, hands)]
    .filter(([, route]) => route.end <= 2 * hands.paceTicks)
    .map(([placement]) => ({ placement, value: judge(observation.rows, placement) }))
    .sort((a, b) => b.value - a.value);
  const positionHash = hashPosition(positionOf(observation));
  reply({ moves: best === undefined ? [] : [{ positionHash, placement: best.placement }], nodes: 0 });
};
