import { BOARD_PAST_PATH, type BoardEvent, type PastEvent, type Standings } from "../protocol/board.ts";
import { roundCards, tournamentPages } from "./bracket.ts";
import { element, page } from "./dom.ts";
import { invitationCard } from "./invitation.ts";
import { hasScores, listCard, nightPages, type TableTools, tableName, tablePages } from "./tables.ts";

/** Something that a phone's viewer can pick, and that a TV comes to by itself. */
export interface Topic {
  readonly id: string;
  readonly label: string;
  readonly pages: readonly HTMLElement[];
  /** The same, a little at a time, for the column beside a live game. */
  readonly cards: readonly HTMLElement[];
  /** A TV comes back to it after each of the others. */
  readonly leads?: boolean;
}

/** What there is to show of the present, in order. `url` is where phones can reach the board. */
export function topicsOf(tools: TableTools, { tournament, night, tables }: Standings, url: string | null): Topic[] {
  const { phrases } = tools;
  const titled = (title: string, card: HTMLElement): HTMLElement =>
    element("div", { class: "titled" }, element("h2", {}, title), card);
  const topics: Topic[] = [];
  if (tournament !== null) {
    topics.push({
      id: "tournament",
      label: phrases.tournament.title,
      pages: tournamentPages(phrases, tournament),
      cards: roundCards(phrases, tournament),
      leads: tournament.state !== "finished",
    });
  }
  if (night !== null) {
    topics.push({
      id: "night",
      label: phrases.scores.eventNight,
      pages: nightPages(tools, night, true),
      cards: night.tables.map((table) => titled(tableName(phrases, table), listCard(tools, table, "eventNight"))),
      leads: !topics[0]?.leads,
    });
  }
  for (const table of tables.some(hasScores) ? tables.filter(hasScores) : tables.slice(0, 1)) {
    const label = tableName(phrases, table);
    const lists = table.lists.filter(({ name, rows }) => rows.length > 0 || name === "allTime");
    topics.push({
      id: `table:${table.key}`,
      label,
      pages: tablePages(tools, table),
      cards: lists.map(({ name }) => titled(label, listCard(tools, table, name))),
    });
  }
  if (tables.length === 0) {
    const label = phrases.scores.highScores;
    const call = element("p", { class: "call" }, phrases.viewer.noBooks);
    topics.push({ id: "no-books", label, pages: [page(label, null, call)], cards: [] });
  }
  if (url !== null) {
    const [label, cards] = [phrases.viewer.share, [invitationCard(phrases, url)]];
    topics.push({ id: "share", label, pages: [page(label, null, invitationCard(phrases, url))], cards });
  }
  return topics;
}

export function pastLabel({ phrases }: TableTools, { kind, day, champion }: PastEvent): string {
  const date = phrases.format.date(day);
  return kind === "night" ? phrases.viewer.pastNight(date) : phrases.viewer.pastTournament(date, champion ?? "");
}

/** Null if the host cannot give it now. */
export async function fetchPast({ id }: PastEvent): Promise<BoardEvent | null> {
  const answer = await fetch(`${BOARD_PAST_PATH}${id}.json`).catch(() => null);
  return answer?.ok ? answer.json().catch(() => null) : null;
}

export function pastTopic(tools: TableTools, event: BoardEvent): Topic {
  const pages = event.kind === "night" ? nightPages(tools, event, false) : tournamentPages(tools.phrases, event);
  return { id: `past:${event.id}`, label: "", pages, cards: [] };
}
