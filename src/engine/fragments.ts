import { HEIGHT, Join, type Matrix, WIDTH } from "./matrix.ts";

/** Lets every unsupported fragment fall, all together, until none can. */
export function dropFragments(matrix: Matrix): void {
  while (dropOneRow(matrix));
}

function dropOneRow({ rows, squares }: Matrix): boolean {
  const supported = findSupported(squares);
  let moved = false;
  for (let index = WIDTH; index < squares.length; index++) {
    if (squares[index] === 0 || supported.has(index)) continue;
    const y = Math.floor(index / WIDTH);
    const bit = 1 << (index % WIDTH);
    squares[index - WIDTH] = squares[index]!;
    squares[index] = 0;
    rows[y - 1]! |= bit;
    rows[y]! &= ~bit;
    moved = true;
  }
  return moved;
}

/** Support spreads from the floor: to the square above, and along joins. Interlocked fragments so fall as one. */
function findSupported(squares: Uint8Array): Set<number> {
  const supported = new Set<number>();
  for (let x = 0; x < WIDTH; x++) if (squares[x] !== 0) supported.add(x);
  for (const index of supported) {
    const square = squares[index]!;
    if (index < (HEIGHT - 1) * WIDTH && squares[index + WIDTH] !== 0) supported.add(index + WIDTH);
    if (square & Join.left) supported.add(index - 1);
    if (square & Join.right) supported.add(index + 1);
    if (square & Join.down) supported.add(index - WIDTH);
  }
  return supported;
}
