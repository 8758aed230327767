const MINUTES_A_DAY = 24 * 60;

/** What is needed of a `Date`, which the pure folders may not make. */
interface LocalTime {
  getTime(): number;
  getTimezoneOffset(): number;
}

/** The venue's days since 1970. A day begins at the hour `dayStartsAt`, by the clock on the wall. */
export function venueDay(time: LocalTime, dayStartsAt: number): number {
  return Math.floor((time.getTime() / 60_000 - time.getTimezoneOffset() - dayStartsAt * 60) / MINUTES_A_DAY);
}
