import { DAY_MS } from "../../src/config/time-units.ts";
import { venueDay } from "../../src/protocol/venue-day.ts";

/** Where a moment falls in the venue's calendar, by this machine's time zone. */
export interface Moment {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** YYYY-MM-DD. The small hours belong to the day before. */
  readonly day: string;
  /** Of `day`, from 0 for Monday. */
  readonly weekday: number;
  readonly hour: number;
}

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** A date whose UTC fields read as the clock on the wall did, so that summer time cannot upset sums on it. */
function wallClock(at: number): Date {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000);
}

export function momentOf(at: number, dayStartsAt: number): Moment {
  const wall = wallClock(at);
  const venue = new Date(venueDay(new Date(at), dayStartsAt) * DAY_MS);
  return { at, day: venue.toISOString().slice(0, 10), weekday: (venue.getUTCDay() + 6) % 7, hour: wall.getUTCHours() };
}

/** YYYY-MM-DD HH:MM. */
export function localTime(at: number): string {
  return wallClock(at).toISOString().slice(0, 16).replace("T", " ");
}
