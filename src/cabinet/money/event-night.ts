import { nextUint32 } from "../../engine/random.ts";
import type { EventNight } from "../../protocol/entries.ts";
import type { Context } from "../context.ts";
import { newId } from "../context.ts";

const HOUR_MS = 3_600_000;

/** Free play for some hours, with one seed for all and its own score tables. */
export class EventNights {
  readonly #context: Context;
  #night: EventNight | null;

  constructor(context: Context, night: EventNight | null) {
    this.#context = context;
    this.#night = night;
  }

  /** The night that is on now. A clock that reads earlier than its start must not give away free games. */
  get current(): EventNight | null {
    const night = this.#night;
    const { now } = this.#context.clock;
    return night !== null && night.startedAt <= now && now < night.endsAt ? night : null;
  }

  start(): void {
    const { config, clock, random } = this.#context;
    const { hours, seed } = config.eventNight;
    const id = newId(this.#context);
    this.#set({ id, seed: seed || nextUint32(random), startedAt: clock.now, endsAt: clock.now + hours * HOUR_MS });
  }

  end(): void {
    this.#set(null);
  }

  /** Call it whenever the clock has been read. */
  endIfOver(): void {
    if (this.#night !== null && this.#context.clock.now >= this.#night.endsAt) this.end();
  }

  #set(night: EventNight | null): void {
    this.#night = night;
    this.#context.entries.push({ type: "event-night", night });
  }
}
