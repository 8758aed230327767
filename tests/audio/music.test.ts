import { expect, test } from "vitest";
import { type MusicState, TOP_LAYER } from "../../src/cabinet/events.ts";
import { createMusicState } from "../../src/cabinet/music-state.ts";
import { GAME_TONES } from "../../src/cabinet/sounds.ts";
import { afterglow } from "../../src/platform/audio/music/afterglow.ts";
import { ARRANGEMENTS, arrangementOf, DANGER_PACE } from "../../src/platform/audio/music/arrangements/index.ts";
import { BeatClock } from "../../src/platform/audio/music/beat-clock.ts";
import { type Chord, ratioIn } from "../../src/platform/audio/music/chords.ts";
import { Conductor } from "../../src/platform/audio/music/conductor.ts";
import { korobeiniki } from "../../src/platform/audio/music/korobeiniki.ts";
import { VOICES } from "../../src/platform/audio/voices.ts";
import { STAGES } from "../../src/ui/stages.ts";
import type { Tone } from "../../src/ui/tone.ts";

const stages = [...STAGES.keys()];
const playing = (changes: Partial<MusicState>): MusicState => ({ ...createMusicState(), music: "play", ...changes });

/** Every step of so many bars, with the state that `changes` gives at each. */
function conduct(bars: number, changes: (step: number) => Partial<MusicState>, tune = korobeiniki()) {
  const conductor = new Conductor(tune, playing(changes(0)), false, 0);
  return Array.from({ length: 16 * bars }, (_, index) => {
    const tones: Tone[] = [];
    return { ...conductor.playStep(playing(changes(index)), (more) => tones.push(...more)), tones };
  });
}

const tonesIn = (steps: ReturnType<typeof conduct>): Tone[] => steps.flatMap(({ tones }) => tones);

test("every pattern is a bar long", () => {
  const tracks = Object.values(ARRANGEMENTS).flatMap((arrangement) => arrangement.tracks);
  const patterns = tracks.flatMap(({ plays, fill }) => [plays, fill ?? plays]);
  expect(patterns.filter((pattern) => !/^(lead|harmony|[13578cjxo=.]{16})$/.test(pattern))).toEqual([]);
});

test.each(stages)("on stage %i each layer adds to the last, and danger changes the band", (stage) => {
  const counts = [0, 1, 2, 3].map((layer) => tonesIn(conduct(2, () => ({ stage, layer }))).length);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  expect(tonesIn(conduct(2, () => ({ stage, danger: true }))).length).toBeGreaterThan(counts[0]! + 32);
});

test.each(stages)(
  "on stage %i both tunes leave a third of the voices for effects, and no tone is malformed",
  (stage) => {
    for (const tune of [korobeiniki(), afterglow()]) {
      const steps = conduct(48, (step) => ({ stage, layer: TOP_LAYER, danger: step >= 24 * 16 }), tune);
      let time = 0;
      const held = steps.flatMap(({ tones, seconds }) => {
        const begins = time;
        time += seconds;
        // A voice is taken when its note is scheduled.
        return tones.map(({ wave, at = 0, length }) => ({ wave, from: begins - 0.75, to: begins + at + length + 0.1 }));
      });
      for (let now = 0; now < time; now += 0.25) {
        const busy = held.filter(({ from, to }) => from <= now && now < to);
        const noise = busy.filter(({ wave }) => wave === "noise").length;
        expect(noise).toBeLessThanOrEqual((VOICES.noise * 2) / 3);
        expect(busy.length - noise).toBeLessThanOrEqual((VOICES.pitched * 2) / 3);
      }
      expect(tonesIn(steps).filter(({ pitch, length, attack = 0 }) => !(pitch < 12_000 && attack < length))).toEqual(
        [],
      );
    }
  },
);

test("a change of stage waits for the bar line, bridges for a bar with no jump in tempo, and starts the tune again", () => {
  const steps = conduct(7, (step) => ({ stage: step < 40 ? 0 : 4, layer: TOP_LAYER }));
  expect(steps.slice(0, 48)).toEqual(conduct(3, () => ({ layer: TOP_LAYER })));
  expect(steps.filter((_, index) => index % 16 === 0).map(({ bar }) => bar)).toEqual([0, 1, 2, 0, 0, 1, 2]);
  for (const [index, { seconds }] of steps.slice(1).entries())
    expect(seconds / steps[index]!.seconds).toBeGreaterThan(0.975);
  expect(steps.slice(64)).toEqual(conduct(3, () => ({ stage: 4, layer: 1 })));
});

test("layers come in one at a time, four bars apart", () => {
  const steps = conduct(16, (step) => ({ layer: step === 0 ? 0 : TOP_LAYER }));
  for (const layer of [0, 1, 2, 3])
    expect(steps.slice(64 * layer, 64 * layer + 64)).toEqual(
      conduct(16, () => ({ layer })).slice(64 * layer, 64 * layer + 64),
    );
});

test("moves, turns and clears fall on notes of any chord, and each rise is higher than the last", () => {
  const chords = Array.from(
    { length: 24 },
    (_, index): Chord => ({ root: index >> 1, third: 3 + (index % 2), seventh: 10 }),
  );
  for (const name of ["shift", "rotate", "soft-drop", "hold", "clear", "tetris", "combo", "chain"]) {
    const tones = GAME_TONES[name]!.filter(({ note, pitch }) => note === pitch);
    expect(tones, name).not.toEqual([]);
    for (const chord of chords)
      for (const tone of tones) {
        const notes = [0, 3, 7, 12, 15, 19, 24, 27].map((rise) =>
          Math.round(12 * Math.log2((tone.pitch * ratioIn(chord, tone, rise)) / 27.5)),
        );
        expect(notes.filter((note) => ![0, chord.third, 7].includes((note - chord.root) % 12))).toEqual([]);
        expect(notes).toEqual([...new Set(notes)].sort((a, b) => a - b));
      }
  }
});

test("with no sound the beat keeps the stage's tempo, and in danger stays under three a second", () => {
  for (const stage of stages)
    for (const danger of [false, true]) {
      const clock = new BeatClock();
      for (let tick = 0; tick < 3600; tick++) clock.tick(null, playing({ stage, danger }));
      expect(clock.at(1)).toBeCloseTo(arrangementOf(stage).beatsAMinute * (danger ? DANGER_PACE : 1));
      expect(clock.at(1)).toBeLessThan(180);
    }
});

test.each([108, 148, 177])(
  "the beat falls in with music at %i from any phase, never going back or too fast",
  (tempo) => {
    for (let offset = 0; offset < 1; offset += 0.07) {
      const clock = new BeatClock();
      const heardAt = (tick: number): number => offset + (tick * tempo) / 3600;
      const steps = Array.from({ length: 301 }, (_, tick) => {
        const before = clock.at(0);
        clock.tick({ beat: heardAt(tick), beatsAMinute: tempo }, playing({}));
        return clock.at(0) - before;
      }).slice(1);
      expect(Math.min(...steps)).toBeGreaterThan(0);
      expect(Math.max(...steps)).toBeLessThan(3.001 / 60);
      expect(Math.abs(Math.sin(Math.PI * (clock.at(0) - heardAt(300))))).toBeLessThan(0.05);
    }
  },
);
