import type { Snapshot } from "../../src/protocol/books.ts";
import type { Charge } from "../../src/protocol/entries.ts";
import { savedGames } from "./games.ts";
import { getMetadata, setMetadata } from "./metadata.ts";
import { migrate } from "./schema.ts";
import { Store, type Value } from "./store.ts";
import { newestTournament } from "./tournaments.ts";
import { walletsOf } from "./wallets.ts";

// What passes from the books to a page as it takes over.

export function snapshotOf(store: Store): Snapshot {
  return {
    wallets: walletsOf(store),
    refunds: getMetadata(store, "refunds") ?? 0,
    savedGames: savedGames(store),
    eventNight: getMetadata(store, "event-night"),
    tournament: newestTournament(store) ?? undefined,
    openUntil: getMetadata(store, "open-until") ?? undefined,
    wrongPins: getMetadata(store, "wrong-pins") ?? undefined,
    drafts: getMetadata(store, "drafts") ?? [],
  };
}

/** Makes a run the newest page, which has seen the books as they now stand. */
export function makeNewestPage(store: Store, run: string): void {
  setMetadata(store, "page", run);
  store.run("INSERT INTO runs (run, welcomed) VALUES (?, 1) ON CONFLICT DO UPDATE SET welcomed = 1", run);
  store.run("UPDATE open_games SET run = ?", run);
  store.run("DELETE FROM late_credits");
}

export function wasWelcomed(store: Store, run: string): boolean {
  return store.get("SELECT 1 FROM runs WHERE run = ? AND welcomed", run) !== undefined;
}

/** What has changed in the wallets, since its welcome, that the newest page did not do itself. */
export function lateCredits(store: Store): (Charge & { id: string })[] {
  return store.all("SELECT id, wallet, credits FROM late_credits ORDER BY rowid");
}

/** The snapshot that the books would give after some writes which the disk will not take, worked out in memory. */
export function snapshotAfter(store: Store, writes: (scratch: Store) => void): Snapshot {
  const scratch = new Store(":memory:");
  try {
    migrate(scratch);
    return scratch.write(() => {
      for (const table of ["runs", "marks", "wallets", "open_games", "game_inputs"]) {
        for (const row of store.all<Record<string, Value>>(`SELECT * FROM ${table}`)) scratch.replace(table, row);
      }
      writes(scratch);
      return snapshotOf(scratch);
    });
  } finally {
    scratch.close();
  }
}
