/** A seeded generator (mulberry32). Its output is part of the replay format. */
export interface Random {
  state: number;
}

/** A generator for `seed`. Each `stream` gives a different sequence from the same seed. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: scramble((seed ^ Math.imul(stream, 0x9e3779b9)) | 0) | 0 };
}

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 15), value | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return (mixed ^ (mixed >>> 14)) >>> 0;
}

/** The next unsigned 32-bit number. */
export function nextUint32(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) | 0;
  return scramble(random.state);
}

/** A whole number from 0 up to, but not including, `bound`. */
export function nextBelow(random: Random, bound: number): number {
  return nextUint32(random) % bound;
}

/** Shuffles in place (Fisher-Yates, from the end). */
export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = nextBelow(random, last + 1);
    const kept = items[last]!;
    items[last] = items[chosen]!;
    items[chosen] = kept;
  }
  return items;
}
