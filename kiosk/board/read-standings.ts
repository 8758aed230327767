import { MODE_IDS } from "../../src/games/index.ts";
import type { ModeId, TableKey } from "../../src/games/kind.ts";
import type {
  BoardEvent,
  BoardNight,
  BoardTable,
  BoardTournament,
  PastEvent,
  Standings,
} from "../../src/protocol/board.ts";
import { SCORE_SPANS, type ScoreRow } from "../../src/protocol/books.ts";
import { bracketOf } from "../../src/protocol/bracket.ts";
import { type DatedTournament, isOn } from "../../src/protocol/tournament.ts";
import { type StoredNight, storedNights } from "../books/event-nights.ts";
import { getMetadata } from "../books/metadata.ts";
import { scoreLists } from "../books/scores.ts";
import type { Store } from "../books/store.ts";
import { tournamentsOf } from "../books/tournaments.ts";

/** Of event nights, and of tournaments. `stackade scores` has the rest. */
const MOST_PAST = 50;

export interface StandingsQuery {
  readonly inUse: readonly { readonly key: TableKey; readonly mode: ModeId }[];
  readonly venue: ReadonlyMap<TableKey, readonly ScoreRow[]>;
  readonly now: number;
  readonly day: string;
}

export interface StandingsRead {
  readonly standings: Standings;
  /** Reads one of `standings.past`, by its id. */
  readonly past: ReadonlyMap<string, (store: Store) => BoardEvent>;
}

export const NO_STANDINGS: StandingsRead = {
  standings: { tables: [], night: null, tournament: null, past: [] },
  past: new Map(),
};

function nightOf(store: Store, { id, day, tables }: StoredNight): BoardNight {
  const known = MODE_IDS.flatMap((mode) => tables.filter((table) => table.mode === mode));
  const listed = known.map(({ key, mode }): BoardTable => {
    return { key, mode, lists: [{ name: "eventNight", rows: scoreLists(store, key, id, day).allTime }] };
  });
  return { kind: "night", id, day, tables: listed };
}

/** Field by field, since the record also says what was paid. */
export function boardTournamentOf(tournament: DatedTournament): BoardTournament {
  const { id, day, mode, format, state, draw, results, called } = tournament;
  const players = tournament.players.map(({ initials }) => initials);
  return { kind: "tournament", id, day, mode, format, state, players, draw, results, called };
}

function tablesOf(store: Store, { inUse, venue, day }: StandingsQuery): BoardTable[] {
  return inUse.map(({ key, mode }) => {
    const lists = scoreLists(store, key, null, day);
    const own = SCORE_SPANS.map((name) => ({ name, rows: lists[name] }));
    const rows = venue.get(key) ?? [];
    return { key, mode, lists: rows.length === 0 ? own : [...own, { name: "venue", rows }] };
  });
}

export function readStandings(store: Store, query: StandingsQuery): StandingsRead {
  const { now, day } = query;
  const booked = getMetadata(store, "event-night");
  const tonight = booked !== null && now < booked.endsAt ? booked.id : null;
  const nights = storedNights(store, MOST_PAST);
  const pastNights = nights.filter(({ id }) => id !== tonight);
  const stored = nights.find(({ id }) => id === tonight);

  const tournaments = tournamentsOf(store, MOST_PAST).filter(({ state }) => state !== "abandoned");
  const [newest] = tournaments;
  const current = newest !== undefined && (isOn(newest) || newest.day === day) ? newest : null;
  const won = tournaments.filter((each) => each !== current && each.state === "finished");

  const past: PastEvent[] = [
    ...won.map(
      (each): PastEvent => ({ kind: "tournament", id: each.id, day: each.day, champion: bracketOf(each).champion! }),
    ),
    ...pastNights.map(({ id, day }): PastEvent => ({ kind: "night", id, day })),
  ];
  return {
    standings: {
      tables: tablesOf(store, query),
      night: tonight === null ? null : nightOf(store, stored ?? { id: tonight, day, tables: [] }),
      tournament: current && boardTournamentOf(current),
      past: past.sort((one, other) => other.day.localeCompare(one.day)),
    },
    past: new Map<string, (store: Store) => BoardEvent>([
      ...won.map((each) => [each.id, () => boardTournamentOf(each)] as const),
      ...pastNights.map((night) => [night.id, (later: Store) => nightOf(later, night)] as const),
    ]),
  };
}
