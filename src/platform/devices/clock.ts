import type { Clock } from "../../cabinet/signals.ts";

export function readClock(): Clock {
  const date = new Date();
  return { now: date.getTime(), hour: date.getHours(), utcOffset: -date.getTimezoneOffset() };
}
