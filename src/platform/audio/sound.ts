import type { CabinetEvent, MusicState } from "../../cabinet/events.ts";
import type { Config } from "../../config/schema.ts";
import { BeatClock, type Pulse } from "./music/beat-clock.ts";
import { createSpeakers, type Speakers } from "./speakers.ts";

/** Opening the sound card can block the page for a while, so it waits until the first frames are up. */
export const OPENING_TICKS = 20;
export const RETRY_TICKS = 120;
const LONGEST_RETRY_TICKS = 3600;
/** A clock that stands still for this long belongs to a device that has hung. It is more than a burst of late ticks. */
const STILL_TICKS = 30;

export interface Sound {
  configure(config: Config): void;
  /** Call it after every tick. It never throws and never waits. */
  play(events: readonly CabinetEvent[], musicState: MusicState): void;
  /** The beats of the music so far, this far from the last tick to the next. It runs on while nothing is heard. */
  beat(tickFraction: number): number;
}

/** Keeps an audio context open for as long as the page lives. What happens while there is none goes unheard. */
export function createSound(initial: Config, onFault: (code: string, detail: string) => void): Sound {
  let config = initial;
  let context: AudioContext | null = null;
  let speakers: Speakers | null = null;
  let ticksToRetry = OPENING_TICKS;
  let retryTicks = RETRY_TICKS;
  let resuming = false;
  let clock = -1;
  let stillTicks = 0;
  let lastFault = "";
  const beats = new BeatClock();

  function open(): void {
    context = new AudioContext({ latencyHint: "interactive" });
    speakers = createSpeakers(context);
    resuming = false;
  }

  function resume(): void {
    if (context === null || context.state === "running") return;
    resuming = true;
    const settle = (): void => {
      resuming = false;
    };
    context.resume().then(settle, settle);
  }

  function revive(): void {
    ticksToRetry = RETRY_TICKS;
    if (context === null || context.state === "closed") open();
    // Until the browser allows sound, a request stays pending. A stick's button allows it, but raises no event.
    else if (!resuming || navigator.userActivation?.isActive) resume();
  }

  function isAudible(): boolean {
    if (context?.state !== "running") return false;
    stillTicks = context.currentTime === clock ? stillTicks + 1 : 0;
    clock = context.currentTime;
    return stillTicks < STILL_TICKS;
  }

  function fail(error: unknown): void {
    context?.close().catch(() => {});
    context = null;
    ticksToRetry = retryTicks;
    retryTicks = Math.min(2 * retryTicks, LONGEST_RETRY_TICKS);
    if (String(error) === lastFault) return;
    lastFault = String(error);
    onFault("sound", lastFault);
  }

  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, resume, { capture: true, passive: true });

  return {
    configure(changed) {
      config = changed;
    },
    play(events, musicState) {
      let pulse: Pulse | null = null;
      try {
        if (isAudible()) {
          speakers!.play(events, musicState, config);
          pulse = speakers!.pulse();
        } else if (--ticksToRetry <= 0) revive();
      } catch (error) {
        fail(error);
      }
      beats.tick(pulse, musicState);
    },
    beat: (tickFraction) => beats.at(tickFraction),
  };
}
