import type { Path } from "../../config/json-schema.ts";
import type { Span } from "../../config/sections/hours.ts";
import { WEEKDAYS } from "../../config/sections/hours.ts";
import { MINUTES_A_DAY } from "../../config/time-units.ts";
import { readTime, writeTime } from "../../config/week.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { RowWords } from "../../ui/phrases/phrase.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import { changeSettings, showMessage, submenu, toggle } from "./items.ts";
import type { Item, ServiceMenu } from "./menu.ts";

// The lines for a span of the week: its days, and when it begins and ends.

type Days = Span["days"];

const STEP_MINUTES = 15;
/** What a push goes through. */
const USUAL_DAYS: readonly Days[] = [
  [...WEEKDAYS],
  WEEKDAYS.slice(0, 5),
  WEEKDAYS.slice(0, 4),
  ["mon", "tue", "wed", "thu", "sun"],
  ["fri", "sat"],
  ["sat", "sun"],
  ...WEEKDAYS.map((day) => [day]),
];

const inOrder = (days: Days): Days => WEEKDAYS.filter((day) => days.includes(day));

/** MON-THU, SAT */
export function daysWords({ phrases }: Machine, days: Days): string {
  const { everyDay, range, list } = hoursPhrases(phrases).service;
  const name = (place: number): string => phrases.service.chart.weekdays[place]!;
  const has = (place: number): boolean => days.includes(WEEKDAYS[place]!);
  const places = [...WEEKDAYS.keys()].filter(has);
  if (places.length === WEEKDAYS.length) return everyDay;
  const lasts = places.filter((place) => !has(place + 1));
  return places
    .filter((place) => !has(place - 1))
    .map((first, run) => (first === lasts[run] ? name(first) : range(name(first), name(lasts[run]!))))
    .reduce((one, other) => list(one, other));
}

export function timesWords({ phrases }: Machine, { from, until }: Span): string {
  return hoursPhrases(phrases).service.range(from, until);
}

/** Sets one key of a span, with the click that any setting gives. */
export function setInSpan(cabinet: Machine, menu: ServiceMenu, path: Path, value: unknown): void {
  if (changeSettings(cabinet, menu, { path, value })) chime(cabinet, "move");
}

function dayToggles(cabinet: Machine, menu: ServiceMenu, path: Path, days: Days): Item[] {
  const { weekday, service: words } = hoursPhrases(cabinet.phrases);
  return WEEKDAYS.map((day, place) =>
    toggle(cabinet, { label: weekday(place), hint: words.days.hint }, days.includes(day), (on) => {
      const value = inOrder(on ? [...days, day] : days.filter((other) => other !== day));
      if (value.length === 0) showMessage(cabinet, menu, words.lastDay, false);
      else setInSpan(cabinet, menu, path, value);
    }),
  );
}

/** `find` gives the span as it now is, since an edit to the file may change it under the menu. */
export function spanItems(cabinet: Machine, menu: ServiceMenu, path: Path, find: () => Span | undefined): Item[] {
  const words = hoursPhrases(cabinet.phrases).service;
  const span = find()!;
  const daysPath = [...path, "days"];
  const timeItem = (key: "from" | "until", row: RowWords): Item => ({
    ...row,
    value: span[key],
    repeats: true,
    adjust(step): void {
      const steps = readTime(span[key]) / STEP_MINUTES;
      const next = cycle(STEP_MINUTES * (step > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1), 0, MINUTES_A_DAY);
      setInSpan(cabinet, menu, [...path, key], key === "until" && next === 0 ? "24:00" : writeTime(next));
    },
  });
  const usual = USUAL_DAYS.findIndex((days) => String(days) === String(inOrder(span.days)));
  return [
    {
      ...submenu(menu, words.days, () => (find() ? dayToggles(cabinet, menu, daysPath, find()!.days) : [])),
      value: daysWords(cabinet, span.days),
      adjust: (step) =>
        setInSpan(cabinet, menu, daysPath, USUAL_DAYS[cycle(usual, Math.sign(step), USUAL_DAYS.length)]),
    },
    timeItem("from", words.from),
    timeItem("until", readTime(span.until) <= readTime(span.from) ? words.untilNextDay(span.until) : words.until),
  ];
}
