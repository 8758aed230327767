import type { Config } from "../../config/schema.ts";
import { MODE_IDS, type ModeId } from "../../config/sections/modes.ts";
import type { Diagonals } from "../../controls/panel.ts";
import type { Handling } from "../../engine/rules.ts";
import { CPU_HANDLING } from "../../games/index.ts";
import type { Choices } from "../state.ts";

const RELAXED: Handling = { dasTicks: 16, arrTicks: 4, softDropFactor: 10 };
const FAST: Handling = { ...CPU_HANDLING, softDropFactor: 40 };

/** The operator's modes, in the order that select shows them. */
export function offeredModes(config: Config): ModeId[] {
  return MODE_IDS.filter((mode) => config.modes.offered.includes(mode));
}

function standardHandling({ rules: { dasTicks, arrTicks, softDropFactor } }: Config): Handling {
  return { dasTicks, arrTicks, softDropFactor };
}

export function defaultChoices(config: Config): Choices {
  return {
    mode: offeredModes(config)[0]!,
    level: 1,
    preset: "standard",
    expert: standardHandling(config),
    diagonals: config.controls.diagonals,
    swapRotation: false,
    handicap: 0,
    cpu: 1,
    towerSeats: 2,
    towerCpu: 1,
    advanced: false,
  };
}

export function handlingOf(config: Config, { preset, expert }: Choices): Handling {
  return { ...{ relaxed: RELAXED, standard: standardHandling(config), fast: FAST, expert }[preset] };
}

export function diagonalsOf(config: Config, choices: Choices): Diagonals {
  return choices.preset === "expert" ? choices.diagonals : config.controls.diagonals;
}

export function swapsRotation(choices: Choices): boolean {
  return choices.preset === "expert" && choices.swapRotation;
}
