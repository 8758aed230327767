import type { Mixer } from "../mixer.ts";
import type { Synth } from "../synth.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { STEPS_A_BAR, type Tune } from "./tune.ts";

/** Notes are handed to the audio thread this far ahead, so the page can stall as long without a stumble. */
const AHEAD_SECONDS = 0.75;
const LEAD_IN_SECONDS = 0.05;
const FADE_SECONDS = 0.04;
const STEPS_A_BEAT = 4;
const DANGER_PACE = 1.25;
/** The pace changes by this much a step, so it takes a bar to quicken or to calm down. */
const PACE_STEP = (DANGER_PACE - 1) / STEPS_A_BAR;

export interface AudioOutput {
  readonly context: BaseAudioContext;
  readonly synth: Synth;
  readonly mixer: Mixer;
}

/** One playing of a tune, round and round until it is stopped. */
export class Playback {
  readonly tune: Tune;
  readonly #output: AudioOutput;
  readonly #forMenus: boolean;
  /** By pan. They carry the volume, so that a change also reaches the notes already handed over. */
  readonly #faders = new Map<number, GainNode>();
  #gain = 0;
  #pace = 1;
  #step: number;
  #stepTime = 0;

  constructor(output: AudioOutput, tune: Tune, forMenus: boolean, firstBar: number) {
    this.tune = tune;
    this.#output = output;
    this.#forMenus = forMenus;
    this.#step = firstBar * STEPS_A_BAR;
  }

  /** The bar that is being heard. */
  get bar(): number {
    const stepsAhead = Math.max(0, this.#stepTime - this.#output.context.currentTime) / this.#stepSeconds();
    return Math.max(0, Math.floor((this.#step - stepsAhead + 0.5) / STEPS_A_BAR));
  }

  /** Schedules the notes that are coming up. Call it often. */
  advance(gain: number, danger: boolean): void {
    const now = this.#output.context.currentTime;
    if (gain !== this.#gain) this.#fadeTo(gain);
    // After a long stall, the tune carries on from where it was. It does not rush to catch up.
    if (this.#stepTime <= now) this.#stepTime = now + LEAD_IN_SECONDS;
    while (this.#stepTime < now + AHEAD_SECONDS) {
      this.#pace = danger ? Math.min(this.#pace + PACE_STEP, DANGER_PACE) : Math.max(this.#pace - PACE_STEP, 1);
      this.#playStep();
      this.#stepTime += this.#stepSeconds();
      this.#step++;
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

  #stepSeconds(): number {
    return 60 / (this.tune.beatsAMinute * this.#pace * STEPS_A_BEAT);
  }

  #playStep(): void {
    for (const { part, pitch, steps } of this.tune.steps[this.#step % this.tune.steps.length]!) {
      const { pan, inMenus, tones } = INSTRUMENTS[part];
      if (this.#forMenus && !inMenus) continue;
      this.#output.synth.play(tones(pitch, steps * this.#stepSeconds()), this.#faderAt(pan), this.#stepTime, 1);
    }
  }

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
