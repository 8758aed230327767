import type { Context } from "./context.ts";
import { MINUTE_MS } from "./hours/timetable.ts";
import { MOST_HOLD_TICKS } from "./money/price-board.ts";
import { isNobodyThere } from "./party/party.ts";
import type { Cabinet } from "./state.ts";

// Whether the cabinet is shut.

export const MOST_LATE_HOURS = 12;

/** A clock that has gone back must not make a late night last for days. */
export function isOpenLate({ hours: { openUntil }, clock: { now } }: Context): boolean {
  return openUntil !== null && now < openUntil && openUntil - now <= (MOST_LATE_HOURS * 60 + 1) * MINUTE_MS;
}

/** Whether something that the operator has begun keeps the cabinet open, whatever its hours. */
export function isKeptOpen(cabinet: Pick<Cabinet, keyof Context | "till">): boolean {
  return isOpenLate(cabinet) || cabinet.till.eventNight.current !== null;
}

/** Call it on every tick, before the stations are stepped. */
export function updateShutting(cabinet: Cabinet): void {
  const { hours, tick } = cabinet;
  if (hours.timetable.isOpen || isKeptOpen(cabinet)) {
    hours.dueSince = null;
    hours.isShut = false;
  } else {
    hours.dueSince ??= tick;
    // Whoever is putting coins in at closing time gets their game.
    hours.isShut ||= !cabinet.till.prices.isTakingCoins || tick - hours.dueSince >= MOST_HOLD_TICKS;
  }
  hours.isAsleep = hours.isShut && cabinet.service === null && isNobodyThere(cabinet.party);
}
