import type { Match } from "../games/kind.ts";

/** Things that the cabinet itself does, outside any match. */
export const CHIMES = [
  "coin",
  "credit",
  "move",
  "confirm",
  "back",
  "refuse",
  "timer",
  "countdown",
  "go",
  "pause",
  "danger",
  "challenger",
  "win",
  "lose",
  "high-score",
  "challenge",
  "time-won",
  "time-low",
  "continue",
] as const;

export type Chime = (typeof CHIMES)[number];

/** What happened on one tick. Sound, effects and rumble are made from these alone. */
export type CabinetEvent =
  /** `station` is null for the whole cabinet. */
  | { readonly type: "chime"; readonly chime: Chime; readonly station: number | null }
  | {
      readonly type: "match";
      readonly match: Match;
      readonly seat: number;
      /** `match.cues(seat)`, and never 0. */
      readonly cues: number;
      /** Null for the CPU. */
      readonly station: number | null;
      readonly demo: boolean;
    }
  /** From the service menu: one of the sounds that the audio lists, by number, counting round. `inAttract` plays it at attract mode's volume. */
  | {
      readonly type: "sound-test";
      readonly sound: number;
      readonly station: number | null;
      readonly inAttract?: boolean;
    };

export const TOP_LAYER = 3;

/** What the music should be doing. */
export interface MusicState {
  music: "off" | "attract" | "menu" | "play";
  /** Some player's stack is near the top. */
  danger: boolean;
  /** Whether demos may be heard. */
  attractSound: boolean;
  /** Games begun since start-up; the tune starts afresh when it changes while no other game is on. */
  games: number;
  /** The place in `STAGES` of the stage whose arrangement plays. */
  stage: number;
  /** How much of the arrangement plays, from 0 to `TOP_LAYER`. It grows as a game goes on. */
  layer: number;
  /** Of all sound at this hour, as a share of the usual. */
  volume: number;
}
