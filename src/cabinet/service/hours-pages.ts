import { isSameValue } from "../../config/same-value.ts";
import type { Span, Special } from "../../config/sections/hours.ts";
import { MOST_SPANS, WEEKDAYS } from "../../config/sections/hours.ts";
import { spillsOver, weekdayOf, writeTime } from "../../config/week.ts";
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

/** Opening hours add up, so shorter ones for Sunday do nothing while the whole week's still have Sunday. */
function overlapItems(cabinet: Machine, menu: ServiceMenu, span: Span): Item[] {
  const words = hoursPhrases(cabinet.phrases).service;
  const { open } = cabinet.config.hours;
  return open.flatMap((other, index) => {
    const left = other.days.filter((day) => !span.days.includes(day));
    if (left.length === 0 || !spillsOver(other, span)) return [];
    const days = daysWords(
      cabinet,
      other.days.filter((day) => span.days.includes(day)),
    );
    const giveWay = (): void => {
      // An edit to the file may have put others in their place.
      if (!isSameValue(cabinet.config.hours.open, open)) return;
      changeSettings(cabinet, menu, { path: ["hours", "open", index, "days"], value: left });
      // This line has gone, and Delete would be under the cursor.
      const page = menu.pages.at(-1);
      if (page?.kind === "list") page.row = 0;
    };
    const choose = (): void => ask(cabinet, menu, words.giveWay(days, timesWords(cabinet, span)), giveWay);
    return { ...words.alsoOpen(days), value: timesWords(cabinet, other), warning: true, choose };
  });
}

function setsPrices({ freePlay, twoForOne, perCredit, prices }: Special): boolean {
  return freePlay || twoForOne || perCredit !== undefined || Object.keys(prices).length > 0;
}

function openSpan(cabinet: Machine, menu: ServiceMenu, list: List, index: number): void {
  const words = hoursPhrases(cabinet.phrases).service;
  const path = ["hours", list, index];
  const find = (): Span | undefined => cabinet.config.hours[list][index];
  const findSpecial = (): Special | undefined => cabinet.config.hours.specials[index];
  const items = (): Item[] => {
    const span = find();
    if (span === undefined) return [];
    const own = list === "open" ? overlapItems(cabinet, menu, span) : specialItems(cabinet, menu, path, findSpecial);
    const lines = [...spanItems(cabinet, menu, path, find), ...own, deleteItem(cabinet, menu, list, index)];
    const special = list === "open" ? undefined : findSpecial();
    if (special === undefined || (special.volume !== undefined && !setsPrices(special))) return lines;
    // Two for one comes on top of a lower price, which is easily missed.
    return lines.map((line) => ({ ...line, preview: { coins: cabinet.config.coins, special } }));
  };
  const title = list === "open" ? words.opening.label : specialName(cabinet, findSpecial()!);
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
      ...(overlapItems(cabinet, menu, span).length > 0
        ? { hint: words.overlaps, warning: true }
        : { hint: words.change }),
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

/** For the page of the usual prices, which are not always the ones charged. None if the hours set no price. */
export function specialPriceItems(cabinet: Machine, menu: ServiceMenu): Item[] {
  if (!cabinet.config.hours.specials.some(setsPrices)) return [];
  const words = hoursPhrases(cabinet.phrases).service;
  const isOn = cabinet.hours.timetable.specials.some(setsPrices);
  const row = { label: words.specials.label, hint: words.otherPrices };
  return [{ ...submenu(menu, row, specialsItems), value: isOn ? words.onNow : "", warning: isOn }];
}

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
