import { hertz } from "./pitch.ts";

/** One oscillator or burst of noise. Every effect and instrument is a few of these. Times are in seconds. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** In hertz. For noise, the middle of its band. */
  readonly pitch: number;
  /** The pitch that it has slid to by its end. */
  readonly to?: number;
  /** How long after the start of its sound it begins. */
  readonly at?: number;
  readonly length: number;
  /** Its peak, where 1 is full scale. */
  readonly level: number;
  readonly attack?: number;
  /** The share of its length for which it keeps up before dying away. */
  readonly sustain?: number;
  /** The cut-off of a low-pass filter at its start and at its end, in hertz. */
  readonly filter?: readonly [from: number, to: number];
}

type Shaping = Omit<Tone, "pitch">;

/** Notes that sound together. */
export function chord(notes: string, shaping: Shaping): Tone[] {
  return arpeggio(notes, 0, shaping);
}

/** Notes such as "C5 E5 G5", one every `gap` seconds. */
export function arpeggio(notes: string, gap: number, shaping: Shaping): Tone[] {
  return notes
    .split(" ")
    .map((note, index) => ({ ...shaping, pitch: hertz(note), at: (shaping.at ?? 0) + index * gap }));
}

/** The same tones struck like metal: each gains a brief partial that is out of tune with it. */
export function bells(tones: readonly Tone[]): Tone[] {
  return tones.flatMap((tone) => [
    tone,
    { ...tone, wave: "sine", pitch: tone.pitch * 2.76, length: tone.length * 0.4, level: tone.level * 0.3 },
  ]);
}
