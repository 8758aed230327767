import { dropDistance, fits, LETTERS, shapeOf } from "../../src/engine/index.ts";
import { clearFullRows, parseMatrix, place } from "../../src/engine/matrix.ts";

function untidiness(rows) {
  let [holes, above, height, bumps] = [0, 0, 0, 0];
  const count = (mask) => mask.toString(2).replaceAll("0", "").length;
  for (const row of [...rows].reverse()) {
    holes += count(above & ~row);
    above |= row;
    height += count(above);
    bumps += count((above ^ (above >> 1)) & 511);
  }
  return 8 * holes + 3 * height + 2 * bumps;
}

/** The taps that drop a station's Tetrimino somewhere tidy, judged only from what `inspect` shows. */
export function tapsFor({ matrix, falling }) {
  let best = { cost: Infinity, taps: "" };
  const type = LETTERS.indexOf(falling.piece);
  const spawnX = Math.min(...falling.cells.map(([x]) => x)) - shapeOf(type, 0).left;
  for (const [rotation, turns] of ["", "cw ", "cw cw ", "ccw "].entries()) {
    for (let x = -2; x < 10; x++) {
      const [board, shape] = [parseMatrix(matrix), shapeOf(type, rotation)];
      if (!fits(board.rows, shape, x, 20)) continue;
      place(board, shape, x, 20 - dropDistance(board.rows, shape, x, 20));
      clearFullRows(board);
      const cost = untidiness(board.rows);
      if (cost < best.cost)
        best = { cost, taps: `${turns}${(x < spawnX ? "left " : "right ").repeat(Math.abs(x - spawnX))}up` };
    }
  }
  return best.taps;
}

/** Plays tidily at a station until `condition` holds of what `inspect` shows. */
export async function playUntil(cabinet, index, condition) {
  for (let drops = 0; drops < 60; drops++) {
    const shown = await cabinet.until(({ stations }) => stations[index].falling);
    if (condition(shown)) return shown;
    await cabinet.press(index, tapsFor(shown.stations[index]));
  }
  throw new Error(`Sixty Tetriminos did not bring ${condition}`);
}

/** Hard-drops until the station's game or round is lost. */
export async function topOut(cabinet, index) {
  for (let drops = 0; (await cabinet.station(index)).over === null; drops++) {
    if (drops > 100) throw new Error("The game did not end");
    await cabinet.press(index, "up");
    await cabinet.run(80);
  }
}
