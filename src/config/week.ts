import type { Span } from "./sections/hours.ts";
import { WEEKDAYS } from "./sections/hours.ts";
import { MINUTES_A_DAY } from "./time-units.ts";

// Spans of the week. A `minute` counts from the start of 1970 by the clock on the wall, so daylight saving is in it already.

export const MINUTES_A_WEEK = 7 * MINUTES_A_DAY;
/** The first day of 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;

/** "17:30" as minutes after midnight. */
export function readTime(time: string): number {
  return Number(time.slice(0, -3)) * 60 + Number(time.slice(-2));
}

export function writeTime(minute: number): string {
  const ofDay = minute % MINUTES_A_DAY;
  return `${String(Math.floor(ofDay / 60)).padStart(2, "0")}:${String(ofDay % 60).padStart(2, "0")}`;
}

export function dayOf(minute: number): number {
  return Math.floor(minute / MINUTES_A_DAY);
}

/** A place in `WEEKDAYS`. */
export function weekdayOf(minute: number): number {
  return (dayOf(minute) + FIRST_WEEKDAY) % 7;
}

/** Its first minute and the minute after its last, from the midnight of a day on which it begins. */
function minutesOf({ from, until }: Span): [number, number] {
  const first = readTime(from);
  return [first, first + ((readTime(until) - first + MINUTES_A_DAY) % MINUTES_A_DAY || MINUTES_A_DAY)];
}

/** Whether, on a day that they share, one span overlaps another and runs on before or after it. */
export function spillsOver(one: Span, other: Span): boolean {
  const [[from, until], [otherFrom, otherUntil]] = [minutesOf(one), minutesOf(other)];
  const overlaps = from < otherUntil && otherFrom < until && one.days.some((day) => other.days.includes(day));
  return overlaps && (from < otherFrom || until > otherUntil);
}

/** Each time that one of the spans comes round, as [first minute, minute after its last], from yesterday to a week on. */
function occasions(spans: readonly Span[], minute: number): [number, number][] {
  return spans.flatMap((span) => {
    const [from, until] = minutesOf(span);
    return Array.from({ length: 9 }, (_, day) => (dayOf(minute) + day - 1) * MINUTES_A_DAY)
      .filter((midnight) => span.days.includes(WEEKDAYS[weekdayOf(midnight)]!))
      .map((midnight): [number, number] => [midnight + from, midnight + until]);
  });
}

/** The first minute from this one that none of the spans covers, or null if they cover the whole week. */
export function endOf(spans: readonly Span[], minute: number): number | null {
  let end = minute;
  for (const [from, until] of occasions(spans, minute).sort(([one], [other]) => one - other))
    if (from <= end) end = Math.max(end, until);
  return end - minute >= MINUTES_A_WEEK ? null : end;
}

export function covers(spans: readonly Span[], minute: number): boolean {
  return endOf(spans, minute) !== minute;
}

/** The first minute after this one at which one of the spans begins, or null if there are none. */
export function nextStart(spans: readonly Span[], minute: number): number | null {
  const starts = occasions(spans, minute).flatMap(([from]) => (from > minute ? from : []));
  return starts.length === 0 ? null : Math.min(...starts);
}
