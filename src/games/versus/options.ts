import { MOST_HANDICAP } from "../../engine/round.ts";
import { HANDLING, range } from "../common/options.ts";
import type { Option, Picks } from "../kind.ts";
import { CPU_STRENGTHS, picked } from "../kind.ts";
import { versusPhrases } from "./phrases/index.ts";
import { SEATS, type VersusSetup } from "./schemas.ts";

export const HANDICAP: Option = {
  scope: "player",
  values: range(0, MOST_HANDICAP),
  once: true,
  words: (phrases) => versusPhrases(phrases).handicap,
};

const STRENGTH: Option = {
  scope: "party",
  values: range(1, CPU_STRENGTHS),
  words: (phrases) => ({ ...versusPhrases(phrases).strength, value: phrases.players.cpuName }),
};

/** For one, two and three people. Each has its own, so that a lone player's CPU leaves when a friend joins. */
const CPUS: readonly Option[] = range(1, SEATS.max - 1).map((people) => ({
  scope: "party",
  values: range(Math.max(0, SEATS.min - people), SEATS.max - people),
  words: (phrases) => versusPhrases(phrases)[people === 1 ? "cpusAlone" : "cpus"],
}));

export function optionsFor(people: number): readonly Option[] {
  const cpus = CPUS[people - 1];
  return cpus === undefined ? [HANDLING, HANDICAP] : [HANDLING, HANDICAP, STRENGTH, cpus];
}

export function seating(people: number, picks: Picks, fromRight: boolean): number[] {
  const option = CPUS[people - 1];
  const cpus = Array<number>(option === undefined ? 0 : picked(picks, option)).fill(picked(picks, STRENGTH));
  const seats = Array<number>(people).fill(0);
  // People keep their own side of the screen.
  return fromRight ? [...cpus, ...seats] : [...seats, ...cpus];
}

export function picksIn({ seats }: VersusSetup, seat: number): Picks {
  const cpus = seats.filter(({ cpu }) => cpu > 0);
  const picks = new Map([
    [HANDICAP, seats[seat]!.handicap],
    [STRENGTH, cpus[0]?.cpu ?? 1],
  ]);
  const option = CPUS[seats.length - cpus.length - 1];
  return option === undefined ? picks : picks.set(option, cpus.length);
}
