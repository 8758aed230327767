import { MODE_IDS } from "../../config/sections/modes.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { listingOf } from "../../games/catalogue.ts";
import { rankedFigure } from "../../games/ranking.ts";
import type { Report, ScoreRow, ScoreTable, Takings, Totals } from "../../protocol/books.ts";
import { clearCredits } from "../money/till.ts";
import { tableId } from "../scores.ts";
import type { Cabinet } from "../state.ts";
import { askHost, confirmed, submenu, tell } from "./items.ts";
import type { ChartPage, Item, Items, ServiceMenu, Value } from "./menu.ts";

export const DAYS_A_SCREEN = 10;
const WEEKDAYS = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];
const CHARTS = { byDay: "BY DAY", byWeekday: "BY WEEKDAY", byHour: "BY HOUR" } as const;

const count = (figure: number): Value => ({ figure, format: "number" });

/** The lines that need the host's report, or one that says why it has not come. */
function withReport(cabinet: Cabinet, menu: ServiceMenu, items: (report: Report) => Item[]): Item[] {
  if (menu.report !== null) return items(menu.report);
  if (!cabinet.takesMoney)
    return [{ label: "NO BOOKS ARE KEPT", hint: "This cabinet has no database, so it is on free play." }];
  return [{ label: "WAITING FOR THE HOST" }];
}

export function barsOf(report: Report, { span, by, figure, back }: ChartPage): { label: string; value: number }[] {
  const totals = report[span];
  if (by === "byDay") {
    const end = totals.byDay.length - back * DAYS_A_SCREEN;
    return totals.byDay
      .slice(Math.max(0, end - DAYS_A_SCREEN), end)
      .map((day) => ({ label: day.day, value: day[figure] }));
  }
  const name = (index: number): string =>
    by === "byWeekday" ? WEEKDAYS[index]! : `${String(index).padStart(2, "0")}:00`;
  return totals[by].map((takings, index) => ({ label: name(index), value: takings[figure] }));
}

function takingsItems({ cash, coins, plays }: Takings): Item[] {
  return [
    { label: "CASH", value: { money: cash } },
    { label: "COIN PULSES", value: count(coins) },
    { label: "PLAYS", value: count(plays) },
  ];
}

function totalsItems(menu: ServiceMenu, span: ChartPage["span"], totals: Totals): Item[] {
  const charts = (Object.keys(CHARTS) as ChartPage["by"][]).map((by): Item => {
    const title = `${span.toUpperCase()} ${CHARTS[by]}`;
    return {
      label: `CHART ${CHARTS[by]}`,
      choose: () => menu.pages.push({ kind: "chart", title, span, by, figure: "cash", back: 0 }),
    };
  });
  return [
    ...takingsItems(totals),
    ...charts,
    { label: "CREDITS BOUGHT", value: count(totals.bought) },
    { label: "BONUS CREDITS", value: count(totals.bonus) },
    {
      label: "SERVICE CREDITS",
      value: count(totals.service),
      hint: "Given by the service switch. They are not takings.",
    },
    { label: "CREDITS SPENT", value: count(totals.spent), hint: "Less any given back." },
    { label: "CREDITS GIVEN BACK", value: count(totals.refunded), hint: "For games that a power cut ended." },
    { label: "CREDITS CLEARED", value: count(totals.cleared) },
    { label: "FREE PLAYS", value: count(totals.freePlays) },
    ...totals.bySlot.map(({ slot, cash, coins }) => ({
      label: `SLOT ${slot + 1}`,
      value: { money: cash },
      hint: `${coins} pulses.`,
    })),
    ...totals.byMode.flatMap(({ mode, plays, meanSeconds }): Item[] => {
      const known = MODE_IDS.find((id) => id === mode);
      const name = (known ? listingOf(known).name : mode).toUpperCase();
      return [
        { label: `${name} PLAYS`, value: count(plays) },
        { label: `${name} MEAN TIME`, value: { figure: Math.round(meanSeconds * TICKS_PER_SECOND), format: "time" } },
      ];
    }),
  ];
}

