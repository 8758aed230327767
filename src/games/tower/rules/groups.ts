import { MINO, type Tower } from "./tower.ts";

/** For each landed thing, the indices of those that it touches along an edge and that `belong` with it. */
function touching(tower: Tower, belong: (a: number, b: number) => boolean): number[][] {
  const { width, owners, landed } = tower;
  const neighbours = landed.map((): number[] => []);
  const meet = (a: number, b = -1): void => {
    if (b < 0 || a === b || neighbours[a]!.includes(b) || !belong(landed[a]!.type, landed[b]!.type)) return;
    neighbours[a]!.push(b);
    neighbours[b]!.push(a);
  };
  owners.forEach((owner, cell) => {
    if (owner < 0) return;
    if ((cell + 1) % width !== 0) meet(owner, owners[cell + 1]);
    meet(owner, owners[cell + width]);
  });
  return neighbours;
}

function groupFrom(neighbours: readonly number[][], first: number): Set<number> {
  const group = new Set([first]);
  for (const member of group) for (const other of neighbours[member]!) group.add(other);
  return group;
}

/** The size of the largest touching group of Tetriminos that are each of one of two types. */
export function largestGroup(tower: Tower, one: number, other: number): number {
  const wanted = (type: number): boolean => type === one || type === other;
  const neighbours = touching(tower, (a, b) => wanted(a) && wanted(b));
  return Math.max(0, ...tower.landed.map(({ type }, index) => (wanted(type) ? groupFrom(neighbours, index).size : 0)));
}

/** The most pairs of touching Tetriminos of one type, none in two pairs, counting no further than `enough`. */
export function countPairs(tower: Tower, enough: number): number {
  const neighbours = touching(tower, (a, b) => a === b && a !== MINO);
  const paired = new Set<number>();
  // Some best pairing uses any Tetrimino that still has a free neighbour, so the first such is never skipped.
  const search = (wanted: number): number => {
    const isFree = (index: number): boolean => !paired.has(index);
    const first = neighbours.findIndex((others, index) => isFree(index) && others.some(isFree));
    if (first < 0 || wanted === 0) return 0;
    let best = 0;
    for (const partner of neighbours[first]!.filter(isFree)) {
      paired.add(first).add(partner);
      best = Math.max(best, 1 + search(wanted - 1));
      paired.delete(first);
      paired.delete(partner);
    }
    return best;
  };
  return search(enough);
}
