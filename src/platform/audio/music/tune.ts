import { hertz, transpose } from "../../../ui/tone.ts";

export const STEPS_A_BAR = 16;

export type Part = "lead" | "harmony" | "arpeggio" | "bass" | "kick" | "snare" | "hat" | "cymbal";

/** Some bars of a tune as they are written. A step is a semiquaver. */
export interface Section {
  /** Notes and their steps, with "-" for a rest and "|" between bars: "E5:4 -:2 C5:2 ...". */
  readonly lead: string;
  readonly harmony?: string;
  /** One a bar, such as "Am F E". */
  readonly chords: string;
  /** A mark a step, for every bar: 1, 3, 5 or 8 is that note of the chord, "=" holds it and "." is a rest. */
  readonly bass: string;
  readonly arpeggio: string;
  /** Likewise: k is the kick, s the snare and h the hi-hat. */
  readonly drums: string;
  /** In place of `drums` in the last bar. */
  readonly fill: string;
}

export interface Note {
  readonly part: Part;
  /** In hertz; 0 for a drum. */
  readonly pitch: number;
  readonly steps: number;
}

export interface Tune {
  readonly beatsAMinute: number;
  /** The notes that begin on each step. */
  readonly steps: readonly (readonly Note[])[];
}

const DRUMS: Record<string, Part> = { k: "kick", s: "snare", h: "hat" };
const LOWEST_ROOT = hertz("D2");

function writeMelody(steps: Note[][], part: Part, melody: string): void {
  melody.split("|").forEach((bar, index) => {
    let step = index * STEPS_A_BAR;
    for (const written of bar.trim().split(/\s+/)) {
      const [note, length] = written.split(":");
      if (note !== "-") steps[step]!.push({ part, pitch: hertz(note!), steps: Number(length) });
      step += Number(length);
    }
    if (step !== (index + 1) * STEPS_A_BAR) throw new RangeError(`"${bar.trim()}" is not ${STEPS_A_BAR} steps long`);
  });
}

function writePattern(bar: Note[][], part: Part, pattern: string, chord: string, octavesUp: number): void {
  const written = hertz(`${chord.replace("m", "")}2`);
  const root = written < LOWEST_ROOT ? written * 2 : written;
  const semitones: Record<string, number> = { 1: 0, 3: chord.endsWith("m") ? 3 : 4, 5: 7, 8: 12 };
  for (const { 0: held, index } of pattern.matchAll(/\d=*/g))
    bar[index]!.push({ part, pitch: transpose(root, semitones[held[0]!]! + 12 * octavesUp), steps: held.length });
}

function writeSection({ lead, harmony, chords, bass, arpeggio, drums, fill }: Section): Note[][] {
  const bars = chords.split(" ");
  const steps = Array.from({ length: bars.length * STEPS_A_BAR }, (): Note[] => []);
  writeMelody(steps, "lead", lead);
  if (harmony) writeMelody(steps, "harmony", harmony);
  bars.forEach((chord, index) => {
    const bar = steps.slice(index * STEPS_A_BAR);
    writePattern(bar, "bass", bass, chord, 0);
    writePattern(bar, "arpeggio", arpeggio, chord, 2);
    for (const { 0: drum, index: step } of (index === bars.length - 1 ? fill : drums).matchAll(/[ksh]/g))
      bar[step]!.push({ part: DRUMS[drum]!, pitch: 0, steps: 1 });
  });
  steps[0]!.push({ part: "cymbal", pitch: 0, steps: 1 });
  return steps;
}

/** A tune that plays these sections in turn, and then begins again. */
export function writeTune(beatsAMinute: number, sections: readonly Section[]): Tune {
  return { beatsAMinute, steps: sections.flatMap(writeSection) };
}