function collectItem(cabinet: Cabinet, menu: ServiceMenu, report: Report): Item {
  const hint = "Records the cash that should be in the box, and starts a new period.";
  const collect = (): void => {
    cabinet.entries.push({ type: "collection" });
    if (cabinet.linkDownSince !== null || cabinet.alerts.some(({ code }) => code === "storage"))
      tell(cabinet, menu, "Not recorded yet: it waits, with any new coins, until the books can be written.", false);
    else tell(cabinet, menu, "Collection recorded. A new period has begun.");
  };
  return confirmed(menu, "COLLECT", hint, collect, () => ({ money: (menu.report ?? report).period.cash }));
}

export const booksItems: Items = (cabinet, menu) => {
  const page = (label: string, hint: string, items: (report: Report) => Item[]): Item =>
    submenu(menu, label, hint, () => withReport(cabinet, menu, items));
  const exportBooks = (): void => askHost(cabinet, menu, { type: "export" }, "Writing to the USB stick...");
  return withReport(cabinet, menu, (report) => [
    {
      ...page("TODAY", "Since the venue's day began.", ({ today }) => takingsItems(today)),
      value: { money: report.today.cash },
    },
    {
      ...page("THIS PERIOD", "Since the last collection.", ({ period }) => totalsItems(menu, "period", period)),
      value: { money: report.period.cash },
    },
    {
      ...page("LIFETIME", "Nothing clears these.", ({ lifetime }) => totalsItems(menu, "lifetime", lifetime)),
      value: { money: report.lifetime.cash },
    },
    { label: "CREDITS IN HAND", value: count(report.credits), hint: "Paid for or given, and not yet played." },
    collectItem(cabinet, menu, report),
    page("PAST COLLECTIONS", "The cash that was expected at each.", ({ collections }) =>
      collections.map(({ at, cash, coins, plays }) => ({
        label: at,
        value: { money: cash },
        hint: `${coins} pulses, ${plays} plays.`,
      })),
    ),
    { label: "EXPORT TO USB", hint: "Plug in a USB stick first.", choose: exportBooks },
  ]);
};

export const faultItems: Items = (cabinet, menu) =>
  withReport(cabinet, menu, ({ faults }) =>
    faults.map(({ at, code, detail }) => ({ label: code.replaceAll("-", " ").toUpperCase(), value: at, hint: detail })),
  );

function scoreItems(cabinet: Cabinet, menu: ServiceMenu, { mode, allTime, today }: ScoreTable): Item[] {
  const rows = [...allTime, ...today.filter((row) => !allTime.some(({ id }) => id === row.id))];
  return rows.map(({ id, initials, value }: ScoreRow) => {
    const name = initials.trim() || "---";
    const remove = (): void => {
      cabinet.entries.push({ type: "score-deleted", id });
      tell(cabinet, menu, `The score of ${name} is deleted.`);
    };
    const score = (): Value => ({ figure: value, format: rankedFigure(mode).format });
    return confirmed(menu, `DELETE ${name}`, "Takes this score out of every table, the venue's too.", remove, score);
  });
}

export const highScoreItems: Items = (cabinet, menu) =>
  [...cabinet.tables.values()]
    .filter(({ allTime }) => allTime.length > 0)
    .map((table) => {
      const label = `${listingOf(table.mode).name}${table.key.includes("advanced") ? " ADVANCED" : ""}`.toUpperCase();
      const items = (): Item[] =>
        scoreItems(cabinet, menu, cabinet.tables.get(tableId(table.key, table.event)) ?? table);
      const value = table.event !== null ? "EVENT NIGHT" : table.key.includes(":") ? "OWN RULES" : "";
      return { ...submenu(menu, label, "Delete single scores.", items), value };
    });

export const resetItems: Items = (cabinet, menu) => {
  const reset = (label: string, hint: string, act: () => unknown): Item =>
    confirmed(menu, label, hint, () => {
      act();
      tell(cabinet, menu, "Done.");
    });
  const inBooks = (what: "scores" | "faults" | "switches") => (): number =>
    cabinet.entries.push({ type: "reset", what });
  return [
    reset("CLEAR CREDITS", "Takes away the credits in hand. The books record how many.", () => clearCredits(cabinet)),
    reset("CLEAR HIGH SCORES", "Empties every score table.", inBooks("scores")),
    reset("CLEAR THE FAULT LOG", "Marks every fault as dealt with.", inBooks("faults")),
    reset("CLEAR SWITCH WARNINGS", "Counts games afresh for every switch.", inBooks("switches")),
  ];
};
