import type { MusicState } from "../../../cabinet/events.ts";
import { TUNES, type TuneName } from "../../../cabinet/sounds.ts";
import type { Config } from "../../../config/schema.ts";
import { gainOf } from "../mixer.ts";
import { afterglow } from "./afterglow.ts";
import type { Pulse } from "./beat-clock.ts";
import { type Chord, HOME_CHORD } from "./chords.ts";
import { korobeiniki } from "./korobeiniki.ts";
import { type AudioOutput, Playback } from "./playback.ts";
import type { Tune } from "./tune.ts";

const AUDITION_SECONDS = 8;

/** Decides which tune plays, how loudly and from where. */
export interface Music {
  follow(musicState: MusicState, settings: Config["sound"]): void;
  /** Plays a few bars for the sound test, whatever the musicState. Null cuts them short. */
  audition(tune: TuneName | null): void;
  /** The chord that is being heard, or A minor in silence. */
  chord(): Chord;
  /** Null in silence. The object is used again. */
  pulse(): Pulse | null;
}

type Occasion = MusicState["music"] | "audition";

export function createMusic(output: AudioOutput): Music {
  const tunes: Record<TuneName, Tune> = { korobeiniki: korobeiniki(), afterglow: afterglow() };
  let playback: Playback | null = null;
  let occasion: Occasion = "off";
  let auditioned: TuneName | null = null;
  let auditionEnds = 0;
  // The tune in play: how many have begun, the last game that it played for, and the bar to go on from after a pause.
  let tunesBegun = 0;
  let games = -1;
  let pausedBar = 0;

  function change(next: Occasion, tune: Tune, musicState: MusicState): void {
    if (playback !== null && occasion === "play") pausedBar = playback.bar;
    playback?.stop();
    playback =
      next === "off" ? null : new Playback(output, tune, musicState, next === "menu", next === "play" ? pausedBar : 0);
    occasion = next;
  }

  function occasionFor({ music, attractSound }: MusicState, settings: Config["sound"]): Occasion {
    if (auditioned !== null && output.context.currentTime >= auditionEnds) auditioned = null;
    if (settings.music === 0) return "off";
    if (auditioned !== null) return "audition";
    return music === "attract" && (!attractSound || settings.attract === 0) ? "off" : music;
  }

  function tuneNameFor(next: Occasion, setting: Config["sound"]["tune"]): TuneName {
    if (auditioned !== null) return auditioned;
    if (setting !== "alternate") return setting;
    // Between games, it is the tune of the game to come.
    return TUNES[(next === "play" ? tunesBegun - 1 : tunesBegun) % TUNES.length]!;
  }

  return {
    follow(musicState, settings) {
      const next = occasionFor(musicState, settings);
      if (next === "play" && musicState.games !== games) {
        games = musicState.games;
        // A second player's game does not restart the first one's music.
        if (occasion !== "play") {
          tunesBegun++;
          pausedBar = 0;
        }
      }
      const tune = tunes[tuneNameFor(next, settings.tune)];
      if (next !== occasion || (playback !== null && playback.tune !== tune)) change(next, tune, musicState);
      const share = next === "attract" ? settings.attract / 100 : 1;
      playback?.advance(gainOf(settings.music) * share, musicState);
    },
    chord: () => playback?.chord() ?? HOME_CHORD,
    pulse: () => playback?.pulse() ?? null,
    audition(tune) {
      auditioned = tune;
      auditionEnds = output.context.currentTime + AUDITION_SECONDS;
    },
  };
}
