import type { Tone } from "../../../ui/tone.ts";
import { type Chord, foldAbove, hertzOf, noteNamed } from "./chords.ts";
import { type Bar, STEPS_A_BAR } from "./tune.ts";

/** The tones of one note. Its pitch is in hertz, and its length and that of a step are in seconds. */
export type Instrument = (pitch: number, length: number, step: number) => readonly Tone[];

/** One player in the band. */
export interface Track {
  /**
   * "lead" or "harmony" from the tune, or a pattern for every bar with a mark a step. 1, 3, 5, 7 or 8 is that note of
   * the chord, c the whole chord and j the chord with its seventh. x is a hit and o a soft one. "=" holds and "." rests.
   */
  readonly plays: string;
  /** In place of the pattern in the last bar of a section, and in a bridge. */
  readonly fill?: string;
  /** A pattern's root, and each note of its chords, lies in the octave from this note up. */
  readonly lowest?: string;
  readonly instrument: Instrument;
  /** The layer that it comes in with. */
  readonly layer: number;
  /** A drum is left out of menus and always plays in danger. An ornament is left out in danger. */
  readonly role?: "drum" | "ornament";
  readonly pan?: typeof LEFT | typeof RIGHT;
}

export const LEFT = -0.35;
export const RIGHT = 0.35;

/** How a stage plays any tune. */
export interface Arrangement {
  /** At most 148, so that a world that moves with the beat stays under three pulses a second in danger. */
  readonly beatsAMinute: number;
  /** Semitones from the key that the tune is written in. */
  readonly transpose: number;
  /** How late each second quaver comes, in steps. */
  readonly swing: number;
  /** Makes it as loud as the others. */
  readonly level: number;
  readonly tracks: readonly Track[];
}

export interface Played {
  readonly pitches: readonly number[];
  readonly steps: number;
  readonly level: number;
}

const SOFT_HIT = 0.45;

function notesOf(mark: string, { root, third, seventh }: Chord, lowest: number): number[] {
  if (mark === "c") return [0, third, 7].map((above) => foldAbove(root + above, lowest));
  if (mark === "j") return [0, third, 7, seventh].map((above) => foldAbove(root + above, lowest));
  const above = mark === "3" ? third : mark === "5" ? 7 : mark === "7" ? seventh : mark === "8" ? 12 : 0;
  return [foldAbove(root, lowest) + above];
}

/** What a track begins to play on a step of a bar. `chord` is the bar's, moved by `transpose` already. */
export function playedAt(track: Track, bar: Bar, step: number, chord: Chord, transpose: number): Played | null {
  const { plays, fill, lowest = "A2" } = track;
  if (plays === "lead" || plays === "harmony") {
    const written = bar[plays][step];
    return written ? { pitches: [hertzOf(written.note + transpose)], steps: written.steps, level: 1 } : null;
  }
  const pattern = (bar.closesSection && fill) || plays;
  const mark = pattern[step]!;
  if (mark === "." || mark === "=") return null;
  let steps = 1;
  while (step + steps < STEPS_A_BAR && pattern[step + steps] === "=") steps++;
  return { pitches: notesOf(mark, chord, noteNamed(lowest)).map(hertzOf), steps, level: mark === "o" ? SOFT_HIT : 1 };
}

/** A tone and its fading repeats, `gap` seconds apart. */
export function echoed(tone: Tone, gap: number, repeats: number, fade = 0.3): Tone[] {
  return Array.from({ length: repeats + 1 }, (_, index) => ({
    ...tone,
    at: index * gap,
    level: tone.level * fade ** index,
  }));
}

/** A tone as two oscillators a little apart. They beat slowly, which thickens it. */
export function thickened(tone: Tone): Tone[] {
  return [tone, { ...tone, pitch: tone.pitch * 1.005, level: tone.level * 0.5 }];
}
