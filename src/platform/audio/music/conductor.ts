import { type MusicState, TOP_LAYER } from "../../../cabinet/events.ts";
import type { Tone } from "../../../ui/tone.ts";
import { type Arrangement, LEFT, playedAt, RIGHT, type Track } from "./arrangement.ts";
import { arrangementOf, DANGER_PACE } from "./arrangements/index.ts";
import type { Chord } from "./chords.ts";
import { type Bar, STEPS_A_BAR, STEPS_A_BEAT, type Tune } from "./tune.ts";

/** A change of tempo takes about a bar. */
const TEMPO_CHANGE_A_STEP = 1.02;
/** Layers come in one at a time, at least this far apart. */
const BARS_A_LAYER = 4;
/** A new stage begins no fuller than this, so that it has somewhere to go. */
const ARRIVAL_LAYER = 1;
/** The share of the swing by which each step of a beat is late. */
const SWING_SHARES = [0, 0.5, 1, 0.5];

const CRASH: readonly Tone[] = [{ wave: "noise", pitch: 7500, length: 1.3, level: 0.15 }];

/** Joins every arrangement in danger. */
const ALARM: Track = {
  plays: "8585858585858585",
  lowest: "A5",
  layer: 0,
  pan: RIGHT,
  instrument: (pitch, length) => [{ wave: "sawtooth", pitch, length, level: 0.12, sustain: 0.5, filter: [5000, 3000] }],
};

function riser(length: number): Tone[] {
  return [{ wave: "noise", pitch: 400, to: 9000, length, level: 0.26, attack: 0.9 * length, sustain: 0.95 }];
}

/** Told of some tones to play, `late` seconds after the step begins. */
export type Sounder = (tones: readonly Tone[], pan: number, late: number, level: number) => void;

export interface Step {
  readonly seconds: number;
  readonly chord: Chord;
  /** The bar of the tune to go on from, if the music stops here. */
  readonly bar: number;
}

/** Decides what is played on each step of a tune: by which band, with how many layers and how fast. */
export class Conductor {
  readonly #tune: Tune;
  readonly #forMenus: boolean;
  #arrangement: Arrangement;
  #layer: number;
  #barsOnLayer = 0;
  #beatsAMinute: number;
  /** The bar being played, or the one that the bridge leads to. */
  #bar: number;
  #inBridge = false;
  #step = 0;
  #danger = false;

  constructor(tune: Tune, { stage, layer }: MusicState, forMenus: boolean, firstBar: number) {
    this.#tune = tune;
    this.#forMenus = forMenus;
    this.#arrangement = arrangementOf(stage);
    this.#layer = layer;
    this.#beatsAMinute = this.#arrangement.beatsAMinute * tune.pace;
    this.#bar = firstBar;
  }

  playStep(state: MusicState, sound: Sounder): Step {
    if (this.#step === STEPS_A_BAR) this.#turnBar(state);
    if (this.#step % STEPS_A_BEAT === 0) this.#danger = state.danger;
    const { beatsAMinute, transpose, tracks, level } = this.#arrangement;
    const wanted = beatsAMinute * this.#tune.pace * (this.#danger ? DANGER_PACE : 1);
    const tempo = this.#beatsAMinute;
    this.#beatsAMinute = Math.min(Math.max(wanted, tempo / TEMPO_CHANGE_A_STEP), tempo * TEMPO_CHANGE_A_STEP);
    const seconds = 60 / (this.#beatsAMinute * STEPS_A_BEAT);
    const bar = this.#inBridge ? this.#tune.bridge : this.#tune.bars[this.#bar]!;
    const chord = { ...bar.chord, root: bar.chord.root + transpose };

    for (const track of tracks) if (this.#isPlaying(track)) this.#playTrack(track, bar, chord, seconds, sound);
    if (this.#danger) this.#playTrack(ALARM, bar, chord, seconds, sound);
    if (this.#step === 0 && !this.#forMenus) {
      if (this.#inBridge) sound(riser(STEPS_A_BAR * seconds), 0, 0, level);
      else if (bar.opensSection && this.#layer > 0) sound(CRASH, LEFT, 0, level);
    }
    this.#step++;
    return { seconds, chord, bar: this.#bar };
  }

  /** Stages and layers change only on a bar line. */
  #turnBar({ stage, layer, music }: MusicState): void {
    const arrangement = arrangementOf(stage);
    this.#step = 0;
    if (arrangement !== this.#arrangement) {
      this.#arrangement = arrangement;
      this.#inBridge = true;
      this.#bar = 0;
      this.#layer = music === "play" ? Math.min(layer, ARRIVAL_LAYER) : TOP_LAYER;
      this.#barsOnLayer = -1;
      return;
    }
    if (!this.#inBridge) this.#bar = (this.#bar + 1) % this.#tune.bars.length;
    this.#inBridge = false;
    this.#barsOnLayer++;
    if (layer === this.#layer || this.#barsOnLayer < BARS_A_LAYER) return;
    this.#layer += Math.sign(layer - this.#layer);
    this.#barsOnLayer = 0;
  }

  #isPlaying({ plays, layer, role }: Track): boolean {
    // The tune itself is kept back for the game.
    if (this.#forMenus) return plays !== "lead" && role !== "drum";
    if (role === "drum" && (this.#danger || this.#inBridge)) return true;
    return layer <= this.#layer && !(role === "ornament" && this.#danger);
  }

  #playTrack(track: Track, bar: Bar, chord: Chord, seconds: number, sound: Sounder): void {
    const { transpose, swing, level } = this.#arrangement;
    const played = playedAt(track, bar, this.#step, chord, transpose);
    if (played === null) return;
    const lateAt = (step: number): number => swing * SWING_SHARES[step % STEPS_A_BEAT]! * seconds;
    const late = lateAt(this.#step);
    const length = played.steps * seconds + lateAt(this.#step + played.steps) - late;
    for (const pitch of played.pitches)
      sound(track.instrument(pitch, length, seconds), track.pan ?? 0, late, level * played.level);
  }
}
