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

  function createSource(tone: Tone, start: number, ratio: number): [AudioScheduledSourceNode, ...AudioNode[]] {
    const { wave, pitch, to = pitch, length, filter } = tone;
    if (wave === "noise") {
      const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
      slide(band.frequency, pitch * ratio, to * ratio, start, start + length);
      return [new AudioBufferSourceNode(context, { buffer: noise, loop: true }), band];
    }
    const oscillator = new OscillatorNode(context, { type: wave });
    slide(oscillator.frequency, pitch * ratio, to * ratio, start, start + length);
    if (filter === undefined) return [oscillator];
    const lowPass = new BiquadFilterNode(context, { type: "lowpass" });
    // Otherwise the filter is worked out afresh for every sample of its sweep.
    lowPass.frequency.automationRate = "k-rate";
    slide(lowPass.frequency, filter[0], filter[1], start, start + length);
    return [oscillator, lowPass];
  }

  function playTone(tone: Tone, output: AudioNode, start: number, gain: number, ratio: number): void {
    const [source, ...filters] = createSource(tone, start, ratio);
    const chain = [source, ...filters, createEnvelope(context, tone, start, tone.level * gain)];
    chain.reduce((from, to) => from.connect(to)).connect(output);
    source.onended = () => {
      voices--;
      for (const node of chain) node.disconnect();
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
