import { HISTORY_LENGTH, type History } from "../../src/protocol/history.ts";
import { storedNights } from "./event-nights.ts";
import { bestScores } from "./scores.ts";
import type { Store } from "./store.ts";
import { tournamentsOf } from "./tournaments.ts";

export function historyOf(store: Store): History {
  return store.read(() => ({
    tournaments: tournamentsOf(store, HISTORY_LENGTH),
    nights: storedNights(store, HISTORY_LENGTH).map(({ id, day, tables }) => ({
      day,
      tables: tables.map(({ key, mode }) => ({ key, mode, rows: bestScores(store, key, id) })),
    })),
  }));
}
