import type { Chime } from "../../cabinet/events.ts";
import { arpeggio, bells, chord, type Tone } from "../../ui/tone.ts";

export const CHIME_TONES: Record<Chime, readonly Tone[]> = {
  // Short, since an acceptor can send ten pulses a second.
  coin: [
    { wave: "noise", pitch: 7000, length: 0.04, level: 0.3 },
    ...bells(arpeggio("A6 E7", 0.045, { wave: "sine", length: 0.35, level: 0.28 })),
  ],
  credit: [
    ...arpeggio("C5 G5 C6", 0.06, { wave: "square", at: 0.08, length: 0.14, level: 0.15, filter: [5000, 2000] }),
    ...bells(chord("E6 G6", { wave: "triangle", at: 0.26, length: 0.7, level: 0.18 })),
  ],
  move: chord("E6", { wave: "triangle", length: 0.07, level: 0.3 }),
  confirm: arpeggio("A5 E6", 0.055, { wave: "square", length: 0.18, level: 0.19, filter: [6000, 1800] }),
  back: arpeggio("D5 G4", 0.06, { wave: "triangle", length: 0.16, level: 0.36 }),
  refuse: arpeggio("C#3 C3", 0.11, { wave: "sawtooth", length: 0.1, level: 0.28, sustain: 0.7, filter: [1500, 900] }),
  timer: [
    ...chord("B5", { wave: "sine", length: 0.09, level: 0.34 }),
    { wave: "noise", pitch: 2600, length: 0.02, level: 0.4 },
  ],
  countdown: chord("A4 A5", { wave: "square", length: 0.22, level: 0.13, sustain: 0.55, filter: [3000, 2000] }),
  go: [
    ...chord("A5 E6 A6", { wave: "square", length: 0.7, level: 0.1, sustain: 0.4, filter: [7000, 2500] }),
    { wave: "noise", pitch: 2000, to: 8000, length: 0.4, level: 0.2 },
  ],
  pause: arpeggio("G5 D5 G5", 0.1, { wave: "sine", length: 0.3, level: 0.3 }),
  danger: [0, 0.22, 0.44].map((at) => ({
    wave: "sawtooth",
    pitch: 520,
    to: 830,
    at,
    length: 0.2,
    level: 0.22,
    sustain: 0.7,
    filter: [2000, 3000],
  })),
  challenger: [
    { wave: "noise", pitch: 500, to: 5000, length: 0.4, level: 0.3, attack: 0.25 },
    ...chord("D4 A4", { wave: "sawtooth", length: 0.13, level: 0.17, sustain: 0.6, filter: [4000, 1500] }),
    ...chord("D4 A4", { wave: "sawtooth", at: 0.15, length: 0.13, level: 0.17, sustain: 0.6, filter: [4000, 1500] }),
    ...chord("F4 C5 F5", { wave: "sawtooth", at: 0.3, length: 0.9, level: 0.14, sustain: 0.4, filter: [6000, 1200] }),
  ],
  win: [
    ...arpeggio("G4 C5 E5 G5 E5", 0.11, {
      wave: "square",
      length: 0.15,
      level: 0.18,
      sustain: 0.5,
      filter: [5000, 3000],
    }),
    ...chord("C4 E5 G5 C6", {
      wave: "sawtooth",
      at: 0.58,
      length: 1.3,
      level: 0.11,
      sustain: 0.4,
      filter: [6000, 1500],
    }),
  ],
  lose: [
    ...arpeggio("C5 B4 Bb4", 0.24, { wave: "triangle", length: 0.26, level: 0.3, sustain: 0.6 }),
    ...chord("D4 F4 A4", { wave: "triangle", at: 0.72, length: 1.1, level: 0.15, sustain: 0.3 }),
  ],
  "high-score": [
    ...bells(arpeggio("D5 F#5 A5 D6 E5 G#5 B5 E6", 0.08, { wave: "triangle", length: 0.3, level: 0.22 })),
    ...arpeggio("F#5 A#5 C#6 F#6", 0.04, { wave: "square", at: 0.66, length: 1.4, level: 0.08, sustain: 0.3 }),
  ],
  // A gong, then a brass call.
  challenge: [
    { wave: "noise", pitch: 4000, to: 700, length: 0.9, level: 0.34 },
    ...bells(chord("E2 B2", { wave: "triangle", length: 1.2, level: 0.2 })),
    ...arpeggio("B3 B3 E4", 0.13, { wave: "sawtooth", at: 0.2, length: 0.12, level: 0.24, sustain: 0.7 }),
    ...chord("E4 G#4 B4", { wave: "sawtooth", at: 0.6, length: 1, level: 0.12, sustain: 0.5, filter: [6000, 1400] }),
  ],
  // A clock being wound.
  "time-won": [
    ...[0, 0.04, 0.08, 0.12].map((at): Tone => ({ wave: "noise", pitch: 4200, at, length: 0.02, level: 0.35 })),
    ...bells(arpeggio("F5 A#5 F6", 0.09, { wave: "sine", at: 0.12, length: 0.6, level: 0.24 })),
  ],
  "time-low": arpeggio("D#6 A#5 D#6 A#5", 0.13, {
    wave: "square",
    length: 0.1,
    level: 0.17,
    sustain: 0.7,
    filter: [4000, 3000],
  }),
  // A heartbeat under a tick.
  continue: [
    { wave: "noise", pitch: 1500, length: 0.03, level: 0.45 },
    ...chord("F#4", { wave: "square", length: 0.2, level: 0.22, filter: [2500, 600] }),
    ...[0, 0.2].map((at): Tone => ({ wave: "sine", pitch: 95, to: 55, at, length: 0.18, level: 0.32 })),
  ],
};
