import { Pilot } from "../../bot/pilot.ts";
import type { Think } from "../../bot/think.ts";
import type { Handling } from "../../engine/rules.ts";
import type { CpuPlayer, Entrant, Match } from "../kind.ts";

/** The CPU plays with the fastest handling that select offers a person. */
export const CPU_HANDLING: Handling = { dasTicks: 7, arrTicks: 1, softDropFactor: 1200 };

export function cpuEntrant(strength: number): Entrant {
  return { cpu: strength, handling: CPU_HANDLING, picks: new Map(), isNew: false, streak: 0 };
}

/** The CPU at a seat that has a falling-block game. */
export function fallingCpu(match: Match, seat: number, strength: number, think: Think): CpuPlayer {
  let pilot: Pilot | null = null;
  return {
    buttons() {
      // Each round of a match is a new game.
      const game = match.gameAt(seat)!;
      if (pilot?.game !== game) pilot = new Pilot(game, strength, seat, think);
      return pilot.buttons();
    },
  };
}
