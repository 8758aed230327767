import type { MatchSetup } from "../kind.ts";
import { CPU_STRENGTHS } from "../kind.ts";
import type { RecordedRounds, VersusSetup } from "./schemas.ts";

// One person against one CPU climbs a ladder, with a rung for each strength.

/** The rung that a match is, or 0 if it is not on the ladder. */
export function rungOf({ seats }: MatchSetup): number {
  if (seats.length !== 2) return 0;
  const first = seats[0]!.cpu;
  const second = seats[1]!.cpu;
  return first === 0 || second === 0 ? first + second : 0;
}

/** The same climb on another rung. */
export function onRung(setup: VersusSetup, rung: number, seed: number): VersusSetup {
  const { beaten: _, ...rest } = setup;
  return { ...rest, seed, seats: setup.seats.map((seat) => (seat.cpu > 0 ? { ...seat, cpu: rung } : seat)) };
}

/** What follows a rung that was won in these `rounds`. */
export function nextRung(setup: VersusSetup, rounds: RecordedRounds, nextSeed: () => number): VersusSetup | null {
  const rung = rungOf(setup);
  if (rung === 0 || rung === CPU_STRENGTHS) return null;
  return { ...onRung(setup, rung + 1, nextSeed()), beaten: { seed: setup.seed, rounds } };
}

export function sameRungAgain(setup: VersusSetup, nextSeed: () => number): VersusSetup | null {
  const rung = rungOf(setup);
  return rung === 0 ? null : { ...onRung(setup, rung, nextSeed()), continued: true };
}
