import { hertz, type Tone, transpose } from "../../../ui/tone.ts";

// A note is a whole number of semitones from A4.

const A4 = hertz("A4");
const NATURAL_MINOR = [0, 2, 3, 5, 7, 8, 10];

export interface Chord {
  /** A note, in any octave. */
  readonly root: number;
  /** Semitones above the root. */
  readonly third: number;
  readonly seventh: number;
}

/** What effects are written in. */
export const HOME_CHORD: Chord = { root: 0, third: 3, seventh: 10 };

const withinOctave = (semitones: number): number => ((semitones % 12) + 12) % 12;
const semitonesOf = (frequency: number): number => 12 * Math.log2(frequency / A4);

export function noteNamed(name: string): number {
  return Math.round(semitonesOf(hertz(name)));
}

export function hertzOf(note: number): number {
  return transpose(A4, note);
}

/** A chord such as "F" or "Dm", with the seventh that belongs to a minor key such as "Am". */
export function chordNamed(name: string, key: string): Chord {
  const rootOf = (chord: string): number => noteNamed(`${chord.replace("m", "")}4`);
  const root = rootOf(name);
  const seventh = NATURAL_MINOR.includes(withinOctave(root + 10 - rootOf(key))) ? 10 : 11;
  return { root, third: name.endsWith("m") ? 3 : 4, seventh };
}

/** The same note in the octave that begins at `lowest`. */
export function foldAbove(note: number, lowest: number): number {
  return lowest + withinOctave(note - lowest);
}

/** The chord's notes in rising order, three to an octave. Number 0 is the lowest from G4 up, so A4 in A minor. */
function chordNote({ root, third }: Chord, number: number): number {
  const notes = [root, root + third, root + 7].map((note) => foldAbove(note, -2)).sort((a, b) => a - b);
  const octave = Math.floor(number / 3);
  return notes[number - 3 * octave]! + 12 * octave;
}

/** What scales the pitch of an effect's tone that is raised by `semitones`, so that one `inChord` is in this chord. */
export function ratioIn(chord: Chord, { note }: Tone, semitones: number): number {
  if (note === undefined) return transpose(1, semitones);
  // A chord's notes lie four semitones apart on average.
  return hertzOf(chordNote(chord, Math.round(semitonesOf(note) / 4) + Math.round(semitones / 4))) / note;
}
