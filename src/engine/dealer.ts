import { createRandom, nextBelow, type Random, shuffle } from "./random.ts";
import type { Rules } from "./rules.ts";
import { parseLetters } from "./tetrimino.ts";

/** The most Tetriminos that a next queue shows. */
export const LONGEST_QUEUE = 6;

const FIRST_OF_HISTORY = parseLetters("IJLT");

export interface Dealer {
  readonly random: Random;
  /** The coming Tetriminos, soonest first. A player sees the first `rules.nextCount`. */
  readonly queue: number[];
  /** The last four that a history randomizer dealt; empty before its first. */
  readonly history: number[];
}

/** A dealer that gives out `preset` before the randomizer's first. */
export function createDealer(seed: number, rules: Rules, preset: readonly number[]): Dealer {
  const dealer = { random: createRandom(seed), queue: [...preset], history: [] };
  refill(dealer, rules);
  return dealer;
}

export function cloneDealer(dealer: Dealer): Dealer {
  return { random: { ...dealer.random }, queue: [...dealer.queue], history: [...dealer.history] };
}

/** Takes the next Tetrimino. */
export function deal(dealer: Dealer, rules: Rules): number {
  const type = dealer.queue.shift()!;
  refill(dealer, rules);
  return type;
}

function refill(dealer: Dealer, rules: Rules): void {
  while (dealer.queue.length < LONGEST_QUEUE) {
    if (rules.randomizer === "bag") dealer.queue.push(...shuffle(dealer.random, parseLetters(rules.bag)));
    else dealer.queue.push(rollAgainstHistory(dealer, rules.randomizer === "history-4" ? 4 : 6));
  }
}

function rollAgainstHistory({ random, history }: Dealer, rolls: number): number {
  let type: number;
  if (history.length === 0) {
    history.push(...parseLetters(rolls === 4 ? "ZZZZ" : "SZSZ"));
    type = FIRST_OF_HISTORY[nextBelow(random, FIRST_OF_HISTORY.length)]!;
  } else {
    type = nextBelow(random, 7);
    for (let roll = 1; roll < rolls && history.includes(type); roll++) type = nextBelow(random, 7);
  }
  history.shift();
  history.push(type);
  return type;
}
