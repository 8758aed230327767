import type { Config } from "../../config/schema.ts";
import type { Special } from "../../config/sections/hours.ts";
import { MINUTE_MS } from "../../config/time-units.ts";
import { covers, endOf, nextStart } from "../../config/week.ts";
import type { Clock } from "../signals.ts";

// What the config's hours make of the time now.

/** The start of 2026. A clock that is earlier has lost its battery, and would shut the cabinet at random. */
const EARLIEST_MS = 1_767_225_600_000;
/** A network puts a clock back by seconds, and the autumn by an hour. Neither may bring back what has just ended. */
const MOST_CORRECTION_MINUTES = 1;
const MOST_AUTUMN_MINUTES = 60;

/** It is replaced whole when the minute or the config changes, so words made from it can be kept by its identity. */
export interface Timetable {
  readonly config: Config;
  /** By the clock on the wall, as in `week.ts`. Null while the clock is plainly wrong, when the hours are ignored. */
  readonly minute: number | null;
  /** While the clock is behind `minute`, how far behind it may be and still be waited for. */
  readonly mostBehind: number;
  readonly isOpen: boolean;
  /** The minute at which `isOpen` next changes, if it ever does. */
  readonly changesAt: number | null;
  /** Those that are on. */
  readonly specials: readonly Special[];
  /** As a share of the usual. */
  readonly volume: number;
}

/** What the clock on the wall says, or null if it is plainly wrong. */
export function wallMinute({ now, utcOffset = 0 }: Clock): number | null {
  return now < EARLIEST_MS ? null : Math.floor(now / MINUTE_MS) + utcOffset;
}

export function timetableAt(config: Config, minute: number | null, mostBehind = MOST_CORRECTION_MINUTES): Timetable {
  const always = { config, minute, mostBehind, isOpen: true, changesAt: null, specials: [], volume: 1 };
  if (minute === null) return always;
  const { open } = config.hours;
  const isOpen = open.length === 0 || covers(open, minute);
  const specials = config.hours.specials.filter((special) => covers([special], minute));
  const volumes = specials.flatMap(({ volume }) => volume ?? []);
  return {
    ...always,
    isOpen,
    changesAt: isOpen && open.length > 0 ? endOf(open, minute) : nextStart(open, minute),
    specials,
    volume: volumes.length === 0 ? 1 : Math.min(...volumes) / 100,
  };
}

/** The timetable after a new reading of the clock. `isByHand` takes the clock at its word, as when the operator sets it. */
export function followClock(timetable: Timetable, before: Clock, clock: Clock, isByHand: boolean): Timetable {
  const minute = wallMinute(clock);
  if (minute === timetable.minute) return timetable;
  const behind = (timetable.minute ?? -Infinity) - (minute ?? -Infinity);
  const isAutumn = (clock.utcOffset ?? 0) < (before.utcOffset ?? 0);
  const mostBehind = isAutumn ? MOST_AUTUMN_MINUTES : timetable.mostBehind;
  if (isByHand || !(behind > 0 && behind <= mostBehind)) return timetableAt(timetable.config, minute);
  return mostBehind === timetable.mostBehind ? timetable : { ...timetable, mostBehind };
}
