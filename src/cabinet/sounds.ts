import { CHIMES } from "./events.ts";

const GAME_SOUNDS = [
  "shift",
  "rotate",
  "wall",
  "soft-drop",
  "land",
  "lock",
  "hard-drop",
  "hold",
  "clear",
  "tetris",
  "t-spin",
  "back-to-back",
  "combo",
  "chain",
  "perfect-clear",
  "level-up",
  "garbage-warning",
  "garbage-rise",
  "finish",
  "game-over",
] as const;

/** Tower's turning, holding, refusals and hurrying use the sounds that mean the same elsewhere. */
const TOWER_SOUNDS = [
  "card",
  "aim",
  "mino-played",
  "commit",
  "tower-land",
  "row-filled",
  "bonus",
  "mino-gained",
  "achievement",
  "out",
  "count",
] as const;

export const EFFECTS = [...CHIMES, ...GAME_SOUNDS, ...TOWER_SOUNDS] as const;
export const TUNES = ["korobeiniki", "afterglow"] as const;

/** What the service menu's sound test offers. A `sound-test` event's number is a place in this list. */
export const SOUNDS = [...EFFECTS, ...TUNES] as const;

export type GameSound = (typeof GAME_SOUNDS)[number];
export type TowerSound = (typeof TOWER_SOUNDS)[number];
export type EffectName = (typeof EFFECTS)[number];
export type TuneName = (typeof TUNES)[number];
export type SoundName = (typeof SOUNDS)[number];

/** The sound with this number, counting round in either direction. */
export function soundAt(number: number): SoundName {
  return SOUNDS.at(number % SOUNDS.length)!;
}
