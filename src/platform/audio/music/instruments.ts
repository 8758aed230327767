import type { Tone } from "../../../ui/tone.ts";
import type { Part } from "./tune.ts";

export interface Instrument {
  /** From -1, left, to 1, right. */
  readonly pan: number;
  /** Whether it plays behind the menus, where the tune itself is kept back for the game. */
  readonly inMenus: boolean;
  tones(pitch: number, length: number): readonly Tone[];
}

/** Two oscillators this far apart beat slowly, which thickens a note. */
const DETUNE = 1.004;

export const INSTRUMENTS: Record<Part, Instrument> = {
  lead: {
    pan: 0,
    inMenus: false,
    tones: (pitch, length) => [
      { wave: "square", pitch, length, level: 0.2, attack: 0.006, sustain: 0.75, filter: [5000, 1800] },
      {
        wave: "sawtooth",
        pitch: pitch * DETUNE,
        length,
        level: 0.09,
        attack: 0.03,
        sustain: 0.8,
        filter: [4000, 2500],
      },
    ],
  },
  harmony: {
    pan: -0.35,
    inMenus: true,
    tones: (pitch, length) => [
      { wave: "sawtooth", pitch, length, level: 0.13, attack: 0.025, sustain: 0.85, filter: [1900, 1000] },
    ],
  },
  arpeggio: {
    pan: 0.35,
    inMenus: true,
    tones: (pitch) => [{ wave: "square", pitch, length: 0.22, level: 0.09, filter: [3500, 600] }],
  },
  bass: {
    pan: 0,
    inMenus: true,
    tones: (pitch, length) => [{ wave: "sawtooth", pitch, length, level: 0.26, sustain: 0.7, filter: [1100, 260] }],
  },
  kick: { pan: 0, inMenus: false, tones: () => [{ wave: "sine", pitch: 150, to: 38, length: 0.17, level: 0.42 }] },
  snare: {
    pan: 0,
    inMenus: false,
    tones: () => [
      { wave: "noise", pitch: 3000, length: 0.16, level: 0.36 },
      { wave: "triangle", pitch: 210, to: 150, length: 0.08, level: 0.18 },
    ],
  },
  hat: { pan: 0.35, inMenus: true, tones: () => [{ wave: "noise", pitch: 9500, length: 0.05, level: 0.14 }] },
  cymbal: { pan: -0.35, inMenus: false, tones: () => [{ wave: "noise", pitch: 7500, length: 1.3, level: 0.13 }] },
};
