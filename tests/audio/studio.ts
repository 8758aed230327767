// Runs in the browser: renders the cabinet's sound offline, and measures it.

import type { CabinetEvent, MusicState } from "../../src/cabinet/events.ts";
import { createMusicState } from "../../src/cabinet/music-state.ts";
import { EFFECTS, SOUNDS } from "../../src/cabinet/sounds.ts";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Cue } from "../../src/engine/cues.ts";
import { createMatch } from "../../src/games/index.ts";
import { KNEE } from "../../src/platform/audio/mixer.ts";
import { createSpeakers } from "../../src/platform/audio/speakers.ts";
import { between, fingerprintOf, loudestNote, peakOf, rmsOf, SAMPLE_RATE } from "./ears.ts";

/** Something that happens at a time, in seconds. */
export interface Step {
  readonly at: number;
  readonly musicState?: Partial<MusicState>;
  /** Each is played at every one of `stations`. */
  readonly sounds?: readonly string[];
  readonly stations?: readonly (number | null)[];
  readonly inAttract?: boolean;
  /** A hard drop in Versus. */
  readonly drop?: { seat: number; station: number | null; demo: boolean };
}

export interface Take {
  readonly seconds: number;
  readonly steps: readonly Step[];
  readonly settings?: Parameters<typeof makeConfig>[0];
  /** The page does nothing between these times. */
  readonly stall?: readonly [number, number];
}

const CALLS_A_SECOND = 10;

function eventsOf({ sounds = [], stations = [null], inAttract, drop }: Step): CabinetEvent[] {
  if (drop === undefined)
    return stations.flatMap((station) =>
      sounds.map((name): CabinetEvent => ({ type: "sound-test", sound: SOUNDS.indexOf(name), station, inAttract })),
    );
  const match = createMatch(cpuSetup(makeConfig(), "versus", 1, [1, 1]));
  return [{ type: "match", match, cues: Cue.hardDrop, ...drop }];
}

async function render({ seconds, steps, settings, stall }: Take): Promise<[Float32Array, Float32Array]> {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const speakers = createSpeakers(context);
  const config = makeConfig(settings);
  const musicState = createMusicState();
  for (let call = 0; call < seconds * CALLS_A_SECOND; call++) {
    const time = call / CALLS_A_SECOND;
    if (stall && time > stall[0] && time < stall[1]) continue;
    const due = steps.filter(({ at }) => Math.round(at * CALLS_A_SECOND) === call);
    void context.suspend(time).then(() => {
      Object.assign(musicState, ...due.map((step) => step.musicState));
      speakers.play(due.flatMap(eventsOf), musicState, config);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export interface Levels {
  peak: number;
  left: number;
  right: number;
  /** The share of samples that the limiter touched. */
  limited: number;
}

/** From a time to the end. */
export async function levels(take: Take, from = 0): Promise<Levels> {
  const [left, right] = (await render(take)).map((side) => between(side, from, take.seconds)) as [
    Float32Array,
    Float32Array,
  ];
  const limited = left.filter((sample, index) => Math.max(Math.abs(sample), Math.abs(right[index]!)) > KNEE).length;
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    left: rmsOf(left),
    right: rmsOf(right),
    limited: limited / left.length,
  };
}

/** The loudest note just after each of these times. */
export async function notesAt(take: Take, times: readonly number[], transposed = 0): Promise<string> {
  const [left] = await render(take);
  return times.map((time) => loudestNote(between(left, time + 0.02, time + 0.12), transposed)).join(" ");
}

export interface Added {
  /** The loudest note of its first 60 ms, without its octave. */
  note: string;
  /** Seconds until it is first heard. */
  delay: number;
}

/** What a sound adds to the music, when it is played at each of these times. */
export async function addedAt(take: Take, sound: string, times: readonly number[]): Promise<Added[]> {
  const steps = [...take.steps, ...times.map((at) => ({ at, sounds: [sound] }))];
  // The music is all but muted, and keeps its place.
  const [left] = await render({ ...take, steps, settings: { sound: { music: 1 } } });
  return times.map((time) => {
    const after = between(left, time, time + 0.5);
    const start = after.findIndex((sample) => Math.abs(sample) > 0.01);
    return { note: loudestNote(between(after, 0, 0.06)).slice(0, -1), delay: start / SAMPLE_RATE };
  });
}

export interface Effect {
  name: string;
  /** Of its loudest 20 ms. */
  loudness: number;
  tail: number;
  fingerprint: number[];
}

export async function everyEffect(): Promise<Effect[]> {
  const effects: Effect[] = [];
  for (const name of EFFECTS) {
    const [left] = await render({ seconds: 2.3, steps: [{ at: 0, sounds: [name] }], stall: [0, 3] });
    const loudness = Math.max(
      ...Array.from({ length: 100 }, (_, at) => rmsOf(between(left, at / 100, (at + 2) / 100))),
    );
    effects.push({ name, loudness, tail: peakOf(between(left, 2.2, 2.3)), fingerprint: fingerprintOf(left) });
  }
  return effects;
}

/** A 16-bit stereo WAV file, in base 64. */
export async function wavOf(take: Take): Promise<string> {
  const [left, right] = await render(take);
  const samples = Int16Array.from({ length: 2 * left.length }, (_, at) => (at % 2 ? right : left)[at >> 1]! * 32767);
  const format = Uint32Array.of(16, 0x2_0001, SAMPLE_RATE, 4 * SAMPLE_RATE, 0x10_0004);
  const size = (extra: number) => Uint32Array.of(samples.byteLength + extra);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob(["RIFF", size(36), "WAVEfmt ", format, "data", size(0), samples]));
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return String(reader.result).split(",")[1]!;
}
