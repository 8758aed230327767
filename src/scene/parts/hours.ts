import type { Timetable } from "../../cabinet/hours/timetable.ts";
import { happyHourIn } from "../../cabinet/money/happy-hour.ts";
import type { Prices } from "../../cabinet/money/prices.ts";
import { closingTime } from "../../cabinet/shutting.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { offeredModes } from "../../config/house-rules.ts";
import type { Config } from "../../config/schema.ts";
import { MINUTES_A_DAY } from "../../config/time-units.ts";
import { dayOf, weekdayOf } from "../../config/week.ts";
import { listingOf } from "../../games/index.ts";
import { byNumber, byObject, capitals } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { priceLines } from "./money.ts";

// Happy hours and opening hours, in words.

const LAST_ORDERS_MINUTES = 15;

export interface HappyWords {
  readonly name: string;
  /** Empty if it never ends. */
  readonly until: string;
  /** The two in one line. */
  readonly line: string;
}

function timeWords(phrases: Phrases, minute: number): string {
  return hoursPhrases(phrases).time(minute % MINUTES_A_DAY);
}

export function dayAndTimeWords(phrases: Phrases, minute: number): string {
  const { dayAndTime, weekday } = hoursPhrases(phrases);
  return dayAndTime(weekday(weekdayOf(minute)), timeWords(phrases, minute));
}

const happyWordsIn = byObject((phrases: Phrases) =>
  byObject((timetable: Timetable) =>
    byNumber((closesAt): HappyWords | null => {
      const happy = happyHourIn(timetable, closesAt);
      if (happy === null) return null;
      const words = hoursPhrases(phrases);
      const name = happy.name || words.happyHour;
      const { endsAt } = happy;
      if (endsAt === null) return { name, until: "", line: name };
      const time = (endsAt - timetable.minute! < MINUTES_A_DAY ? timeWords : dayAndTimeWords)(phrases, endsAt);
      return { name, until: words.until(time), line: words.nameUntil(name, time) };
    }),
  ),
);

/** Null unless a happy hour is what sets the prices, and after closing time. */
export function happyWords({ phrases }: Painter, cabinet: Cabinet): HappyWords | null {
  const { hours, till, takesMoney } = cabinet;
  return !takesMoney || hours.dueSince !== null || till.eventNight.current !== null
    ? null
    : happyWordsIn(phrases)(hours.timetable)(closingTime(cabinet) ?? Infinity);
}

const cheaperModes = byObject((phrases: Phrases) =>
  byObject((config: Config) =>
    byObject(({ games }: Prices) =>
      offeredModes(config)
        .filter((mode) => games[mode]! < config.coins.prices[mode]!)
        .map((mode) =>
          hoursPhrases(phrases).modePrice(capitals(listingOf(mode, phrases).name), phrases.money.credits(games[mode]!)),
        ),
    ),
  ),
);

/** What the happy hour offers: another of its prices on each turn. */
export function happyOfferWords(p: Painter, { config, till }: Cabinet, turn: number): string {
  const { now } = till.prices;
  if (now.isFree) return p.phrases.money.freePlay;
  const modes = cheaperModes(p.phrases)(config)(now);
  const hasCheaperCredits = now.twoForOne || now.perCredit < config.coins.perCredit || modes.length === 0;
  const place = turn % (modes.length + (hasCheaperCredits ? 1 : 0));
  return hasCheaperCredits && place === 0
    ? priceLines(p, config, now)[0]!
    : modes[place - (hasCheaperCredits ? 1 : 0)]!;
}

/** A warning in the last minutes before the cabinet shuts, or else nothing. */
export function lastOrdersWords({ phrases }: Painter, cabinet: Cabinet): string {
  // Past closing time, it waits only for whoever is putting coins in.
  if (cabinet.hours.dueSince !== null && !cabinet.hours.isShut) return hoursPhrases(phrases).closingNow;
  const closesAt = closingTime(cabinet);
  if (closesAt === null || closesAt - cabinet.hours.timetable.minute! > LAST_ORDERS_MINUTES) return "";
  return hoursPhrases(phrases).closingAt(timeWords(phrases, closesAt));
}

/** For a cabinet that is shut. */
export function opensWords({ phrases }: Painter, { minute, changesAt }: Timetable): string {
  const { opensAt, opensTomorrow, opensOn, weekday } = hoursPhrases(phrases);
  const days = dayOf(changesAt!) - dayOf(minute!);
  const time = timeWords(phrases, changesAt!);
  return days === 0 ? opensAt(time) : days === 1 ? opensTomorrow(time) : opensOn(weekday(weekdayOf(changesAt!)), time);
}
