import { nextUint32 } from "../engine/random.ts";
import type { EventNight } from "../protocol/entries.ts";
import { newId } from "./outputs.ts";
import type { Cabinet } from "./state.ts";

const HOUR_MS = 3_600_000;

/** The event night that is on now. A clock that reads earlier than its start must not give away free games. */
export function eventNightNow({ eventNight, clock }: Cabinet): EventNight | null {
  return eventNight !== null && eventNight.startedAt <= clock.now && clock.now < eventNight.endsAt ? eventNight : null;
}

export function startEventNight(cabinet: Cabinet): void {
  const { hours, seed } = cabinet.config.eventNight;
  const { now } = cabinet.clock;
  cabinet.eventNight = {
    id: newId(cabinet),
    seed: seed || nextUint32(cabinet.random),
    startedAt: now,
    endsAt: now + hours * HOUR_MS,
  };
  cabinet.entries.push({ type: "event-night", night: cabinet.eventNight });
}

export function endEventNight(cabinet: Cabinet): void {
  cabinet.eventNight = null;
  cabinet.entries.push({ type: "event-night", night: null });
}
