import { stringify } from "csv-stringify/sync";
import type { Totals } from "../../src/protocol/books.ts";
import type { FullAudit } from "./audit.ts";
import { WEEKDAYS } from "./calendar.ts";

const COLUMNS = [
  ...["cabinet", "span", "heading", "item", "coins", "cash", "currency", "plays", "freePlays", "meanSeconds"],
  ...["credits", "bought", "bonus", "service", "spent", "refunded", "cleared", "detail"],
  ...["minutesPerCredit", "rank", "initials", "value"],
];

/** `european` is for spreadsheets that write 1,50: it has semicolons, decimal commas and a byte order mark. */
export type CsvStyle = "standard" | "european";

interface Row {
  readonly span?: string;
  readonly heading: string;
  readonly item?: string | number;
  readonly cash?: number;
  readonly [column: string]: unknown;
}

function rowsOf(span: string, totals: Totals): Row[] {
  return [
    { heading: "total", ...totals },
    ...totals.byMode.map((row) => ({ heading: "mode", item: row.mode, ...row })),
    ...totals.bySlot.map((row) => ({ heading: "slot", item: row.slot + 1, ...row })),
    ...totals.byWeekday.map((row, index) => ({ heading: "weekday", item: WEEKDAYS[index], ...row })),
    ...totals.byHour.map((row, item) => ({ heading: "hour", item, ...row })),
    ...totals.byDay.map((row) => ({ heading: "day", item: row.day, ...row })),
  ].map((row) => ({ span, ...row }));
}

/** A spreadsheet takes a cell that starts so for a formula or a number, unless an apostrophe comes first. */
function asText(text: string): string {
  return /^[\s=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
}

/** One table, to be filtered by `span` and `heading`. `cash` is in whole units of the currency, if there is one. */
export function auditAsCsv(audit: FullAudit, style: CsvStyle = "standard"): string {
  const { name, currency, decimals, at, credits, today } = audit;
  const rows: Row[] = [
    { heading: "balance", item: at, credits },
    { span: "today", heading: "total", ...today },
    ...rowsOf("period", audit.period),
    ...rowsOf("lifetime", audit.lifetime),
    ...audit.collections.map((row) => ({ heading: "collection", item: row.at, ...row })),
    ...audit.faults.map(({ at, code, detail }) => ({ heading: "fault", item: at, detail: `${code}: ${detail}` })),
    ...audit.deadSwitches.map(({ station, button, games }) => ({
      heading: "dead switch",
      item: `station ${station + 1} ${button}`,
      plays: games,
    })),
    ...audit.scores.map(({ table, day, ...row }) => ({ heading: "score", item: table, detail: day, ...row })),
    ...audit.tournaments.flatMap(({ day: item, format, state, players, spent, results, places }) => [
      {
        heading: "tournament",
        item,
        plays: results.length,
        spent,
        value: players.length,
        detail: `${format}: ${state}`,
      },
      ...places.map(({ player, place }) => ({ heading: "tournament place", item, rank: place, initials: player })),
    ]),
  ];
  const unit = currency === "" ? 1 : 10 ** decimals;
  const records = rows.map((row) => ({
    ...row,
    cabinet: name,
    ...(row.cash === undefined ? {} : { cash: row.cash / unit, currency }),
  }));
  const isEuropean = style === "european";
  return stringify(records, {
    header: true,
    columns: COLUMNS,
    bom: isEuropean,
    delimiter: isEuropean ? ";" : ",",
    cast: { string: asText, number: (number) => String(number).replace(".", isEuropean ? "," : ".") },
    record_delimiter: "windows",
    // In a spreadsheet with another list separator, these would start a cell of their own. A sum's comma does not.
    quoted_match: /[;\t\r\n]|,(?!\d+$)/,
  });
}
