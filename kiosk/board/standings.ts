import { tablesOfTheWeek } from "../../src/config/house-rules.ts";
import type { TableKey } from "../../src/games/kind.ts";
import type { BoardEvent } from "../../src/protocol/board.ts";
import type { ScoreRow } from "../../src/protocol/books.ts";
import { isTournamentEntry } from "../../src/protocol/tournament.ts";
import { momentOf } from "../books/calendar.ts";
import type { Host } from "../host/host.ts";
import { NO_STANDINGS, readStandings, type StandingsRead } from "./read-standings.ts";
import { encodeNews, type Viewers } from "./viewers.ts";

/** Changes are gathered, so that reading the tables never comes between a coin and its commit. */
const GATHER_MS = 200;

export interface KeptStandings {
  /** For a viewer who has just come. */
  news(): Buffer;
  pastEvent(id: string): BoardEvent | null;
  isVenueRow(id: string): boolean;
  /** Call it every few seconds. */
  watchDay(): void;
  stop(): void;
}

/** Keeps the viewers' tables and bracket fresh. They are read only when they have changed and somebody is looking. */
export function keepStandings({ books, events, log, settings }: Host, viewers: Viewers): KeptStandings {
  const venue = new Map<TableKey, readonly ScoreRow[]>();
  const today = (): string => momentOf(Date.now(), settings.config.books.dayStartsAt).day;
  let read: (StandingsRead & { readonly news: Buffer; readonly day: string }) | null = null;
  let gathering: NodeJS.Timeout | undefined;

  function current(): NonNullable<typeof read> {
    if (read !== null) return read;
    const { config } = settings;
    const query = { inUse: tablesOfTheWeek(config), venue, now: Date.now(), day: today() };
    const found = books?.read((store) => readStandings(store, query)) ?? NO_STANDINGS;
    read = { ...found, news: encodeNews({ type: "standings", standings: found.standings }), day: query.day };
    return read;
  }

  function refresh(): void {
    const before = read?.news;
    [read, gathering] = [null, undefined];
    try {
      if (viewers.count > 0 && !before?.equals(current().news)) viewers.tell(current().news);
    } catch (error) {
      log.error(error);
    }
  }

  function changed(): void {
    gathering ??= setTimeout(refresh, GATHER_MS);
  }

  events.on("scores", changed).on("config", changed);
  events.on("news", (news) => {
    if (news.type === "venue-table") venue.set(news.key, news.rows);
    if (news.type === "venue-table" || news.type === "table") changed();
  });
  books?.on("opened", changed).on("committed", (entries) => {
    if (entries.some((entry) => isTournamentEntry(entry) || "tournament" in entry)) changed();
  });
  return {
    news: () => current().news,
    pastEvent(id) {
      const readEvent = current().past.get(id);
      return readEvent === undefined ? null : books!.read(readEvent);
    },
    isVenueRow: (id) => [...venue.values()].some((rows) => rows.some((row) => row.id === id)),
    watchDay() {
      if (read !== null && read.day !== today()) changed();
    },
    stop: () => clearTimeout(gathering),
  };
}
