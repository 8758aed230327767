import { DIAGONALS } from "../config/sections/controls.ts";
import { TOP_LEVEL } from "../engine/gravity.ts";
import { soloMode } from "../engine/modes/index.ts";
import { MOST_HANDICAP } from "../engine/round.ts";
import { type Handling, TICKS_PER_SECOND } from "../engine/rules.ts";
import { CPU_STRENGTHS, TOWER_CPU_STRENGTHS } from "../games/setup.ts";
import type { Choices, Station } from "./state.ts";

/** One thing that a player can set at select. */
export interface Option {
  readonly label: string;
  readonly hint: string;
  /** What each of its values is called. */
  readonly words: readonly string[];
  place(choices: Choices): number;
  choose(choices: Choices, place: number): void;
}

/** The CPU's strengths, from 1. */
export const CPU_NAMES = ["ROOKIE", "REGULAR", "VETERAN", "EXPERT", "LEGEND"] as const;

function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

function option<Key extends keyof Choices>(
  key: Key,
  label: string,
  hint: string,
  values: readonly Choices[Key][],
  word: (value: Choices[Key]) => string = (value) => String(value).toUpperCase(),
): Option {
  return {
    label,
    hint,
    words: values.map(word),
    place: (choices) => values.indexOf(choices[key]),
    choose(choices, place) {
      choices[key] = values[place]!;
    },
  };
}

function handling(
  key: keyof Handling,
  label: string,
  hint: string,
  values: number[],
  word: (value: number) => string,
): Option {
  return {
    label,
    hint,
    words: values.map(word),
    // The operator's standard handling may lie between two of the values.
    place: ({ expert }) =>
      Math.max(
        0,
        values.findLastIndex((value) => value <= expert[key]),
      ),
    choose({ expert }, place) {
      expert[key] = values[place]!;
    },
  };
}

const milliseconds = (ticks: number): string => `${Math.round((ticks * 1000) / TICKS_PER_SECOND)} MS`;
const cpuName = (strength: number): string => CPU_NAMES[strength - 1]!;

const LEVEL = option("level", "LEVEL", "Higher levels fall faster and score more", range(1, TOP_LEVEL));
const PRESET = option("preset", "HANDLING", "How quickly a held stick repeats", [
  "relaxed",
  "standard",
  "fast",
  "expert",
]);
const HANDICAP = option(
  "handicap",
  "HANDICAP",
  "Receive less garbage. No high score",
  range(0, MOST_HANDICAP),
  (steps) => (steps === 0 ? "OFF" : `-${steps * 25}%`),
);
const LADDER = option("cpu", "CPU", "Your first opponent if nobody joins", range(1, CPU_STRENGTHS), cpuName);

const TOWER: readonly Option[] = [
  option("advanced", "GAME", "Advanced draws two of twelve achievements", [false, true], (on) =>
    on ? "ADVANCED" : "BASIC",
  ),
  option("towerSeats", "TOWERS", "The CPU takes any empty seat", range(2, 4)),
  option("towerCpu", "CPU", "How well the CPU builds", range(1, TOWER_CPU_STRENGTHS), cpuName),
];

const INSTANT_DROP = 1200;
const DIAGONAL_WORDS = { keep: "KEEP HELD", sideways: "SIDEWAYS", both: "BOTH" };

export const EXPERT_OPTIONS: readonly Option[] = [
  handling("dasTicks", "REPEAT DELAY", "The wait before a held direction repeats", range(3, 20), milliseconds),
  handling("arrTicks", "REPEAT RATE", "The time between repeats", range(0, 6), (ticks) =>
    ticks === 0 ? "INSTANT" : milliseconds(ticks),
  ),
  handling(
    "softDropFactor",
    "SOFT DROP",
    "How much faster it falls",
    [5, 10, 20, 30, 40, 80, INSTANT_DROP],
    (factor) => (factor === INSTANT_DROP ? "INSTANT" : `${factor}X`),
  ),
  option("diagonals", "DIAGONALS", "What a diagonal on the stick does", DIAGONALS, (rule) => DIAGONAL_WORDS[rule]),
  option("swapRotation", "ROTATE", "Exchange the two rotate buttons", [false, true], (on) =>
    on ? "SWAPPED" : "NORMAL",
  ),
];

/** The options of the mode that a station has chosen. One who joins a lobby leaves the table to whoever opened it. */
export function optionsFor({ choices: { mode }, lobby }: Station): readonly Option[] {
  if (mode === "tower") return lobby === null ? TOWER : [];
  if (mode === "versus") return lobby === null ? [PRESET, HANDICAP, LADDER] : [PRESET, HANDICAP];
  return soloMode(mode).fixedStartLevel === null ? [LEVEL, PRESET] : [PRESET];
}
