import { FALLING_TONES } from "../games/common/sounds.ts";
import { KINDS } from "../games/index.ts";
import type { Tone } from "../ui/tone.ts";
import { CHIMES } from "./events.ts";

export const TUNES = ["korobeiniki", "afterglow"] as const;
export type TuneName = (typeof TUNES)[number];

/** The sounds of the games, by name: those that falling-block games share, and each kind's own. */
export const GAME_TONES: Readonly<Record<string, readonly Tone[]>> = Object.assign(
  {},
  FALLING_TONES,
  ...KINDS.map(({ sounds }) => sounds),
);

export const EFFECTS: readonly string[] = [...CHIMES, ...Object.keys(GAME_TONES)];

/** What the service menu's sound test offers. A `sound-test` event's number is a place in this list. */
export const SOUNDS: readonly string[] = [...EFFECTS, ...TUNES];

/** The sound with this number, counting round in either direction. */
export function soundAt(number: number): string {
  return SOUNDS.at(number % SOUNDS.length)!;
}
