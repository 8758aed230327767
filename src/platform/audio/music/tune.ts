import { type Chord, chordNamed, noteNamed } from "./chords.ts";

/** A step is a semiquaver. */
export const STEPS_A_BEAT = 4;
export const STEPS_A_BAR = 16;

/** Some bars of a tune as they are written. */
export interface Section {
  /** Notes and their steps, with "-" for a rest and "|" between bars: "E5:4 -:2 C5:2 ...". */
  readonly lead: string;
  readonly harmony: string;
  /** One a bar, such as "Am F E". */
  readonly chords: string;
}

/** The note that begins on each step of a bar, if one does. */
type Melody = readonly ({ readonly note: number; readonly steps: number } | undefined)[];

export interface Bar {
  readonly lead: Melody;
  readonly harmony: Melody;
  readonly chord: Chord;
  readonly opensSection: boolean;
  readonly closesSection: boolean;
}

/** Melody and chords. An arrangement gives them a key, a tempo and a band. */
export interface Tune {
  /** Scales the arrangement's tempo. At most 1. */
  readonly pace: number;
  readonly bars: readonly Bar[];
  /** Played on a change of stage, to lead into the first bar. */
  readonly bridge: Bar;
}

function writeMelody(bar: string): Melody {
  const melody: Melody[number][] = [];
  let step = 0;
  for (const written of bar.trim().split(/\s+/)) {
    const [name, steps] = written.split(":");
    if (name !== "-") melody[step] = { note: noteNamed(name!), steps: Number(steps) };
    step += Number(steps);
  }
  if (step !== STEPS_A_BAR) throw new RangeError(`"${bar.trim()}" is not ${STEPS_A_BAR} steps long`);
  return melody;
}

function writeSection(section: Section, key: string): Bar[] {
  const lead = section.lead.split("|");
  const harmony = section.harmony.split("|");
  const chords = section.chords.split(" ");
  if (lead.length !== chords.length || harmony.length !== chords.length)
    throw new RangeError(`The lead and the harmony must each have a bar for every chord of "${section.chords}"`);
  return chords.map((name, bar) => ({
    lead: writeMelody(lead[bar]!),
    harmony: writeMelody(harmony[bar]!),
    chord: chordNamed(name, key),
    opensSection: bar === 0,
    closesSection: bar === chords.length - 1,
  }));
}

/** A tune in a minor key that plays these sections in turn, and then begins again. `bridge` is a chord. */
export function writeTune(
  { key, bridge, pace }: { key: string; bridge: string; pace: number },
  sections: readonly Section[],
): Tune {
  return {
    pace,
    bars: sections.flatMap((section) => writeSection(section, key)),
    bridge: { lead: [], harmony: [], chord: chordNamed(bridge, key), opensSection: false, closesSection: true },
  };
}
