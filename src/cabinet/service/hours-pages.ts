import { isSameValue } from "../../config/same-value.ts";
import type { Span } from "../../config/sections/hours.ts";
import { MOST_SPANS, WEEKDAYS } from "../../config/sections/hours.ts";
import { weekdayOf, writeTime } from "../../config/week.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { RowWords } from "../../ui/phrases/phrase.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { isOpenLate, MOST_LATE_MINUTES, stayOpen } from "../shutting.ts";
import { ask, changeSettings, confirmed, listPage, showMessage, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { daysWords, spanItems, timesWords } from "./span-items.ts";
import { specialItems, specialName } from "./special-items.ts";

type List = "open" | "specials";

const LATE_STEP_MINUTES = 30;
const NEW_OPENING = { days: WEEKDAYS, from: "11:00", until: "01:00" };
const NEW_HAPPY_HOUR = { days: WEEKDAYS.slice(0, 5), from: "17:00", until: "19:00", twoForOne: true };
const NEW_QUIET_HOURS = { days: WEEKDAYS, from: "22:00", until: "06:00", volume: 50 };

function clockWords({ phrases }: Machine, minute: number): string {
  return hoursPhrases(phrases).dayAndTime(phrases.service.chart.weekdays[weekdayOf(minute)]!, writeTime(minute));
}

function nowItem(cabinet: Machine): Item {
  const { now, clockWrong } = hoursPhrases(cabinet.phrases).service;
  const { minute, isOpen, changesAt } = cabinet.hours.timetable;
  if (minute === null) return { ...clockWrong, warning: true };
  const hint = changesAt === null ? now.always : (isOpen ? now.open : now.shut)(clockWords(cabinet, changesAt));
  return { label: now.label, hint, value: clockWords(cabinet, minute) };
}

/** None unless the cabinet is shut, or will be tonight. */
function lateItems(cabinet: Machine): Item[] {
  const { timetable, openUntil } = cabinet.hours;
  const { minute, isOpen, changesAt } = timetable;
  if (minute === null || changesAt === null) return [];
  const from = isOpen ? changesAt : minute;
  const first = (Math.ceil(from / LATE_STEP_MINUTES) + 1) * LATE_STEP_MINUTES;
  const until = isOpenLate(cabinet) ? openUntil : null;
  if (until === null && first > minute + MOST_LATE_MINUTES) return [];
  const words = hoursPhrases(cabinet.phrases);
  const adjust = (step: number): void => {
    const next = until === null ? (step > 0 ? first : from) : until + Math.sign(step) * LATE_STEP_MINUTES;
    const wanted = next > from ? next : null;
    if (wanted === until || next > minute + MOST_LATE_MINUTES) return;
    stayOpen(cabinet, wanted);
    chime(cabinet, "move");
  };
  const value = until === null ? cabinet.phrases.service.off : words.until(writeTime(until));
  return [{ ...words.service.late, value, adjust }];
}

/** For the top of the main page: a clock that keeps the hours from working, or the way to open a cabinet that is shut. */
export function urgentHoursItems(cabinet: Machine): Item[] {
  const { minute, isOpen } = cabinet.hours.timetable;
  const { open, specials } = cabinet.config.hours;
  if (minute === null) return open.length + specials.length > 0 ? [nowItem(cabinet)] : [];
  return isOpen ? [] : lateItems(cabinet);
}

function deleteItem(cabinet: Machine, menu: ServiceMenu, list: List, index: number): Item {
  const words = hoursPhrases(cabinet.phrases).service;
  const spans = cabinet.config.hours[list];
  const row = list === "open" && spans.length === 1 ? words.deleteLastOpening : words.delete;
  const remove = (): void => {
    menu.pages.pop();
    // An edit to the file may have put another in its place.
    const isSame = isSameValue(cabinet.config.hours[list][index], spans[index]);
    if (isSame && changeSettings(cabinet, menu, { path: ["hours", list, index] }))
      showMessage(cabinet, menu, words.deleted);
  };
  return { ...row, choose: () => ask(cabinet, menu, row, remove) };
}

function openSpan(cabinet: Machine, menu: ServiceMenu, list: List, index: number): void {
  const words = hoursPhrases(cabinet.phrases).service;
  const path = ["hours", list, index];
  const find = (): Span | undefined => cabinet.config.hours[list][index];
  const items = (): Item[] =>
    find() === undefined
      ? []
      : [
          ...spanItems(cabinet, menu, path, find),
          ...(list === "open" ? [] : specialItems(cabinet, menu, path, () => cabinet.config.hours.specials[index])),
          deleteItem(cabinet, menu, list, index),
        ];
  const title = list === "open" ? words.opening.label : specialName(cabinet, cabinet.config.hours.specials[index]!);
  menu.pages.push(listPage(title, items));
}

/** It asks first, or pressing A once too often would halve the takings. */
function addItems(cabinet: Machine, menu: ServiceMenu, list: List, row: RowWords, value: object): Item[] {
  const add = (): void => {
    const { length } = cabinet.config.hours[list];
    if (changeSettings(cabinet, menu, { path: ["hours", list, length], value })) openSpan(cabinet, menu, list, length);
  };
  return cabinet.config.hours[list].length < MOST_SPANS ? [confirmed(cabinet, menu, row, add)] : [];
}

const openingItems: Items = (cabinet, menu) => {
  const words = hoursPhrases(cabinet.phrases).service;
  return [
    ...cabinet.config.hours.open.map((span, index) => ({
      label: daysWords(cabinet, span.days),
      hint: words.change,
      value: timesWords(cabinet, span),
      choose: () => openSpan(cabinet, menu, "open", index),
    })),
    ...addItems(cabinet, menu, "open", words.addOpening, NEW_OPENING),
  ];
};

const specialsItems: Items = (cabinet, menu) => {
  const words = hoursPhrases(cabinet.phrases).service;
  return [
    ...cabinet.config.hours.specials.map((special, index) => ({
      label: specialName(cabinet, special),
      hint: words.summary(daysWords(cabinet, special.days)),
      value: timesWords(cabinet, special),
      choose: () => openSpan(cabinet, menu, "specials", index),
    })),
    ...addItems(cabinet, menu, "specials", words.addHappy, NEW_HAPPY_HOUR),
    ...addItems(cabinet, menu, "specials", words.addQuiet, NEW_QUIET_HOURS),
  ];
};

const hoursItems: Items = (cabinet, menu) => {
  const words = hoursPhrases(cabinet.phrases).service;
  const { open, specials } = cabinet.config.hours;
  return [
    nowItem(cabinet),
    { ...submenu(menu, words.specials, specialsItems), value: specials.length > 0 ? String(specials.length) : "" },
    { ...submenu(menu, words.opening, openingItems), value: open.length > 0 ? "" : words.always },
    ...lateItems(cabinet),
  ];
};

export function hoursItem(cabinet: Machine, menu: ServiceMenu): Item {
  return submenu(menu, hoursPhrases(cabinet.phrases).service.open, hoursItems);
}
