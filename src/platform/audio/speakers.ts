import type { CabinetEvent, MusicState } from "../../cabinet/events.ts";
import { GAME_TONES, soundAt, TUNES, type TuneName } from "../../cabinet/sounds.ts";
import type { Config } from "../../config/schema.ts";
import { kindOf } from "../../games/index.ts";
import type { Tone } from "../../ui/tone.ts";
import { CHIME_TONES } from "./chimes.ts";
import { createMixer, gainOf } from "./mixer.ts";
import { ratioIn } from "./music/chords.ts";
import { createMusic, type Music } from "./music/music.ts";
import { createSynth } from "./synth.ts";

/** Short of hard left and right, so that a cabinet with one speaker wired still plays every station. */
const WIDEST_PAN = 0.7;
/** A player's own moves should stand out from the CPU's. */
const CPU_GAIN = 0.5;
const EFFECTS_AT_FULL_GAIN = 3;
const EFFECT_TONES: Readonly<Record<string, readonly Tone[]>> = { ...CHIME_TONES, ...GAME_TONES };

export interface Speakers {
  /** Plays one tick's events and keeps the music going. */
  play(events: readonly CabinetEvent[], musicState: MusicState, config: Config): void;
  readonly pulse: Music["pulse"];
}

interface Due {
  readonly effect: string;
  readonly semitones: number;
  readonly pan: number;
  readonly gain: number;
}

function panOf(place: number, places: number): number {
  return places < 2 ? 0 : WIDEST_PAN * Math.min((2 * place) / (places - 1) - 1, 1);
}

function panFor(event: CabinetEvent, stations: number): number {
  if (event.station !== null) return panOf(event.station, stations);
  return event.type === "match" ? panOf(event.seat, event.match.setup.seats.length) : 0;
}

function gainFor(event: CabinetEvent, musicState: MusicState, { effects, attract }: Config["sound"]): number {
  if (event.type === "sound-test" && event.inAttract) return (gainOf(effects) * attract) / 100;
  if (event.type !== "match") return gainOf(effects);
  if (event.demo) return musicState.attractSound ? (gainOf(effects) * attract) / 100 : 0;
  return gainOf(effects) * (event.station === null ? CPU_GAIN : 1);
}

function isTune(sound: string): sound is TuneName {
  return TUNES.some((tune) => tune === sound);
}

/** The cabinet's whole sound on one audio context, live or offline. */
export function createSpeakers(context: BaseAudioContext): Speakers {
  const synth = createSynth(context);
  const mixer = createMixer(context);
  const music = createMusic({ context, synth, mixer });

  let scaled: { readonly from: Config; readonly volume: number; readonly config: Config } | null = null;

  /** The config with its volumes as this hour has them. */
  function atVolume(from: Config, volume: number): Config {
    if (scaled?.from !== from || scaled.volume !== volume) {
      const { sound } = from;
      const [music, effects] = [Math.min(100, sound.music * volume), Math.min(100, sound.effects * volume)];
      scaled = { from, volume, config: { ...from, sound: { ...sound, music, effects } } };
    }
    return scaled.config;
  }

  function playEffects(events: readonly CabinetEvent[], musicState: MusicState, config: Config): void {
    const due: Due[] = [];
    for (const event of events) {
      const pan = panFor(event, config.cabinet.stations);
      const gain = gainFor(event, musicState, config.sound);
      const hear = (effect: string, semitones = 0): void => {
        if (gain > 0) due.push({ effect, semitones, pan, gain });
      };
      if (event.type === "chime") hear(event.chime);
      else if (event.type === "match") kindOf(event.match.setup.mode).hear(event.match, event.seat, event.cues, hear);
      else {
        const sound = soundAt(event.sound);
        music.audition(isTune(sound) ? sound : null);
        if (!isTune(sound)) hear(sound);
      }
    }
    // Effects that start together peak together, so a crowd of them is turned down.
    const share = Math.min(1, Math.sqrt(EFFECTS_AT_FULL_GAIN / due.length));
    const chord = music.chord();
    for (const { effect, semitones, pan, gain } of due) {
      const twins = due.filter((other) => other.effect === effect).length;
      const level = (gain * share) / Math.sqrt(twins);
      synth.play(EFFECT_TONES[effect]!, mixer.at(pan), context.currentTime, level, (tone) =>
        ratioIn(chord, tone, semitones),
      );
    }
  }

  return {
    pulse: music.pulse,
    play(events, musicState, usual) {
      const config = atVolume(usual, musicState.volume);
      synth.gather();
      if (events.length > 0) playEffects(events, musicState, config);
      music.follow(musicState, config.sound);
    },
  };
}
