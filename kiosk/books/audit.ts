import { type Config, makeConfig } from "../../src/config/schema.ts";
import type { Fault, Report, Takings } from "../../src/protocol/books.ts";
import { type Bracket, bracketOf } from "../../src/protocol/bracket.ts";
import { type DatedTournament, feesKept } from "../../src/protocol/tournament.ts";
import { sumOf } from "../../src/protocol/wallets.ts";
import { localTime, momentOf } from "./calendar.ts";
import { type BooksSettings, getMetadata } from "./metadata.ts";
import { bestScores, storedTables } from "./scores.ts";
import type { Store } from "./store.ts";
import { takingsOn, totalsOf } from "./tallies.ts";
import { tournamentsOf } from "./tournaments.ts";
import { walletsOf } from "./wallets.ts";

const MOST_FAULTS = 200;

/** A report that can be read with no config beside it. */
export interface Audit extends Report, Pick<BooksSettings, "name" | "currency" | "decimals" | "dayStartsAt"> {
  /** Local time, as YYYY-MM-DD HH:MM. */
  readonly at: string;
}

/** A row of a table of all time. `value` is as stored: a time is in ticks. */
export interface AuditScore {
  readonly table: string;
  readonly mode: string;
  readonly rank: number;
  readonly initials: string;
  readonly value: number;
  readonly day: string;
}

/** `spent` is its entry fees in credits, less any that were given back. */
export interface AuditTournament
  extends Pick<DatedTournament, "day" | "mode" | "format" | "state" | "results">,
    Pick<Bracket, "champion" | "places"> {
  readonly players: readonly string[];
  readonly spent: number;
}

/** What `stackade audit` and an export give. */
export interface FullAudit extends Audit {
  readonly scores: readonly AuditScore[];
  /** Newest first. */
  readonly tournaments: readonly AuditTournament[];
}

export function booksSettingsOf({ cabinet, coins, books, service }: Config): BooksSettings {
  return {
    name: cabinet.name,
    stations: cabinet.stations,
    currency: coins.currency,
    decimals: coins.decimals,
    dayStartsAt: books.dayStartsAt,
    deadSwitchGames: service.deadSwitchGames,
  };
}

/** The newest since the log was last reset. */
export function faultsOf(store: Store): Fault[] {
  return store
    .all<Omit<Fault, "at"> & { at: number }>(
      `SELECT at, body ->> 'code' AS code, body ->> 'detail' AS detail FROM events INDEXED BY faults
       WHERE type = 'fault' AND id > ? ORDER BY id DESC LIMIT ${MOST_FAULTS}`,
      getMetadata(store, "faults-reset") ?? 0,
    )
    .map((fault) => ({ ...fault, at: localTime(fault.at) }));
}

export function auditOf(store: Store, now: number): Audit {
  return store.read(() => {
    const { stations, deadSwitchGames, ...settings } = getMetadata(store, "terms") ?? booksSettingsOf(makeConfig());
    return {
      ...settings,
      at: localTime(now),
      credits: sumOf(walletsOf(store)),
      today: takingsOn(store, momentOf(now, settings.dayStartsAt).day),
      period: totalsOf(store, "period"),
      lifetime: totalsOf(store, "lifetime"),
      collections: store
        .all<Takings & { at: number }>("SELECT at, coins, cash, plays FROM collections ORDER BY id DESC")
        .map((collection) => ({ ...collection, at: localTime(collection.at) })),
      faults: faultsOf(store),
      deadSwitches: store.all(
        "SELECT station, button, idle_games AS games FROM switches WHERE station < ? AND idle_games >= ?",
        stations,
        deadSwitchGames,
      ),
    };
  });
}

function auditTournament(tournament: DatedTournament): AuditTournament {
  const { day, mode, format, state, results } = tournament;
  const { champion, places } = bracketOf(tournament);
  const players = tournament.players.map(({ initials }) => initials);
  return { day, mode, format, state, players, spent: feesKept(tournament), champion, places, results };
}

export function fullAuditOf(store: Store, now: number): FullAudit {
  return store.read(() => ({
    ...auditOf(store, now),
    tournaments: tournamentsOf(store).map(auditTournament),
    scores: storedTables(store).flatMap(({ key, mode }) =>
      bestScores(store, key, null).map(({ initials, value, day }, index) => ({
        table: key,
        mode,
        rank: index + 1,
        initials,
        value,
        day,
      })),
    ),
  }));
}
