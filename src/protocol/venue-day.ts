import { MINUTE_MS, MINUTES_A_DAY } from "../config/time-units.ts";

/** What is needed of a `Date`, which the pure folders may not make. */
interface LocalTime {
  getTime(): number;
  getTimezoneOffset(): number;
}

/** The venue's days since 1970. A day begins at the hour `dayStartsAt`, by the clock on the wall. */
export function venueDay(time: LocalTime, dayStartsAt: number): number {
  return Math.floor((time.getTime() / MINUTE_MS - time.getTimezoneOffset() - dayStartsAt * 60) / MINUTES_A_DAY);
}
