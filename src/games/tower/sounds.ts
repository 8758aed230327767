import { arpeggio, bells, chord, type Tone } from "../../ui/tone.ts";
import type { CommonSound, CueSounds } from "../common/sounds.ts";
import { hearListed } from "../common/sounds.ts";
import type { Hear } from "../kind.ts";
import type { TowerMatch } from "./match.ts";
import { TowerCue } from "./rules/cues.ts";

// A game for a table: card, wood and small bells.
export const TOWER_TONES = {
  card: [
    { wave: "noise", pitch: 1800, to: 6500, length: 0.12, level: 0.42, attack: 0.07 },
    { wave: "noise", pitch: 2400, at: 0.11, length: 0.05, level: 0.7 },
  ],
  aim: chord("D5 D7", { wave: "sine", length: 0.05, level: 0.2 }),
  "mino-played": [{ wave: "sine", pitch: 520, to: 1500, length: 0.13, level: 0.36, sustain: 0.4 }],
  commit: [
    { wave: "noise", pitch: 1500, length: 0.025, level: 0.4 },
    ...arpeggio("F4 C5", 0.07, { wave: "triangle", length: 0.2, level: 0.36 }),
  ],
  "tower-land": [
    { wave: "noise", pitch: 900, to: 500, length: 0.07, level: 0.6 },
    ...chord("G3 G#4", { wave: "sine", length: 0.16, level: 0.26 }),
    ...chord("A4", { wave: "sine", at: 0.08, length: 0.07, level: 0.14 }),
  ],
  "row-filled": arpeggio("C5 D5 E5 G5 A5", 0.04, { wave: "triangle", at: 0.04, length: 0.28, level: 0.24 }),
  bonus: bells(arpeggio("G6 C7", 0.1, { wave: "sine", at: 0.1, length: 0.55, level: 0.22 })),
  "mino-gained": [
    { wave: "sine", pitch: 700, to: 1400, at: 0.12, length: 0.08, level: 0.28, sustain: 0.5 },
    { wave: "sine", pitch: 1050, to: 2100, at: 0.21, length: 0.12, level: 0.28, sustain: 0.5 },
  ],
  achievement: [
    ...arpeggio("F4 A4 C5", 0.09, { wave: "sawtooth", at: 0.1, length: 0.2, level: 0.2, filter: [4000, 1500] }),
    ...bells(chord("F5 A5 C6", { wave: "triangle", at: 0.38, length: 1.1, level: 0.15 })),
  ],
  out: [
    ...arpeggio("G4 Eb4 C4 F#3", 0.1, { wave: "triangle", length: 0.3, level: 0.34 }),
    { wave: "noise", pitch: 600, to: 150, at: 0.3, length: 0.5, level: 0.7 },
  ],
  count: bells(chord("G5", { wave: "triangle", length: 0.18, level: 0.28 })),
} satisfies Record<string, readonly Tone[]>;

type TowerSound = keyof typeof TOWER_TONES | CommonSound;

const HIGHEST_COUNT_SEMITONES = 24;

/** Turning, holding, refusals and hurrying use the sounds that mean the same elsewhere. */
const TOWER_CUES: CueSounds<TowerSound> = [
  [TowerCue.card, "card"],
  [TowerCue.aim, "aim"],
  [TowerCue.rotate, "rotate"],
  [TowerCue.refused, "refuse"],
  [TowerCue.minoPlayed, "mino-played"],
  [TowerCue.commit, "commit"],
  [TowerCue.hold, "hold"],
  [TowerCue.land, "tower-land"],
  [TowerCue.rowFilled, "row-filled"],
  [TowerCue.bonus, "bonus"],
  [TowerCue.minoGained, "mino-gained"],
  [TowerCue.achievement, "achievement"],
  [TowerCue.out, "out"],
  [TowerCue.hurry, "timer"],
];

export function hearTower({ countStep }: TowerMatch, _seat: number, cues: number, hear: Hear<TowerSound>): void {
  hearListed(TOWER_CUES, cues, hear);
  if (cues & TowerCue.count) hear("count", Math.min(countStep, HIGHEST_COUNT_SEMITONES));
}
