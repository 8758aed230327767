import { lengthOf, playBack, recordAll, type Segment } from "../games/common/recording.ts";
import { createMatch } from "../games/index.ts";
import type { Match, Playback } from "../games/kind.ts";

/** A match that is played from a recording, which may still be growing. */
export class RecordedMatch {
  readonly match: Match;
  /** Ticks in the recording, and how many of them have been played. */
  length = 0;
  played = 0;
  readonly #inputs: Segment[][];
  readonly #recordings: (() => number)[];
  readonly #buttons: number[];

  constructor({ setup, inputs }: Playback) {
    this.match = createMatch(setup);
    this.#inputs = setup.seats.map(() => []);
    this.#recordings = this.#inputs.map(playBack);
    this.#buttons = setup.seats.map(() => 0);
    this.add(inputs);
  }

  get left(): number {
    return this.length - this.played;
  }

  add(seats: Playback["inputs"]): void {
    for (const [seat, own] of this.#inputs.entries()) recordAll(own, seats[seat] ?? []);
    this.length += lengthOf(seats[0] ?? []);
  }

  /** Takes a whole recording, if it only goes on from this one. */
  extendTo(whole: Playback["inputs"]): boolean {
    const more = this.#inputs.map((own, seat) => after(own, whole[seat] ?? []));
    if (!more.every((rest) => rest !== null)) return false;
    this.add(more);
    return true;
  }

  /** Plays so many ticks, or as many as are left. */
  play(ticks: number, onTick?: () => void): void {
    for (let left = Math.min(ticks, this.left); left > 0; left--) {
      for (let seat = 0; seat < this.#buttons.length; seat++) this.#buttons[seat] = this.#recordings[seat]!();
      this.match.step(this.#buttons);
      this.played++;
      onTick?.();
    }
  }
}

/** What `whole` has after `start`, or null if it does not begin so. Both have their equal neighbours joined. */
function after(start: readonly Segment[], whole: readonly Segment[]): Segment[] | null {
  const last = start.length - 1;
  const isStart = start.every(([ticks, buttons], index) => {
    const [theirs = 0, held] = whole[index] ?? [];
    return held === buttons && (index === last ? theirs >= ticks : theirs === ticks);
  });
  if (!isStart) return null;
  if (last < 0) return [...whole];
  return [[whole[last]![0] - start[last]![0], start[last]![1]], ...whole.slice(last + 1)];
}
