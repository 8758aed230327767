import { createRandom, nextUint32 } from "../../engine/random.ts";

// Nodes are used again and never thrown away. After a garbage collection Chromium deletes all the spent ones in a
// single task, which holds up the input sampler for long enough to miss a coin.

/** How many of each kind there are. A tone that finds none free is dropped, so that the audio thread keeps up. */
export const VOICES = { pitched: 200, noise: 48 } as const;
/** Lets the last of an envelope be rendered, so that it is left at zero. */
const SETTLE_SECONDS = 0.01;

type Kind = keyof typeof VOICES;

/** A source that never stops. It costs nothing while it is connected to nothing. */
export interface Voice {
  readonly kind: Kind;
  readonly source: OscillatorNode | AudioBufferSourceNode;
  readonly filter: BiquadFilterNode;
  readonly envelope: GainNode;
  /** On the audio clock. */
  endsAt: number;
}

export interface Voices {
  /** A silent voice, with nothing scheduled or connected, that is the caller's until `endsAt`. */
  take(kind: Kind, endsAt: number): Voice | undefined;
  /** Frees those that have ended, and makes one more ahead of need until all are made. */
  gather(): void;
}

function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  const random = createRandom(1, 0);
  for (let index = 0; index < samples.length; index++) samples[index] = nextUint32(random) / 2 ** 31 - 1;
  return buffer;
}

export function createVoices(context: BaseAudioContext): Voices {
  const noise = createNoise(context);
  const busy: Voice[] = [];
  const idle: Record<Kind, Voice[]> = { pitched: [], noise: [] };
  const made = { pitched: 0, noise: 0 };

  function make(kind: Kind): Voice | undefined {
    if (made[kind] === VOICES[kind]) return undefined;
    const noisy = kind === "noise";
    const source = noisy
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context);
    const filter = new BiquadFilterNode(context, noisy ? { type: "bandpass", Q: 0.9 } : { type: "lowpass" });
    // Otherwise the filter is worked out afresh for every sample of its sweep.
    if (!noisy) filter.frequency.automationRate = "k-rate";
    source.start();
    made[kind]++;
    return { kind, source, filter, envelope: new GainNode(context, { gain: 0 }), endsAt: 0 };
  }

  function free(voice: Voice): void {
    const { source, filter, envelope } = voice;
    source.disconnect();
    filter.disconnect();
    envelope.disconnect();
    envelope.gain.cancelScheduledValues(0);
    filter.frequency.cancelScheduledValues(0);
    if ("frequency" in source) source.frequency.cancelScheduledValues(0);
    idle[voice.kind].push(voice);
  }

  return {
    take(kind, endsAt) {
      const voice = idle[kind].pop() ?? make(kind);
      if (voice === undefined) return undefined;
      voice.endsAt = endsAt;
      busy.push(voice);
      return voice;
    },
    gather() {
      const fresh = make("pitched") ?? make("noise");
      if (fresh !== undefined) idle[fresh.kind].push(fresh);
      if (busy.length === 0) return;
      const now = context.currentTime;
      for (let index = busy.length - 1; index >= 0; index--) {
        const voice = busy[index]!;
        if (voice.endsAt + SETTLE_SECONDS > now) continue;
        busy[index] = busy[busy.length - 1]!;
        busy.pop();
        free(voice);
      }
    },
  };
}
