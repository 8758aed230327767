import type { Option } from "../kind.ts";
export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

export const Preset = { relaxed: 0, standard: 1, fast: 2, expert: 3 } as const;

/** A kind that lists this among its options gets each person's handling, and the experts' page. */
export const HANDLING: Option = {
  scope: "player",
  values: Object.values(Preset),
  initial: Preset.standard,
  words: (phrases) => phrases.options.handling,
};
