import type { Takings, Totals } from "../../src/protocol/books.ts";
import { type Cell, money, printable, table } from "../terminal.ts";
import type { FullAudit } from "./audit.ts";

const NEWEST = 10;
const CREDIT_ROWS = [
  ["Free plays", "freePlays"],
  ["Credits bought", "bought"],
  ["Bonus credits", "bonus"],
  ["Service credits", "service"],
  ["Credits spent", "spent"],
  ["Credits cleared", "cleared"],
  ["Refunds (not in spent)", "refunded"],
] as const satisfies [string, keyof Totals][];

function list(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map(printable)];
}

export function auditAsText(audit: FullAudit): string {
  const { today, period, lifetime } = audit;
  const takings = (label: string, { coins, cash, plays }: Takings): Cell[] => [label, coins, money(cash, audit), plays];
  const spans = [today, period, lifetime];
  return [
    printable(`${audit.name}, ${audit.at}`),
    `Credits on the cabinet: ${audit.credits}`,
    ...table(
      ["", "Today", "Period", "Lifetime"],
      [
        ["Coins", ...spans.map(({ coins }) => coins)],
        ["Cash", ...spans.map(({ cash }) => money(cash, audit))],
        ["Plays", ...spans.map(({ plays }) => plays)],
        ...CREDIT_ROWS.map(([label, key]) => [label, "", period[key], lifetime[key]]),
      ],
    ),
    ...table(
      ["Slot, this period", "Coins", "Cash"],
      period.bySlot.map(({ slot, coins, cash }) => [slot + 1, coins, money(cash, audit)]),
    ),
    ...table(
      ["Mode, lifetime", "Plays", "Mean seconds", "Minutes a credit"],
      lifetime.byMode.map(({ mode, plays, meanSeconds, minutesPerCredit }) => [
        mode,
        plays,
        meanSeconds,
        minutesPerCredit?.toFixed(1) ?? "-",
      ]),
    ),
    ...table(
      [`Day, from ${audit.dayStartsAt}:00`, "Coins", "Cash", "Plays"],
      lifetime.byDay.slice(-NEWEST).map((row) => takings(row.day, row)),
    ),
    ...table(
      ["Collection", "Coins", "Cash", "Plays"],
      audit.collections.slice(0, NEWEST).map((row) => takings(row.at, row)),
    ),
    ...table(
      ["Tournament", "Players", "Credits", "Champion"],
      audit.tournaments
        .slice(0, NEWEST)
        .map(({ day, players, spent, champion }) => [day, players.length, spent, champion ?? "-"]),
    ),
    ...list(
      "Switches that seem dead",
      audit.deadSwitches.map(
        ({ station, button, games }) => `Station ${station + 1} ${button}: unused in ${games} games`,
      ),
    ),
    ...list(
      "Latest faults",
      audit.faults.slice(0, NEWEST).map(({ at, code, detail }) => `${at}  ${code}: ${detail}`),
    ),
  ].join("\n");
}
