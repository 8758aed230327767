import type { Context } from "./context.ts";
import type { Machine } from "./machine.ts";
import { MOST_HOLD_TICKS } from "./money/price-board.ts";
import { isNobodyThere } from "./party/party.ts";
import type { Cabinet } from "./state.ts";
import { isAttended } from "./tournament/tournament.ts";

// Whether the cabinet is shut.

export const MOST_LATE_MINUTES = 12 * 60;

/** A clock that has gone back must not make a late night last for days. */
export function isOpenLate({ hours: { openUntil, timetable } }: Context): boolean {
  const { minute } = timetable;
  return openUntil !== null && minute !== null && minute < openUntil && openUntil - minute <= MOST_LATE_MINUTES;
}

/** Keeps the cabinet open until this minute, through a power cut too. Null goes back to its hours. */
export function stayOpen({ hours, entries }: Context, until: number | null): void {
  hours.openUntil = until;
  entries.push({ type: "stay-open", until });
}

/** Whether something is going on that keeps the cabinet open, whatever its hours. */
function isKeptOpen(cabinet: Machine): boolean {
  return cabinet.till.eventNight.current !== null || isAttended(cabinet.tournaments);
}

/** The minute at which a cabinet that is open will shut, if that is known. */
export function closingTime(cabinet: Machine): number | null {
  const { openUntil, timetable } = cabinet.hours;
  const { isOpen, changesAt } = timetable;
  if (changesAt === null || isKeptOpen(cabinet)) return null;
  if (!isOpenLate(cabinet)) return isOpen ? changesAt : null;
  if (isOpen) return Math.max(changesAt, openUntil!);
  return openUntil! < changesAt ? openUntil : null;
}

/** Call it on every tick, before the stations are stepped. */
export function updateShutting(cabinet: Cabinet): void {
  const { hours, tick } = cabinet;
  if (hours.timetable.isOpen || isOpenLate(cabinet) || isKeptOpen(cabinet)) {
    hours.dueSince = null;
    hours.isShut = false;
  } else {
    hours.dueSince ??= tick;
    // Whoever is putting coins in at closing time gets their game.
    hours.isShut ||= !cabinet.till.prices.isTakingCoins || tick - hours.dueSince >= MOST_HOLD_TICKS;
  }
  hours.isAsleep = hours.isShut && cabinet.service === null && isNobodyThere(cabinet.party);
}
