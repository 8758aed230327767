/** Ways to measure rendered sound. */

export const SAMPLE_RATE = 24_000;

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

export function rmsOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function between(samples: Float32Array, from: number, to: number): Float32Array {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

/** The amplitude at a MIDI note, by Goertzel's algorithm under a Hann window. */
export function strengthOf(samples: Float32Array, note: number): number {
  const turn = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((note - 69) / 12)) / SAMPLE_RATE);
  let last = 0;
  let before = 0;
  for (let index = 0; index < samples.length; index++) {
    const rise = Math.sin((Math.PI * index) / samples.length);
    const next = samples[index]! * rise * rise + turn * last - before;
    before = last;
    last = next;
  }
  return (4 * Math.sqrt(Math.max(0, last * last + before * before - turn * last * before))) / samples.length;
}

export function notesFrom(lowest: number, highest: number): number[] {
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

/** The strongest note from middle C up, such as "E5", named as if it were `transposed` semitones lower. */
export function loudestNote(samples: Float32Array, transposed = 0): string {
  const strengths = notesFrom(60, 100).map((note) => strengthOf(samples, note));
  const note = 60 + strengths.indexOf(Math.max(...strengths)) - transposed;
  return `${"C C# D D# E F F# G G# A A# B".split(" ")[note % 12]}${Math.floor(note / 12) - 1}`;
}

/** A spectrogram of the first 0.6 s, of length 1: the product of two is 1 if they differ only in volume. */
export function fingerprintOf(samples: Float32Array): number[] {
  const cells = notesFrom(0, 14).flatMap((frame) => {
    const slice = between(samples, frame * 0.04, frame * 0.04 + 0.05);
    return notesFrom(36, 120).map((note) => strengthOf(slice, note));
  });
  const length = Math.hypot(...cells);
  return cells.map((cell) => cell / length);
}
