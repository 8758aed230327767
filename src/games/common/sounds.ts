import { Cue } from "../../engine/cues.ts";
import { clearingChainStep } from "../../engine/lock.ts";
import type { Lock } from "../../engine/state.ts";
import { arpeggio, bells, chord, inChord, type Tone } from "../../ui/tone.ts";
import type { Hear, Match } from "../kind.ts";

// What is heard several times a second is short and quiet, and what is earned is long and loud. Every thud has a
// click above it, for speakers with no bass.
export const FALLING_TONES = {
  shift: inChord(chord("C5", { wave: "square", length: 0.09, level: 0.2, filter: [3500, 1200] })),
  rotate: [
    ...inChord(arpeggio("E5 C6", 0.035, { wave: "triangle", length: 0.11, level: 0.32 })),
    { wave: "noise", pitch: 5000, length: 0.025, level: 0.12 },
  ],
  wall: [
    { wave: "square", pitch: 233, to: 196, length: 0.07, level: 0.24, filter: [1400, 500] },
    { wave: "noise", pitch: 1100, length: 0.025, level: 0.3 },
  ],
  "soft-drop": inChord(chord("A4", { wave: "triangle", length: 0.06, level: 0.32 })),
  land: [
    { wave: "sine", pitch: 360, to: 260, length: 0.08, level: 0.3 },
    { wave: "noise", pitch: 700, length: 0.04, level: 0.25 },
  ],
  lock: [
    { wave: "noise", pitch: 3200, length: 0.03, level: 0.45 },
    { wave: "noise", pitch: 1900, at: 0.035, length: 0.04, level: 0.45 },
    { wave: "triangle", pitch: 196, to: 130, at: 0.035, length: 0.11, level: 0.34 },
  ],
  "hard-drop": [
    { wave: "sine", pitch: 170, to: 40, length: 0.26, level: 0.5 },
    { wave: "square", pitch: 280, to: 70, length: 0.09, level: 0.13, filter: [2500, 400] },
    { wave: "noise", pitch: 3800, to: 350, length: 0.15, level: 0.45 },
  ],
  hold: [
    { wave: "noise", pitch: 900, to: 5000, length: 0.16, level: 0.35, attack: 0.05 },
    ...inChord(arpeggio("A5 C5", 0.05, { wave: "sine", length: 0.12, level: 0.24 })),
  ],
  clear: [
    { wave: "noise", pitch: 2500, to: 9000, length: 0.32, level: 0.26 },
    ...bells(inChord(arpeggio("A5 C6 E6", 0.04, { wave: "triangle", length: 0.5, level: 0.25 }))),
  ],
  tetris: [
    { wave: "sine", pitch: 130, to: 36, length: 0.6, level: 0.32 },
    { wave: "noise", pitch: 9000, to: 2000, length: 1, level: 0.26 },
    ...inChord(chord("A3 E4 A4", { wave: "sawtooth", length: 1, level: 0.14, sustain: 0.3, filter: [7000, 700] })),
    ...bells(inChord(arpeggio("E5 A5 C6 E6 A6", 0.055, { wave: "triangle", at: 0.03, length: 0.7, level: 0.14 }))),
  ],
  "t-spin": [
    { wave: "sawtooth", pitch: 200, to: 1600, length: 0.2, level: 0.17, sustain: 0.7, filter: [900, 7000] },
    { wave: "sawtooth", pitch: 303, to: 2400, length: 0.2, level: 0.11, sustain: 0.7, filter: [900, 7000] },
    ...bells(inChord(chord("C6 A6", { wave: "sine", at: 0.16, length: 0.6, level: 0.2 }))),
  ],
  "back-to-back": inChord(arpeggio("E7 C7 E7 A7", 0.06, { wave: "triangle", at: 0.22, length: 0.3, level: 0.22 })),
  combo: inChord(chord("A4 E5", { wave: "square", at: 0.05, length: 0.34, level: 0.15, filter: [7000, 1200] })),
  chain: [
    { wave: "noise", pitch: 1500, to: 6000, length: 0.2, level: 0.25 },
    ...inChord(arpeggio("C5 E5 C6", 0.03, { wave: "sawtooth", length: 0.4, level: 0.26, filter: [6000, 900] })),
  ],
  "perfect-clear": [
    ...bells(inChord(arpeggio("E5 A5 C6 E6 A6 C7 E7", 0.06, { wave: "sine", at: 0.2, length: 0.9, level: 0.11 }))),
    ...inChord(
      chord("A4 C5 E5", { wave: "sawtooth", length: 1.4, level: 0.1, attack: 0.4, sustain: 0.5, filter: [1200, 5000] }),
    ),
  ],
  "level-up": inChord(
    arpeggio("C5 E5 A5 C6 A5 C6 E6 A6", 0.06, {
      wave: "square",
      at: 0.15,
      length: 0.2,
      level: 0.16,
      filter: [6000, 2500],
    }),
  ),
  "garbage-warning": [
    { wave: "square", pitch: 1500, to: 500, length: 0.12, level: 0.16, sustain: 0.5, filter: [4000, 1500] },
    { wave: "square", pitch: 1100, to: 360, at: 0.11, length: 0.18, level: 0.16, sustain: 0.5, filter: [4000, 1500] },
  ],
  "garbage-rise": [
    { wave: "sawtooth", pitch: 55, to: 110, length: 0.32, level: 0.34, sustain: 0.5, filter: [500, 1400] },
    { wave: "noise", pitch: 250, to: 900, length: 0.32, level: 0.7, sustain: 0.4 },
  ],
  finish: [
    { wave: "noise", pitch: 6000, length: 0.7, level: 0.2 },
    ...arpeggio("G5 G5", 0.09, { wave: "square", length: 0.08, level: 0.16, sustain: 0.6 }),
    ...chord("C5 G5 E6", { wave: "square", at: 0.18, length: 0.9, level: 0.1, sustain: 0.3, filter: [6000, 1500] }),
  ],
  "game-over": [
    { wave: "noise", pitch: 2500, to: 120, length: 1.2, level: 0.5 },
    { wave: "sawtooth", pitch: 330, to: 41, length: 1.5, level: 0.22, sustain: 0.5, filter: [3000, 250] },
    ...arpeggio("E5 C5 A4 E4", 0.15, { wave: "square", length: 0.4, level: 0.14, filter: [3000, 700] }),
  ],
} satisfies Record<string, readonly Tone[]>;

