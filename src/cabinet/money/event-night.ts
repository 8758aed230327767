import { HOUR_MS, MINUTE_MS } from "../../config/time-units.ts";
import { nextUint32 } from "../../engine/random.ts";
import type { EventNight } from "../../protocol/entries.ts";
import type { Context } from "../context.ts";
import { newId } from "../context.ts";

/** How long a clock that has gone back has to be put right, as one on a network is soon after it starts. */
const WRONG_CLOCK_MS = 10 * MINUTE_MS;

/** Free play for some hours, with its own score tables and one seed for the games that have no opponent. */
export class EventNights {
  readonly #context: Context;
  #night: EventNight | null;
  /** The first reading of a clock that is behind the night. */
  #behindSince: number | null = null;

  constructor(context: Context, night: EventNight | null) {
    this.#context = context;
    this.#night = night;
  }

  /** The night that is on now. It is off while the clock is behind where the night is known to have got. */
  get current(): EventNight | null {
    const night = this.#night;
    const { now } = this.#context.clock;
    return night !== null && !isBehind(night, now) && now < night.endsAt ? night : null;
  }

  start(): void {
    const { config, clock, random } = this.#context;
    const { hours, seed } = config.eventNight;
    const id = newId(this.#context);
    this.#set({ id, seed: seed || nextUint32(random), startedAt: clock.now, endsAt: clock.now + hours * HOUR_MS });
  }

  /** Takes up a night that the books already have. */
  adopt(night: EventNight | null): void {
    this.#night = night;
  }

  end(): void {
    this.#set(null);
  }

  /**
   * Call it whenever the clock has been read. With a dead battery a clock starts from the same time at each boot, and
   * would pass through the night again every day. So the books are told each minute how far the night has got.
   */
  followClock(): void {
    const night = this.#night;
    const { now } = this.#context.clock;
    if (night === null) return;
    this.#behindSince = isBehind(night, now) ? Math.min(this.#behindSince ?? now, now) : null;
    if (now >= night.endsAt || now - (this.#behindSince ?? now) >= WRONG_CLOCK_MS) this.end();
    else if (now >= reachedIn(night) + MINUTE_MS) this.#set({ ...night, seenAt: now });
  }

  #set(night: EventNight | null): void {
    this.#night = night;
    this.#behindSince = null;
    this.#context.entries.push({ type: "event-night", night });
  }
}

function reachedIn({ seenAt, startedAt }: EventNight): number {
  return seenAt ?? startedAt;
}

/** A clock is often set back by a few seconds, which must not put prices up for a moment. */
function isBehind(night: EventNight, now: number): boolean {
  return now < reachedIn(night) - MINUTE_MS;
}
