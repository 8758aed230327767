import { HEIGHT, Join, type Matrix, widthOf } from "../matrix.ts";
import type { Mode } from "../state.ts";
import { guidelineMode } from "./guideline.ts";

const LONGEST_CHAIN = 0;

export const cascade = {
  ...guidelineMode,
  id: "cascade",
  name: "Cascade",
  blurb: "Loose blocks fall, and clear in chains",
  help: [
    "After a line clear, what is left of each Tetrimino falls by itself.",
    "If that fills more lines, they clear too: a chain.",
    "The second link scores double, the third triple, and so on.",
  ],
  details: [{ label: "BEST CHAIN", format: "number", value: (game) => game.tallies[LONGEST_CHAIN]! }],
  tallies: [0],
  settle: dropFragments,
  advance(game, actions) {
    game.tallies[LONGEST_CHAIN] = Math.max(game.tallies[LONGEST_CHAIN]!, game.lastLock!.links.length);
    return guidelineMode.advance(game, actions);
  },
} as const satisfies Mode;

/** Lets every unsupported fragment fall, all together, until none can. */
function dropFragments(matrix: Matrix): void {
  while (dropOneRow(matrix));
}

function dropOneRow({ rows, squares }: Matrix): boolean {
  const width = widthOf(squares);
  const supported = findSupported(squares, width);
  let moved = false;
  for (let index = width; index < squares.length; index++) {
    if (squares[index] === 0 || supported.has(index)) continue;
    const y = Math.floor(index / width);
    const bit = 1 << (index % width);
    squares[index - width] = squares[index]!;
    squares[index] = 0;
    rows[y - 1]! |= bit;
    rows[y]! &= ~bit;
    moved = true;
  }
  return moved;
}

/** Support spreads from the floor: to the square above, and along joins. Interlocked fragments so fall as one. */
function findSupported(squares: Uint8Array, width: number): Set<number> {
  const supported = new Set<number>();
  for (let x = 0; x < width; x++) if (squares[x] !== 0) supported.add(x);
  for (const index of supported) {
    const square = squares[index]!;
    if (index < (HEIGHT - 1) * width && squares[index + width] !== 0) supported.add(index + width);
    if (square & Join.left) supported.add(index - 1);
    if (square & Join.right) supported.add(index + 1);
    if (square & Join.down) supported.add(index - width);
  }
  return supported;
}
