const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export function transpose(frequency: number, semitones: number): number {
  return frequency * 2 ** (semitones / 12);
}

/** The frequency of a note such as "A4", "G#5" or "Bb2". */
export function hertz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (letter === undefined) throw new RangeError(`"${note}" is not a note such as A4, G#5 or Bb2`);
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return transpose(440, SEMITONES_FROM_A[letter]! + shift + 12 * (Number(octave) - 4));
}
