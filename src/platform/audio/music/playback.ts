import type { MusicState } from "../../../cabinet/events.ts";
import type { Mixer } from "../mixer.ts";
import type { Synth } from "../synth.ts";
import type { Pulse } from "./beat-clock.ts";
import type { Chord } from "./chords.ts";
import { Conductor, type Sounder, type Step } from "./conductor.ts";
import { STEPS_A_BEAT, type Tune } from "./tune.ts";

/** Notes are handed to the audio thread this far ahead, so the page can stall as long without a stumble. */
const AHEAD_SECONDS = 0.75;
const LEAD_IN_SECONDS = 0.05;
const FADE_SECONDS = 0.04;

export interface AudioOutput {
  readonly context: BaseAudioContext;
  readonly synth: Synth;
  readonly mixer: Mixer;
}

interface Scheduled extends Step {
  /** On the audio clock. */
  readonly time: number;
  /** How many steps came before it. */
  readonly count: number;
}

/** One playing of a tune on the audio clock, round and round until it is stopped. Call `advance` first. */
export class Playback {
  readonly tune: Tune;
  readonly #output: AudioOutput;
  readonly #conductor: Conductor;
  /** By pan. They carry the volume, so that a change also reaches the notes already handed over. */
  readonly #faders = new Map<number, GainNode>();
  /** The step that is being heard, and those after it that have been handed over. */
  readonly #scheduled: Scheduled[] = [];
  readonly #pulse: Pulse = { beat: 0, beatsAMinute: 0 };
  #gain = 0;
  #steps = 0;
  #stepTime = 0;

  constructor(output: AudioOutput, tune: Tune, state: MusicState, forMenus: boolean, firstBar: number) {
    this.tune = tune;
    this.#output = output;
    this.#conductor = new Conductor(tune, state, forMenus, firstBar);
  }

  /** The bar that is being heard. */
  get bar(): number {
    return this.#heard().bar;
  }

  chord(): Chord {
    return this.#heard().chord;
  }

  pulse(): Pulse {
    const { context } = this.#output;
    const { time, count, seconds } = this.#heard();
    const atSpeakers = context.currentTime - ((context as AudioContext).outputLatency ?? 0);
    this.#pulse.beat = (count + (atSpeakers - time) / seconds) / STEPS_A_BEAT;
    this.#pulse.beatsAMinute = 60 / (seconds * STEPS_A_BEAT);
    return this.#pulse;
  }

  /** Schedules the notes that are coming up. Call it often. */
  advance(gain: number, state: MusicState): void {
    const now = this.#output.context.currentTime;
    if (gain !== this.#gain) this.#fadeTo(gain);
    // After a long stall, the tune carries on from where it was. It does not rush to catch up.
    if (this.#stepTime <= now) this.#stepTime = now + LEAD_IN_SECONDS;
    while (this.#stepTime < now + AHEAD_SECONDS) {
      const step = this.#conductor.playStep(state, this.#sound);
      this.#scheduled.push({ ...step, time: this.#stepTime, count: this.#steps++ });
      this.#stepTime += step.seconds;
      this.#heard();
    }
  }

  stop(): void {
    this.#fadeTo(0);
    // A silent source is a timer on the audio clock.
    const timer = new ConstantSourceNode(this.#output.context, { offset: 0 });
    timer.connect(this.#output.mixer.at(0));
    timer.onended = () => {
      for (const node of [timer, ...this.#faders.values()]) node.disconnect();
    };
    timer.start();
    timer.stop(this.#output.context.currentTime + 10 * FADE_SECONDS);
  }

  /** It also forgets the steps that are over. */
  #heard(): Scheduled {
    const scheduled = this.#scheduled;
    while (scheduled.length > 1 && scheduled[1]!.time <= this.#output.context.currentTime) scheduled.shift();
    return scheduled[0]!;
  }

  readonly #sound: Sounder = (tones, pan, late, level) =>
    this.#output.synth.play(tones, this.#faderAt(pan), this.#stepTime + late, level);

  #faderAt(pan: number): GainNode {
    if (!this.#faders.has(pan)) {
      const fader = new GainNode(this.#output.context, { gain: this.#gain });
      fader.connect(this.#output.mixer.at(pan));
      this.#faders.set(pan, fader);
    }
    return this.#faders.get(pan)!;
  }

  #fadeTo(gain: number): void {
    this.#gain = gain;
    for (const fader of this.#faders.values())
      fader.gain.setTargetAtTime(gain, this.#output.context.currentTime, FADE_SECONDS);
  }
}
