import type { TableFigure } from "../../cabinet/scores.ts";
import { kindOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import type { Phrases } from "../../ui/phrases/index.ts";

/** What a table's number is, such as GRADE. */
export function scoreLabel(phrases: Phrases, mode: string, table: string): string {
  return viewOfMode(mode).scoreLabel?.(phrases, mode, table) ?? phrases.scores.score;
}

/** A table's number, with its label where it is neither a score nor a time: "12,400", but "GRADE 7". */
export function figureWords(phrases: Phrases, { mode, table, value }: TableFigure): string {
  const format = kindOf(mode).scoreFormat(mode, table);
  const [label, figure] = [scoreLabel(phrases, mode, table), phrases.format.figure(format, value)];
  return format === "time" || label === phrases.scores.score ? figure : phrases.scores.labelled(label, figure);
}
