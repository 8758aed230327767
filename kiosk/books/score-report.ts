import { kindOf, MODE_IDS, tableNameOf } from "../../src/games/index.ts";
import type { ModeId, TableKey } from "../../src/games/kind.ts";
import { SCORE_SPANS, type ScoreRow, type ScoreSpan } from "../../src/protocol/books.ts";
import { bracketOf, type Place } from "../../src/protocol/bracket.ts";
import type { Tournament } from "../../src/protocol/entries.ts";
import { shownInitials } from "../../src/ui/format.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { printable, table as textTable } from "../terminal.ts";
import { momentOf } from "./calendar.ts";
import { storedNights } from "./event-nights.ts";
import { getMetadata } from "./metadata.ts";
import { scoreLists, storedTables } from "./scores.ts";
import type { Store } from "./store.ts";
import { tournamentsOf } from "./tournaments.ts";

// What `stackade scores` prints.

export interface ReportedRow extends ScoreRow {
  readonly rank: number;
  /** `value` as the cabinet writes it in English, such as a time or a grade. */
  readonly shown: string;
  readonly day: string;
}

interface NamedTable {
  readonly key: TableKey;
  readonly mode: ModeId;
  readonly name: string;
}

export interface ReportedNight {
  readonly id: string;
  readonly day: string;
  readonly tables: readonly (NamedTable & { readonly rows: readonly ReportedRow[] })[];
}

export interface ReportedTournament extends Pick<Tournament, "id" | "mode" | "format" | "state" | "results"> {
  readonly day: string;
  readonly players: readonly string[];
  readonly champion: string | null;
  readonly places: readonly Place[];
}

export interface ScoreReport {
  readonly tables: readonly (NamedTable & Readonly<Record<ScoreSpan, readonly ReportedRow[]>>)[];
  /** Both are newest first. */
  readonly eventNights: readonly ReportedNight[];
  readonly tournaments: readonly ReportedTournament[];
}

const SPAN_NAMES = { today: "Today", month: "This month", allTime: "All time" } as const;
const STATES = { entry: "taking entries", play: "being played", finished: "finished", abandoned: "abandoned" } as const;

/** In the order of the games. One of a mode that this release lacks is left out. */
function named(tables: readonly Omit<NamedTable, "name">[]): NamedTable[] {
  const known = MODE_IDS.flatMap((mode) => tables.filter((table) => table.mode === mode));
  return known.map(({ key, mode }) => ({ key, mode, name: tableNameOf(mode, key, ENGLISH) }));
}

export function scoreReportOf(store: Store, now: number): ScoreReport {
  const today = momentOf(now, getMetadata(store, "terms")?.dayStartsAt ?? 0).day;
  const reported = ({ key, mode }: NamedTable, rows: readonly ScoreRow[]): ReportedRow[] =>
    rows.map((row, index) => ({
      rank: index + 1,
      ...row,
      shown: ENGLISH.format.figure(kindOf(mode).scoreFormat(mode, key), row.value),
      day: store.get<{ day: string }>("SELECT day FROM scores WHERE id = ?", row.id)!.day,
    }));
  return {
    tables: named(storedTables(store)).map((table) => {
      const lists = scoreLists(store, table.key, null, today);
      const rowsOf = (span: ScoreSpan): ReportedRow[] => reported(table, lists[span]);
      return { ...table, today: rowsOf("today"), month: rowsOf("month"), allTime: rowsOf("allTime") };
    }),
    eventNights: storedNights(store).map(({ id, day, tables }) => ({
      id,
      day,
      tables: named(tables).map((table) => ({
        ...table,
        rows: reported(table, scoreLists(store, table.key, id, day).allTime),
      })),
    })),
    tournaments: tournamentsOf(store).map((tournament) => {
      const { id, day, mode, format, state, results } = tournament;
      const { champion, places } = bracketOf(tournament);
      const players = tournament.players.map(({ initials }) => initials);
      return { id, day, mode, format, state, players, champion, places, results };
    }),
  };
}

/** Every score that a report lists, once. */
export function scoresIn({ tables, eventNights }: ScoreReport): (ReportedRow & { readonly mode: ModeId })[] {
  const lists = [
    ...tables.flatMap((table) => SCORE_SPANS.map((span) => ({ mode: table.mode, rows: table[span] }))),
    ...eventNights.flatMap((night) => night.tables),
  ];
  const scores = lists.flatMap(({ mode, rows }) => rows.map((row) => ({ ...row, mode })));
  return [...new Map(scores.map((score) => [score.id, score])).values()];
}

function listLines(title: string, rows: readonly ReportedRow[]): string[] {
  const cells = rows.map(({ rank, initials, shown, day, id }) => [
    `${String(rank).padStart(2)}. ${shownInitials(initials)}`,
    shown,
    day,
    id,
  ]);
  return textTable([title, "Best", "Day", "Id"], cells);
}

function tournamentLines({ id, day, format, state, players, places }: ReportedTournament): string[] {
  const title = `Tournament of ${day} (${id}): ${players.length} players, ${format} elimination, ${STATES[state]}`;
  return ["", "", title, ...places.map(({ place, player }) => `${String(place).padStart(2)}. ${printable(player)}`)];
}

export function scoreReportAsText({ tables, eventNights, tournaments }: ScoreReport): string {
  const lines = [
    ...tables.flatMap((table) => [
      ...["", "", `${table.name} (${table.key})`],
      ...SCORE_SPANS.flatMap((span) => listLines(SPAN_NAMES[span], table[span])),
    ]),
    ...eventNights.flatMap(({ id, day, tables }) => [
      ...["", "", `Event night of ${day} (${id})`],
      ...tables.flatMap(({ name, rows }) => listLines(name, rows)),
    ]),
    ...tournaments.flatMap(tournamentLines),
  ];
  return lines.join("\n").trimStart() || "There are no scores yet.";
}
