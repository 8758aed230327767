import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import type { Takings, Totals } from "../../src/protocol/books.ts";
import type { Moment } from "./calendar.ts";
import type { Store } from "./store.ts";

export type Span = "lifetime" | "period";

/** A row's figures with nothing counted, in the order of the table's columns. */
const NOTHING = {
  coins: 0,
  cash: 0,
  plays: 0,
  free_plays: 0,
  bought: 0,
  bonus: 0,
  service: 0,
  spent: 0,
  refunded: 0,
  cleared: 0,
  finished: 0,
  ticks: 0,
};

type Figures = typeof NOTHING;
type Row = Figures & { item: string };

const COLUMNS = Object.keys(NOTHING) as (keyof Figures)[];
const ADD = `INSERT INTO tallies VALUES (?, ?, ?, ${COLUMNS.map(() => "?")})
  ON CONFLICT DO UPDATE SET ${COLUMNS.map((column) => `${column} = ${column} + excluded.${column}`)}`;

function add(store: Store, heading: string, item: string, figures: Partial<Figures>): void {
  const amounts = COLUMNS.map((column) => figures[column] ?? 0);
  store.run(ADD, "lifetime", heading, item, ...amounts);
  store.run(ADD, "period", heading, item, ...amounts);
}

/** Adds figures to the totals, and to those of the moment's day, weekday and hour, for the period and for life. */
export function tally(
  store: Store,
  { day, weekday, hour }: Moment,
  figures: Partial<Figures>,
  also?: { slot: number } | { mode: string },
): void {
  for (const [heading, item] of Object.entries({ all: "", day, weekday, hour, ...also })) {
    add(store, heading, String(item), figures);
  }
}

/** Counts a paid game that has ended, under a heading of its own, since a mode's totals include free and refunded games. */
export function tallyPaidPlay(store: Store, mode: string, ticks: number, spent: number): void {
  add(store, "paid", mode, { ticks, spent });
}

function minutesPerCredit({ ticks, spent }: Figures): number | null {
  return spent === 0 ? null : Math.round((100 * ticks) / spent / (60 * TICKS_PER_SECOND)) / 100;
}

function figuresOf(store: Store, span: Span, heading: string, item: string): Figures {
  return store.get("SELECT * FROM tallies WHERE span = ? AND heading = ? AND item = ?", span, heading, item) ?? NOTHING;
}

export function lifetimeCoins(store: Store): number {
  return figuresOf(store, "lifetime", "all", "").coins;
}

function takings({ coins, cash, plays }: Takings): Takings {
  return { coins, cash, plays };
}

export function takingsOn(store: Store, day: string): Takings {
  return takings(figuresOf(store, "lifetime", "day", day));
}

/** Records the cash expected, and starts a new period. */
export function collect(store: Store, at: number): void {
  const { coins, cash, plays } = figuresOf(store, "period", "all", "");
  store.run("INSERT INTO collections (at, coins, cash, plays) VALUES (?, ?, ?, ?)", at, coins, cash, plays);
  store.run("DELETE FROM tallies WHERE span = 'period'");
}

export function totalsOf(store: Store, span: Span): Totals {
  const rows = (heading: string): Row[] =>
    store.all("SELECT * FROM tallies WHERE span = ? AND heading = ? ORDER BY item", span, heading);
  const numbered = (heading: string, length: number): Takings[] =>
    Array.from({ length }, (_, item) => takings(figuresOf(store, span, heading, String(item))));
  const { coins, cash, plays, free_plays, bought, bonus, service, spent, refunded, cleared } = figuresOf(
    store,
    span,
    "all",
    "",
  );
  return {
    ...{ coins, cash, plays, freePlays: free_plays, bought, bonus, service, spent, refunded, cleared },
    byMode: rows("mode").map(({ item, plays, finished, ticks }) => ({
      mode: item,
      plays,
      meanSeconds: finished === 0 ? 0 : Math.round(ticks / finished / TICKS_PER_SECOND),
      minutesPerCredit: minutesPerCredit(figuresOf(store, span, "paid", item)),
    })),
    bySlot: rows("slot").map(({ item, coins, cash }) => ({ slot: Number(item), coins, cash })),
    byDay: store.all(
      "SELECT item AS day, coins, cash, plays FROM tallies WHERE span = ? AND heading = 'day' ORDER BY item",
      span,
    ),
    byWeekday: numbered("weekday", 7),
    byHour: numbered("hour", 24),
  };
}
