import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf, listingOf, MODE_IDS, tableNameOf } from "../../games/index.ts";
import type { Report, ScoreRow, ScoreTable, Takings, Totals } from "../../protocol/books.ts";
import { shownInitials } from "../../ui/format.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { Machine } from "../machine.ts";
import { currentTables, deleteScores, tableId } from "../scores.ts";
import { pastNightsItem } from "./history-pages.ts";
import { askHost, confirmed, showMessage, submenu } from "./items.ts";
import type { ChartPage, Item, Items, ServiceMenu, Value } from "./menu.ts";
import { faultRow } from "./plain-words.ts";

export const DAYS_A_SCREEN = 10;

const count = (figure: number): Value => ({ figure, format: "number" });

/** The lines that need the host's report, or one that says why it has not come. */
function withReport(cabinet: Machine, menu: ServiceMenu, items: (report: Report) => Item[]): Item[] {
  if (menu.report !== null) return items(menu.report);
  const words = cabinet.phrases.service.books;
  return [cabinet.takesMoney ? words.waiting : words.noDatabase];
}

/** Whether there may be coins that the books do not have. */
export function areBooksBehind({ health }: Machine): boolean {
  return health.linkDownSince !== null || health.alerts.some(({ code }) => code === "storage");
}

/** Cash is counted against these lines, so none shows a figure that may be old. Each stays where it is. */
function withCurrentReport(cabinet: Machine, menu: ServiceMenu, items: (report: Report) => Item[]): Item[] {
  const { label: value, hint } = cabinet.phrases.service.books.notKnown;
  const hide = (item: Item): Item => (item.value === undefined ? item : { ...item, value, hint, warning: true });
  return withReport(cabinet, menu, (report) => (menu.isReportOld ? items(report).map(hide) : items(report)));
}

export function barsOf(
  { format, service: { chart: words } }: Phrases,
  report: Report,
  { span, by, figure, back }: ChartPage,
): { label: string; value: number }[] {
  const totals = report[span];
  if (by === "byDay") {
    const end = totals.byDay.length - back * DAYS_A_SCREEN;
    return totals.byDay
      .slice(Math.max(0, end - DAYS_A_SCREEN), end)
      .map((day) => ({ label: format.date(day.day), value: day[figure] }));
  }
  const name = (index: number): string => (by === "byWeekday" ? words.weekdays[index]! : words.hour(index));
  return totals[by].map((takings, index) => ({ label: name(index), value: takings[figure] }));
}

function takingsItems(cabinet: Machine, { cash, coins, plays }: Takings): Item[] {
  const words = cabinet.phrases.service.books;
  return [
    { ...words.cash, value: { money: cash } },
    { ...words.pulses, value: count(coins) },
    { ...words.plays, value: count(plays) },
  ];
}

function totalsItems(cabinet: Machine, menu: ServiceMenu, span: ChartPage["span"], totals: Totals): Item[] {
  const { books: words, chart } = cabinet.phrases.service;
  const charts = (["byDay", "byWeekday", "byHour"] as const).map(
    (by): Item => ({
      ...chart.rows[by],
      choose: () =>
        menu.pages.push({ kind: "chart", title: chart.titles[span][by], span, by, figure: "cash", back: 0 }),
    }),
  );
  const credits = ["bought", "bonus", "service", "spent", "refunded", "cleared", "freePlays"] as const;
  return [
    ...takingsItems(cabinet, totals),
    ...charts,
    ...credits.map((key) => ({ ...words[key], value: count(totals[key]) })),
    ...totals.bySlot.map(({ slot, cash, coins }) => ({ ...words.slot(slot + 1, coins), value: { money: cash } })),
    ...totals.byMode.flatMap(({ mode, plays, meanSeconds, minutesPerCredit }): Item[] => {
      const known = MODE_IDS.find((id) => id === mode);
      const name = (known ? listingOf(known, cabinet.phrases).name : mode).toUpperCase();
      return [
        { ...words.modePlays(name), value: count(plays) },
        { ...words.modeTime(name), value: { figure: Math.round(meanSeconds * TICKS_PER_SECOND), format: "time" } },
        {
          ...words.modeMinutes(name),
          value: minutesPerCredit === null ? words.nonePaid : cabinet.phrases.format.decimal(minutesPerCredit, 1),
        },
      ];
    }),
  ];
}

