import type { Config } from "../../config/schema.ts";
import type { Clock } from "../signals.ts";
import type { Timetable } from "./timetable.ts";
import { timetableAt, wallMinute } from "./timetable.ts";

/** Where the cabinet stands in its week. */
export interface Hours {
  timetable: Timetable;
  /** The operator has opened up until this minute. */
  openUntil: number | null;
  /** The tick since which it has been due to shut, or null. */
  dueSince: number | null;
  /** No new game may be begun. Those that have been are finished. */
  isShut: boolean;
  /** It is shut and everybody has gone, so it is dim and silent. False while the service menu is open. */
  isAsleep: boolean;
}

export function createHours(config: Config, clock: Clock, openUntil: number | null): Hours {
  const timetable = timetableAt(config, wallMinute(clock));
  return { timetable, openUntil, dueSince: null, isShut: false, isAsleep: false };
}
