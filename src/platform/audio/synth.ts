import type { Tone } from "../../ui/tone.ts";
import { createVoices, type Voice } from "./voices.ts";

/** How long a tone takes to start or stop: quick enough to sound instant, and slow enough not to click. */
const EDGE_SECONDS = 0.002;
const SUSTAINED_LEVEL = 0.7;
const FADED_LEVEL = 0.025;

/** Plays tones on voices. */
export interface Synth {
  /** `time` is on the audio clock. `gain` scales the tones' levels, and `ratioOf` says what scales each one's pitch. */
  play(tones: readonly Tone[], output: AudioNode, time: number, gain: number, ratioOf?: (tone: Tone) => number): void;
  /** Call it each tick, to free the voices that have ended. */
  gather(): void;
}

function slide(parameter: AudioParam, from: number, to: number, start: number, end: number): void {
  parameter.value = from;
  if (to !== from) parameter.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}

/** Noise gets its pitch from the filter, as a band-pass. Other tones may ask for it as a low-pass. */
function tune({ source, filter, envelope }: Voice, tone: Tone, start: number, ratio: number): void {
  const { wave, pitch, to = pitch, length } = tone;
  const pitched = "frequency" in source ? source : filter;
  if ("frequency" in source) source.type = wave as OscillatorType;
  slide(pitched.frequency, pitch * ratio, to * ratio, start, start + length);
  if (pitched === source && tone.filter) slide(filter.frequency, tone.filter[0], tone.filter[1], start, start + length);
  (pitched === filter || tone.filter ? source.connect(filter) : source).connect(envelope);
}

function applyEnvelope({ envelope: { gain } }: Voice, tone: Tone, start: number, peak: number): void {
  const { length, attack = EDGE_SECONDS, sustain } = tone;
  gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  if (sustain) gain.linearRampToValueAtTime(peak * SUSTAINED_LEVEL, start + Math.max(attack, length * sustain));
  gain.exponentialRampToValueAtTime(peak * FADED_LEVEL, start + length - EDGE_SECONDS);
  gain.linearRampToValueAtTime(0, start + length);
}

export function createSynth(context: BaseAudioContext): Synth {
  const voices = createVoices(context);
  return {
    gather: voices.gather,
    play(tones, output, time, gain, ratioOf) {
      if (gain === 0) return;
      for (const tone of tones) {
        const start = time + (tone.at ?? 0);
        const voice = voices.take(tone.wave === "noise" ? "noise" : "pitched", start + tone.length);
        if (voice === undefined) continue;
        tune(voice, tone, start, ratioOf?.(tone) ?? 1);
        applyEnvelope(voice, tone, start, tone.level * gain);
        voice.envelope.connect(output);
      }
    },
  };
}