function collectItem(cabinet: Machine, menu: ServiceMenu, report: Report): Item {
  const words = cabinet.phrases.service.books;
  const collect = (): void => {
    cabinet.entries.push({ type: "collection" });
    if (areBooksBehind(cabinet)) showMessage(cabinet, menu, words.collectionWaits, false);
    else showMessage(cabinet, menu, words.collected);
  };
  return confirmed(cabinet, menu, words.collect, collect, () =>
    menu.isReportOld ? words.notKnown.label : { money: (menu.report ?? report).period.cash },
  );
}

export const booksItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.books;
  const page = (row: RowWords, items: (report: Report) => Item[]): Item =>
    submenu(menu, row, () => withCurrentReport(cabinet, menu, items));
  return withCurrentReport(cabinet, menu, (report) => [
    { ...page(words.today, ({ today }) => takingsItems(cabinet, today)), value: { money: report.today.cash } },
    ...(["period", "lifetime"] as const).map((span) => ({
      ...page(words[span], (latest) => totalsItems(cabinet, menu, span, latest[span])),
      value: { money: report[span].cash },
    })),
    { ...words.inHand, value: count(report.credits) },
    collectItem(cabinet, menu, report),
    page(words.collections, ({ collections }) =>
      collections.map(({ at, cash, coins, plays }) => ({
        ...words.collection(cabinet.phrases.format.date(at), coins, plays),
        value: { money: cash },
      })),
    ),
    { ...words.export, choose: () => askHost(cabinet, menu, { type: "export" }, words.exporting) },
  ]);
};

export const faultItems: Items = (cabinet, menu) =>
  withReport(cabinet, menu, ({ faults }) =>
    faults.map(({ at, code, detail }) => ({
      ...faultRow(cabinet, code, detail),
      value: cabinet.phrases.format.date(at),
    })),
  );

function scoreItems(cabinet: Machine, menu: ServiceMenu, { key, mode, allTime, month, today }: ScoreTable): Item[] {
  const words = cabinet.phrases.service.scores;
  const rows = [...new Map([allTime, month, today].flat().map((row) => [row.id, row])).values()];
  return rows.map(({ id, initials, value }: ScoreRow) => {
    const name = shownInitials(initials).trim();
    const remove = (): void => {
      deleteScores(cabinet.scores, id);
      showMessage(cabinet, menu, words.deleted(name));
    };
    const score = (): Value => ({ figure: value, format: kindOf(mode).scoreFormat(mode, key) });
    return confirmed(cabinet, menu, words.delete(name), remove, score);
  });
}

const tableItems: Items = (cabinet, menu) =>
  [...cabinet.scores.tables.values()]
    .filter(({ allTime }) => allTime.length > 0)
    .map((table) => {
      const words = cabinet.phrases.service.scores;
      const row = words.table(tableNameOf(table.mode, table.key, cabinet.phrases).toUpperCase());
      const items = (): Item[] =>
        scoreItems(cabinet, menu, cabinet.scores.tables.get(tableId(table.key, table.event)) ?? table);
      const inUse = currentTables(cabinet.scores).some(({ key }) => key === table.key);
      const rules = !inUse ? words.old : table.key.includes(":") ? words.ownRules : "";
      const value = table.event !== null ? words.eventNight : rules;
      return { ...submenu(menu, row, items), value };
    });

export const highScoreItems: Items = (cabinet, menu) => [...tableItems(cabinet, menu), pastNightsItem(cabinet, menu)];

export const resetItems: Items = (cabinet, menu) => {
  const { resets: words, done } = cabinet.phrases.service;
  const reset = (row: RowWords, act: () => unknown): Item =>
    confirmed(cabinet, menu, row, () => {
      act();
      showMessage(cabinet, menu, done);
    });
  return [
    reset(words.credits, () => cabinet.till.clearCredits()),
    reset(words.scores, () => deleteScores(cabinet.scores, null)),
    ...(["faults", "switches"] as const).map((what) =>
      reset(words[what], () => cabinet.entries.push({ type: "reset", what })),
    ),
  ];
};
