import type { Config } from "../../config/schema.ts";
import { DIAGONALS } from "../../config/sections/controls.ts";
import type { Diagonals } from "../../controls/panel.ts";
import type { Handling } from "../../engine/rules.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { CPU_HANDLING } from "../../games/common/cpu.ts";
import { HANDLING, Preset, range } from "../../games/common/options.ts";
import { kindOf } from "../../games/index.ts";
import type { Option } from "../../games/kind.ts";
import { picked } from "../../games/kind.ts";
import type { EntryOf, Habits } from "../../protocol/entries.ts";

/** What a player has chosen at select. It lasts until the station goes idle. */
export interface Choices {
  readonly picks: Map<Option, number>;
}

const RELAXED: Handling = { dasTicks: 16, arrTicks: 4, softDropFactor: 10 };
const FAST: Handling = { ...CPU_HANDLING, softDropFactor: 40 };
const INSTANT_DROP = 1200;

const milliseconds = (ticks: number): number => Math.round((ticks * 1000) / TICKS_PER_SECOND);

const REPEAT_DELAY: Option = {
  scope: "player",
  values: range(3, 20),
  words: ({ options }) => ({ ...options.repeatDelay, value: (ticks) => options.milliseconds(milliseconds(ticks)) }),
};

const REPEAT_RATE: Option = {
  scope: "player",
  values: range(0, 6),
  words: ({ options }) => ({
    ...options.repeatRate,
    value: (ticks) => (ticks === 0 ? options.instant : options.milliseconds(milliseconds(ticks))),
  }),
};

const SOFT_DROP: Option = {
  scope: "player",
  values: [5, 10, 20, 30, 40, 80, INSTANT_DROP],
  words: ({ options }) => ({
    ...options.softDrop,
    value: (factor) => (factor === INSTANT_DROP ? options.instant : options.times(factor)),
  }),
};

const DIAGONAL_RULE: Option = {
  scope: "player",
  values: [...DIAGONALS.keys()],
  words: ({ options: { diagonals } }) => ({ ...diagonals, value: (rule) => diagonals.rules[DIAGONALS[rule]!] }),
};

const SWAP_ROTATION: Option = { scope: "player", values: [0, 1], words: ({ options }) => options.swapRotation };

/** They count only while `HANDLING` is set to expert. */
export const EXPERT_OPTIONS: readonly Option[] = [REPEAT_DELAY, REPEAT_RATE, SOFT_DROP, DIAGONAL_RULE, SWAP_ROTATION];

function expertPicks({ dasTicks, arrTicks, softDropFactor }: Handling, habits: Habits): [Option, number][] {
  return [
    [REPEAT_DELAY, dasTicks],
    [REPEAT_RATE, arrTicks],
    [SOFT_DROP, softDropFactor],
    [DIAGONAL_RULE, DIAGONALS.indexOf(habits.diagonals)],
    [SWAP_ROTATION, habits.swapRotation ? 1 : 0],
  ];
}

function standardHabits({ controls }: Config): Habits {
  return { diagonals: controls.diagonals, swapRotation: false };
}

export function defaultChoices(config: Config): Choices {
  return { picks: new Map(expertPicks(config.rules, standardHabits(config))) };
}

/** What the player at a seat of a saved game had chosen, as far as the game shows it. */
export function choicesIn(config: Config, { setup, habits }: EntryOf<"game-opened">, seat: number): Choices {
  const expert = expertPicks(setup.seats[seat]!.handling ?? config.rules, habits?.[seat] ?? standardHabits(config));
  const own = kindOf(setup.mode).picksIn(setup, seat);
  return { picks: new Map([...own, ...expert, [HANDLING, Preset.expert]]) };
}

export function isExpert({ picks }: Choices): boolean {
  return picked(picks, HANDLING) === Preset.expert;
}

export function handlingOf({ rules }: Config, { picks }: Choices): Handling {
  const expert = {
    dasTicks: picked(picks, REPEAT_DELAY),
    arrTicks: picked(picks, REPEAT_RATE),
    softDropFactor: picked(picks, SOFT_DROP),
  };
  const { dasTicks, arrTicks, softDropFactor } = [RELAXED, rules, FAST, expert][picked(picks, HANDLING)]!;
  return { dasTicks, arrTicks, softDropFactor };
}

export function diagonalsOf(config: Config, choices: Choices): Diagonals {
  return isExpert(choices) ? DIAGONALS[picked(choices.picks, DIAGONAL_RULE)]! : config.controls.diagonals;
}

export function habitsOf(config: Config, choices: Choices): Habits {
  const swapRotation = isExpert(choices) && picked(choices.picks, SWAP_ROTATION) === 1;
  return { diagonals: diagonalsOf(config, choices), swapRotation };
}
