import type { MusicState } from "../../../cabinet/events.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { arrangementOf, DANGER_PACE } from "./arrangements/index.ts";

/** Where the music that is being heard has got to. */
export interface Pulse {
  beat: number;
  beatsAMinute: number;
}

const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;
/** What moves with the beat must not pulse more than three times a second, even while it catches up. */
const MOST_A_TICK = 3 / TICKS_PER_SECOND;
/** The share of its distance from the music that it makes up in a tick. */
const PULL = 0.08;
const MOST_TO_CATCH_UP = 0.2;

/**
 * Counts beats for the picture. It is drawn into step with the music while that is heard, and keeps the stage's tempo
 * while it is not. It never jumps or goes back.
 */
export class BeatClock {
  #beat = 0;
  #perTick = 0;

  tick(heard: Pulse | null, { stage, danger }: MusicState): void {
    this.#beat += this.#perTick;
    const tempo = heard?.beatsAMinute ?? arrangementOf(stage).beatsAMinute * (danger ? DANGER_PACE : 1);
    const steady = tempo / TICKS_A_MINUTE;
    const apart = heard === null ? 0 : heard.beat - this.#beat;
    // There is little room to hurry, so when it is far behind it waits for the next beat.
    const behind = apart - Math.ceil(apart - MOST_TO_CATCH_UP);
    this.#perTick = Math.min(Math.max(steady + behind * PULL, steady / 2), MOST_A_TICK);
  }

  at(tickFraction: number): number {
    return this.#beat + this.#perTick * tickFraction;
  }
}
