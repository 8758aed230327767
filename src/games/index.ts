import type { Config } from "../config/schema.ts";
import type { ModeId } from "../config/sections/modes.ts";
import { ENGINE_REVISION, type Handling } from "../engine/rules.ts";
import type { Match } from "./kind.ts";
import type { MatchSetup, SeatSetup } from "./setup.ts";
import { SoloMatch } from "./solo/match.ts";
import { TowerMatch } from "./tower/match.ts";
import { VersusMatch } from "./versus/match.ts";

export function createMatch(setup: MatchSetup): Match {
  if (setup.mode === "tower") return new TowerMatch(setup);
  return setup.mode === "versus" ? new VersusMatch(setup) : new SoloMatch(setup, setup.mode);
}

/** The CPU plays with the fastest handling that select offers a person. */
export const CPU_HANDLING: Handling = { dasTicks: 7, arrTicks: 1, softDropFactor: 1200 };

export function cpuSeat(strength: number): SeatSetup {
  return { cpu: strength, handling: CPU_HANDLING, handicap: 0 };
}

/** A setup by the cabinet's settings, with every choice at its default. */
export function plainSetup(config: Config, mode: ModeId, seed: number, seats: SeatSetup[]): MatchSetup {
  const { rules, modes } = config;
  return {
    mode,
    revision: ENGINE_REVISION,
    seed,
    rules,
    seats,
    level: 1,
    bestOf: modes.versus.bestOf,
    tower: modes.tower,
    advanced: false,
    guide: false,
  };
}