/** The sounds that any kind may use: those above, and some of the cabinet's own. */
export type CommonSound = keyof typeof FALLING_TONES | "refuse" | "timer" | "time-won" | "time-low";

/** The sound for each of some bits of a mask of cues. */
export type CueSounds<Sound> = readonly (readonly [cue: number, sound: Sound])[];

/** The notes of a minor chord, so that each step takes a sound that is `inChord` one note higher. */
const RISE = [0, 3, 7, 12, 15, 19, 24, 27];

const GAME_CUES: CueSounds<CommonSound> = [
  [Cue.hold, "hold"],
  [Cue.levelUp, "level-up"],
  [Cue.garbageWarning, "garbage-warning"],
  [Cue.garbageRise, "garbage-rise"],
];

export function hearListed<Sound extends string>(list: CueSounds<Sound>, cues: number, hear: Hear<Sound>): void {
  for (let index = 0; index < list.length; index++) if (cues & list[index]![0]) hear(list[index]![1]);
}

function rise(steps: number): number {
  return RISE[Math.min(steps, RISE.length - 1)]!;
}

function hearLock({ links, spin, backToBack, combo, perfect }: Lock, hear: Hear<CommonSound>): void {
  // In Cascade the later links are heard as they happen.
  const lines = links[0]?.rows.length ?? 0;
  if (spin !== "none") hear("t-spin", spin === "mini" ? -5 : 0);
  if (lines >= 4) hear("tetris");
  else if (lines > 0) hear("clear", rise(lines - 1));
  if (backToBack) hear("back-to-back");
  if (combo > 0) hear("combo", rise(combo - 1));
  if (perfect) hear("perfect-clear");
}

/** Names the sounds for what happened in a falling-block game on the last tick. */
export function hearFalling(match: Match, seat: number, cues: number, hear: Hear<CommonSound>): void {
  const game = match.gameAt(seat)!;
  const { lastLock, over, piece } = game;
  // Each way up has its note, and the columns rise to the right, so that moving a Tetrimino plays a phrase.
  if (cues & Cue.rotate) hear("rotate", rise(piece.shape.rotation));
  hearListed(GAME_CUES, cues, hear);
  if (cues & Cue.wall) hear("wall");
  else if (cues & Cue.shift) hear("shift", rise((piece.x + piece.shape.left) >> 1));
  if (cues & Cue.hardDrop) hear("hard-drop");
  else if (cues & Cue.lock) hear("lock");
  else if (cues & Cue.land) hear("land");
  else if (cues & Cue.softDrop) hear("soft-drop");
  if (cues & Cue.lock) hearLock(lastLock!, hear);
  if (cues & Cue.chain) hear("chain", rise(clearingChainStep(game)));
  if (cues & Cue.over) hear(over === "goal" || over === "time" ? "finish" : "game-over");
}
