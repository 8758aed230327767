import { kindOf, tableNameOf } from "../games/index.ts";
import { viewOfMode } from "../games/views.ts";
import type { BoardNight, BoardTable, ListName } from "../protocol/board.ts";
import { type ScoreRow, TABLE_LENGTH } from "../protocol/books.ts";
import { membersOf } from "../protocol/score-lists.ts";
import { scoreLabel } from "../scene/parts/table-figures.ts";
import { capitals, shownInitials } from "../ui/format.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { element, inGroups, page } from "./dom.ts";

const LISTS_ABREAST = 3;

export interface TableTools {
  readonly phrases: Phrases;
  watch(table: BoardTable, row: ScoreRow): void;
}

export function tableName(phrases: Phrases, { mode, key }: BoardTable): string {
  return capitals(tableNameOf(mode, key, phrases));
}

export function hasScores({ lists }: BoardTable): boolean {
  return lists.some(({ rows }) => rows.length > 0);
}

function rowOf({ phrases, watch }: TableTools, table: BoardTable, row: ScoreRow, index: number): HTMLElement {
  const { mode, key } = table;
  const initials = shownInitials(row.initials);
  const made = element(
    "tr",
    { "data-score": row.id, class: membersOf(initials).length > 1 && "team" },
    element("td", { class: "rank" }, element("span", {}, phrases.format.number(index + 1))),
    element("th", { scope: "row" }, initials),
    element(
      "td",
      { class: "note" },
      element("bdi", {}, row.cabinet ?? viewOfMode(mode).scoreNote?.(phrases, key, row)),
    ),
    element("td", { class: "figure" }, phrases.format.figure(kindOf(mode).scoreFormat(mode, key), row.value)),
    element("td", { class: "watch" }, element("button", { "aria-label": phrases.viewer.watch(initials) })),
  );
  made.addEventListener("click", () => watch(table, row));
  return made;
}

/** One list of a table. Its empty places keep their room on a TV, so that every list's rows line up. */
export function listCard(tools: TableTools, table: BoardTable, name: ListName, title?: string): HTMLElement {
  const { phrases } = tools;
  const { rows } = table.lists.find((list) => list.name === name)!;
  const empty = Array.from({ length: TABLE_LENGTH - rows.length }, (_, index) =>
    element(
      "tr",
      { class: "empty" },
      element("td", { class: "rank" }, element("span", {}, phrases.format.number(rows.length + index + 1))),
      element("td", { colspan: 4 }, rows.length + index === 0 && phrases.scores.beFirst),
    ),
  );
  return element(
    "table",
    { class: "list", "data-table": table.key, "data-list": name },
    element(
      "caption",
      {},
      element("span", {}, title ?? phrases.scores[name]),
      element("small", {}, scoreLabel(phrases, table.mode, table.key)),
    ),
    element("tbody", {}, ...rows.map((row, index) => rowOf(tools, table, row, index)), ...empty),
  );
}

/** The venue's list has a page to itself, since its rows also name a cabinet. */
export function tablePages(tools: TableTools, table: BoardTable): HTMLElement[] {
  const title = tools.phrases.scores.title(tableName(tools.phrases, table));
  return inGroups(table.lists, LISTS_ABREAST).map((lists) =>
    page(title, null, ...lists.map(({ name }) => listCard(tools, table, name))),
  );
}

export function nightPages(tools: TableTools, { id, day, tables }: BoardNight, isOn: boolean): HTMLElement[] {
  const { scores, format } = tools.phrases;
  const cards = tables.map((table) => listCard(tools, table, "eventNight", tableName(tools.phrases, table)));
  const groups =
    cards.length > 0 ? inGroups(cards, LISTS_ABREAST) : [[element("p", { class: "call" }, scores.beFirst)]];
  return groups.map((group) => {
    const made = page(scores.eventNight, isOn ? scores.tonight : format.date(day), ...group);
    made.dataset.night = id;
    return made;
  });
}
