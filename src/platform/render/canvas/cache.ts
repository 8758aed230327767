/** Remembers things that are made from two 32-bit integers, with no garbage when it is asked again. */
export type Cache<Thing> = (first: number, second: number) => Thing;

interface Entry<Thing> {
  readonly first: number;
  readonly second: number;
  readonly thing: Thing;
}

/**
 * Holds things of at most twice `budget` in all, by `cost`. When the newer half is full the older half is dropped, so
 * whatever is in every frame stays.
 */
export function createCache<Thing>(
  make: Cache<Thing>,
  budget: number,
  cost: (thing: Thing) => number = () => 1,
): Cache<Thing> {
  let newer = new Map<number, Entry<Thing>>();
  let older = new Map<number, Entry<Thing>>();
  let spent = 0;
  return (first, second) => {
    // Thirty bits, which the engine keeps as a small integer.
    const key = (Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b)) >>> 2;
    let entry = newer.get(key);
    if (entry?.first === first && entry.second === second) return entry.thing;
    entry = older.get(key);
    if (entry?.first !== first || entry.second !== second) entry = { first, second, thing: make(first, second) };
    if (spent >= budget) {
      older = newer;
      newer = new Map();
      spent = 0;
    }
    spent += cost(entry.thing);
    newer.set(key, entry);
    return entry.thing;
  };
}
