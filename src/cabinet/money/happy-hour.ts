import type { Config } from "../../config/schema.ts";
import type { Special } from "../../config/sections/hours.ts";
import { covers, endOf, MINUTES_A_WEEK, nextStart } from "../../config/week.ts";
import type { Timetable } from "../hours/timetable.ts";
import type { Prices } from "./prices.ts";
import { bestOf, pricesUnder } from "./prices.ts";

/** Prices that are better than usual, which attract mode sells. */
export interface HappyHour {
  /** Empty if the operator has given it none. */
  readonly name: string;
  /** The minute at which any of them goes up, or at which the cabinet shuts on them for good. Null if never. */
  readonly endsAt: number | null;
}

function hasLowerPrice(one: Prices, other: Prices): boolean {
  return !other.isFree && bestOf(one, other) !== other;
}

/** Whether a special lowers any price. */
export function isOffer(config: Config, special: Special): boolean {
  return hasLowerPrice(pricesUnder(config, [special]), pricesUnder(config, []));
}

/** As one line, whatever the file has in it. */
export function nameOf({ name }: Special): string {
  return name.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function nextRise(config: Config, prices: Prices, from: number): number | null {
  const { specials } = config.hours;
  const changeOf = (special: Special, after: number): number =>
    (covers([special], after) ? endOf([special], after) : nextStart([special], after)) ?? Infinity;
  for (let minute = from; minute < from + MINUTES_A_WEEK; ) {
    minute = Math.min(...specials.map((special) => changeOf(special, minute)));
    if (minute === Infinity) break;
    const on = specials.filter((special) => covers([special], minute));
    if (hasLowerPrice(prices, pricesUnder(config, on))) return minute;
  }
  return null;
}

/** `closesAt` is when the cabinet next shuts, or Infinity. */
export function happyHourIn({ config, minute, specials }: Timetable, closesAt: number): HappyHour | null {
  const offers = specials.filter((special) => isOffer(config, special));
  if (minute === null || offers.length === 0) return null;
  const name = nameOf(offers.find(({ freePlay }) => freePlay) ?? offers[0]!);
  const rise = nextRise(config, pricesUnder(config, specials), minute);
  const risesWhileShut = rise !== null && closesAt < rise && rise <= (nextStart(config.hours.open, closesAt) ?? 0);
  return { name, endsAt: risesWhileShut ? closesAt : rise };
}
