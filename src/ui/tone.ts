const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export function transpose(frequency: number, semitones: number): number {
  return frequency * 2 ** (semitones / 12);
}

/** The band asks for the same few notes at every step. */
const frequencies = new Map<string, number>();

/** The frequency of a note such as "A4", "G#5" or "Bb2". */
export function hertz(note: string): number {
  if (!frequencies.has(note)) frequencies.set(note, readNote(note));
  return frequencies.get(note)!;
}

function readNote(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (letter === undefined) throw new RangeError(`"${note}" is not a note such as A4, G#5 or Bb2`);
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return transpose(440, SEMITONES_FROM_A[letter]! + shift + 12 * (Number(octave) - 4));
}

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
  /** Set by `inChord`: the note, in hertz, that is moved to the music's chord. The tone moves with it. */
  readonly note?: number;
}

type ToneSettings = Omit<Tone, "pitch">;

/** Notes that sound together. */
export function chord(notes: string, settings: ToneSettings): Tone[] {
  return arpeggio(notes, 0, settings);
}

/** Notes such as "C5 E5 G5", one every `gap` seconds. */
export function arpeggio(notes: string, gap: number, settings: ToneSettings): Tone[] {
  return notes
    .split(" ")
    .map((note, index) => ({ ...settings, pitch: hertz(note), at: (settings.at ?? 0) + index * gap }));
}

/**
 * Tones that follow the music. Write them as notes of A minor: each is played as the like note of the chord that is
 * being heard. Raising such a sound by 3, 7, 12, 15... semitones climbs that chord.
 */
export function inChord(tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, note: tone.pitch }));
}

/** The same tones struck like metal: each gains a brief partial that is out of tune with it. */
export function bells(tones: readonly Tone[]): Tone[] {
  return tones.flatMap((tone) => [
    tone,
    { ...tone, wave: "sine", pitch: tone.pitch * 2.76, length: tone.length * 0.4, level: tone.level * 0.3 },
  ]);
}
