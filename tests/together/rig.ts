import { DEFAULT_RULES, type Rules } from "../../src/engine/rules.ts";
import { CPU_HANDLING } from "../../src/games/common/cpu.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { TeamMatch } from "../../src/games/together/match.ts";
import type { TeamModeId } from "../../src/games/together/rules/modes.ts";

const { dasTicks, arrTicks, softDropFactor } = DEFAULT_RULES;

/** A match whose seats are CPUs of these strengths, with 0 for a person. */
export function matchOf(mode: TeamModeId, strengths: number[], seed = 1, rules: Partial<Rules> = {}): TeamMatch {
  const seats = strengths.map((cpu) => ({
    cpu,
    handling: cpu > 0 ? CPU_HANDLING : { dasTicks, arrTicks, softDropFactor },
  }));
  return new TeamMatch({ mode, revision: 1, seed, rules: { ...DEFAULT_RULES, ...rules }, seats });
}

/** Has the CPU press for each seat that has a strength, until the match ends or `stop` says so. */
export function playOn(match: TeamMatch, strengths: number[], stop = (): boolean => false): TeamMatch {
  const cpus = createCpuPlayers();
  const seats = strengths.map((strength, seat) => ({ match, seat, strength }));
  while (match.result() === null && !stop())
    match.step(seats.map((seat) => (seat.strength > 0 ? cpus.buttons([seat])[0]! : 0)));
  return match;
}

/** A replay's inputs from a script such as "left*3 hard 30": taps of two ticks each, and waits in ticks. */
export function inputsOf(script: string): [number, string][] {
  return script
    .trim()
    .split(/ +/)
    .flatMap((word): [number, string][] => {
      if (/^\d+$/.test(word)) return [[Number(word), ""]];
      const [name, times = 1] = word.split("*");
      return Array(Number(times))
        .fill([
          [1, name],
          [1, ""],
        ])
        .flat();
    });
}
