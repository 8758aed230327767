import type { Item } from "./menu.ts";

/** A line of a list that is too long for one column. Such lines come last, and fill the left column first. */
export interface ColumnItem extends Omit<Item, "adjust"> {
  readonly inColumn: true;
}

/** Left and right cross between the columns, so these lines cannot be adjusted. */
export function inColumns(items: readonly Item[]): ColumnItem[] {
  return items.map(({ adjust: _, ...item }) => ({ ...item, inColumn: true }));
}

/** The first line that is in a column, and how many the left one holds: none, if the list has no columns. */
export function columnsOf(items: readonly Item[]): { readonly start: number; readonly length: number } {
  const start = items.filter((item) => !("inColumn" in item)).length;
  return { start, length: Math.ceil((items.length - start) / 2) };
}

/** The line that a push to the left (-1) or the right (1) leads to. */
export function lineAlongside(items: readonly Item[], row: number, direction: number): number {
  const { start, length } = columnsOf(items);
  const towards = row < start + length ? 1 : -1;
  return row < start || direction !== towards ? row : Math.min(row + direction * length, items.length - 1);
}
