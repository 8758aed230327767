import type { ModeId, TableKey } from "../../src/games/kind.ts";
import type { Store } from "./store.ts";

/** An event night that has scores. `bestScores(store, key, id)` gives the rows of each of its tables. */
export interface StoredNight {
  readonly id: string;
  /** The venue's day of its first score, as YYYY-MM-DD. */
  readonly day: string;
  readonly tables: readonly { readonly key: TableKey; readonly mode: ModeId }[];
}

/** Newest first, with any that is on. */
export function storedNights(store: Store, most = Number.MAX_SAFE_INTEGER): StoredNight[] {
  const nights = store.all<{ id: string; day: string; keys: string }>(
    `SELECT event AS id, min(day) AS day, json_group_array(DISTINCT table_key) AS keys FROM scores
     WHERE event <> '' AND proven = 1 GROUP BY event ORDER BY min(serial) DESC LIMIT ?`,
    most,
  );
  return nights.map(({ id, day, keys }) => ({
    id,
    day,
    tables: (JSON.parse(keys) as TableKey[]).map(
      (key) => store.get(`SELECT table_key AS "key", mode FROM scores WHERE table_key = ? AND event = ?`, key, id)!,
    ),
  }));
}
