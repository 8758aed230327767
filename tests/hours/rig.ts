import { WEEKDAYS } from "../../src/config/sections/hours.ts";
import { readTime } from "../../src/config/week.ts";
import { NOON } from "../cabinet/rig.ts";

export const SECOND = 60;
const MINUTE_MS = 60_000;
/** A rig starts at noon on the Friday of this week. */
const MONDAY = NOON - (4 * 24 + 12) * 60 * MINUTE_MS;

/** A dollar a credit, in quarters. */
export const DOLLAR = { currency: "$", perCredit: 100, slots: [{ value: 25 }, { value: 100 }] };
export const TEATIME = { from: "17:00", until: "19:00" };
export const EVENINGS = { open: [{ from: "17:00", until: "01:00" }] };

/** The clock at a time such as "fri 17:30". */
export function clockAt(when: string) {
  const [day, time] = when.split(" ");
  const minutes = WEEKDAYS.indexOf(day) * 24 * 60 + readTime(time);
  return { now: MONDAY + minutes * MINUTE_MS, hour: Math.floor(minutes / 60) % 24, utcOffset: 0 };
}

export const at = (rig, when: string) => rig.signal({ type: "clock", clock: clockAt(when) });

/** The credits that each game so far has taken. */
export const charged = (rig): number[] =>
  rig.entriesOf("game-opened").map(({ charges }) => charges.reduce((sum, { credits }) => sum + credits, 0));
