import type { Currency } from "../src/ui/format.ts";

export type Cell = string | number;

/** Someone's text, with nothing in it that a terminal would obey or that would turn a line round. */
export function printable(cell: Cell): string {
  return String(cell).replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

/** The first column ranged left, and figures right. Nothing at all if there are no rows. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  if (rows.length === 0) return [];
  const lines = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column]!.length)));
  const pad = (text: string, column: number): string => text[column === 0 ? "padEnd" : "padStart"](widths[column]!);
  return ["", ...lines.map((line) => line.map(pad).join("   ").trimEnd())];
}

/** A sum in the currency's smallest unit, for a column that has its own heading: $ 1000.50, EUR 1.50, or 3. */
export function money(cash: number, { currency, decimals }: Currency): string {
  return currency === "" ? String(cash) : `${currency} ${(cash / 10 ** decimals).toFixed(decimals)}`;
}

/** It is no error if whoever reads the output stops early, as `head` does. */
export function letReaderLeave(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}
