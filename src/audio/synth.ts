import { createRandom, nextUint32 } from "../engine/random.ts";
import type { Tone } from "./tone.ts";

/** Tones sounding or waiting at one time. Beyond it, new sounds are dropped so that the audio thread keeps up. */
const MOST_VOICES = 400;

/** How long a tone takes to start or stop: quick enough to sound instant, and slow enough not to click. */
const EDGE_SECONDS = 0.002;
const SUSTAINED_LEVEL = 0.7;
const FADED_LEVEL = 0.025;

/** Turns tones into Web Audio nodes, and lets go of them when they end. */
export interface Synth {
  /** `time` is on the audio clock. `gain` scales the tones' levels, and `ratio` their pitches. */
  play(tones: readonly Tone[], output: AudioNode, time: number, gain: number, ratio?: number): void;
}

function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  const random = createRandom(1, 0);
  for (let index = 0; index < samples.length; index++) samples[index] = nextUint32(random) / 2 ** 31 - 1;
  return buffer;
}

function slide(parameter: AudioParam, from: number, to: number, start: number, end: number): void {
  parameter.value = from;
  if (to !== from) parameter.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}

function createOscillator(context: BaseAudioContext, tone: Tone, start: number, ratio: number): OscillatorNode {
  const { wave, pitch, to = pitch, length } = tone;
  const oscillator = new OscillatorNode(context, { type: wave as OscillatorType });
  slide(oscillator.frequency, pitch * ratio, to * ratio, start, start + length);
  return oscillator;
}

/** Noise gets its pitch from a band-pass filter. Other tones may ask for a low-pass. */
function createFilter(context: BaseAudioContext, tone: Tone, start: number, ratio: number): BiquadFilterNode | null {
  const { wave, pitch, to = pitch, length, filter } = tone;
  if (wave === "noise") {
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
    slide(band.frequency, pitch * ratio, to * ratio, start, start + length);
    return band;
  }
  if (filter === undefined) return null;
  const lowPass = new BiquadFilterNode(context, { type: "lowpass" });
  // Otherwise the filter is worked out afresh for every sample of its sweep.
  lowPass.frequency.automationRate = "k-rate";
  slide(lowPass.frequency, filter[0], filter[1], start, start + length);
  return lowPass;
}

function createEnvelope(context: BaseAudioContext, tone: Tone, start: number, peak: number): GainNode {
  const { length, attack = EDGE_SECONDS, sustain } = tone;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  if (sustain)
    envelope.gain.linearRampToValueAtTime(peak * SUSTAINED_LEVEL, start + Math.max(attack, length * sustain));
  envelope.gain.exponentialRampToValueAtTime(peak * FADED_LEVEL, start + length - EDGE_SECONDS);
  envelope.gain.linearRampToValueAtTime(0, start + length);
  return envelope;
}

export function createSynth(context: BaseAudioContext): Synth {
  const noise = createNoise(context);
  let voices = 0;

  function playTone(tone: Tone, output: AudioNode, start: number, gain: number, ratio: number): void {
    const source =
      tone.wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : createOscillator(context, tone, start, ratio);
    const filter = createFilter(context, tone, start, ratio);
    const envelope = createEnvelope(context, tone, start, tone.level * gain);
    (filter === null ? source : source.connect(filter)).connect(envelope).connect(output);
    source.onended = () => {
      voices--;
      source.disconnect();
      filter?.disconnect();
      envelope.disconnect();
    };
    source.start(start);
    source.stop(start + tone.length);
    voices++;
  }

  return {
    play(tones, output, time, gain, ratio = 1) {
      if (gain === 0 || voices + tones.length > MOST_VOICES) return;
      for (const tone of tones) playTone(tone, output, time + (tone.at ?? 0), gain, ratio);
    },
  };
}
