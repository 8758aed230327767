import type { Hands } from "./routes.ts";
import type { SearchSettings } from "./search.ts";
import { SPINNER, STACKER, SWEEPER } from "./weights.ts";

/** All that sets one strength apart from another. */
export interface Strength extends Hands, SearchSettings {
  /** From a Tetrimino's appearing: to the first press, if there is room to wait, and at the least to the hard drop. */
  readonly lookTicks: number;
  readonly paceTicks: number;
  /** It brings every nth Tetrimino down with soft drop, as a wary player does; 0 for none. */
  readonly softDropEvery: number;
  /** The most by which it overrates a placement, in the unit of `Weights`. */
  readonly misjudgement: number;
  /** Tetriminos in a thousand that it drops one column off. */
  readonly slips: number;
  /** How many more, when a fast fall or a high stack leaves it less time than it likes. */
  readonly slipsInHaste: number;
  /** Whether it thinks of tucks and spins. */
  readonly tucks: boolean;
}

// Even the best misjudges a little, or two alike would mirror each other to a draw.
// biome-ignore format: a table
export const STRENGTHS: readonly Strength[] = [
  { lookTicks: 50, paceTicks: 150, tapTicks: 16, chords: false, softDropEvery: 2,
    weights: SWEEPER, depth: 1, nodes: 0, tucks: false, misjudgement: 320, slips: 220, slipsInHaste: 550 },
  { lookTicks: 28, paceTicks: 84, tapTicks: 11, chords: false, softDropEvery: 3,
    weights: SWEEPER, depth: 2, nodes: 300, tucks: true, misjudgement: 90, slips: 20, slipsInHaste: 240 },
  { lookTicks: 16, paceTicks: 50, tapTicks: 7, chords: false, softDropEvery: 0,
    weights: STACKER, depth: 3, nodes: 1000, tucks: true, misjudgement: 60, slips: 15, slipsInHaste: 120 },
  { lookTicks: 8, paceTicks: 29, tapTicks: 4, chords: true, softDropEvery: 0,
    weights: SPINNER, depth: 4, nodes: 4000, tucks: true, misjudgement: 20, slips: 3, slipsInHaste: 10 },
  { lookTicks: 0, paceTicks: 12, tapTicks: 2, chords: true, softDropEvery: 0,
    weights: SPINNER, depth: 7, nodes: 30_000, tucks: true, misjudgement: 4, slips: 0, slipsInHaste: 0 },
];

/** The strength numbered from 1. */
export function strengthOf(number: number): Strength {
  const strength = STRENGTHS[number - 1];
  if (strength === undefined) throw new RangeError(`a CPU's strength is 1 to ${STRENGTHS.length}, not ${number}`);
  return strength;
}
