import type { Entry } from "../../src/protocol/entries.ts";
import { type DatedTournament, isListed, isTournamentEntry, tournamentAfter } from "../../src/protocol/tournament.ts";
import { getMetadata, setMetadata } from "./metadata.ts";
import type { Store } from "./store.ts";

// Only the newest tournament can change. Each earlier one is filed in `marks` under a number of its own, so that books
// with tournaments have the same layout as books without.

const FILED = "tournament ";
const DIGITS = 6;

/** The one that is on, or else the last that was. */
export function newestTournament(store: Store): DatedTournament | null {
  return getMetadata(store, "tournament");
}

/** Newest first, with any that is on. */
export function tournamentsOf(store: Store, most = Number.MAX_SAFE_INTEGER): DatedTournament[] {
  const newest = newestTournament(store);
  const filed = store
    .all<{ value: string }>("SELECT value FROM marks WHERE name GLOB ? ORDER BY name DESC LIMIT ?", `${FILED}*`, most)
    .map(({ value }): DatedTournament => JSON.parse(value));
  return [...(newest !== null && isListed(newest) ? [newest] : []), ...filed].slice(0, most);
}

/** Whether it is a tournament's entry that cannot be done, as when two pages each give back the same entry fee. */
export function isSpentTournamentEntry(store: Store, entry: Entry): boolean {
  if (!isTournamentEntry(entry)) return false;
  const newest = newestTournament(store);
  // Books that were restored may not have the tournament yet, and its fees must still be counted.
  return "id" in entry && entry.id === newest?.id && tournamentAfter(newest, entry) === newest;
}

function file(store: Store, tournament: DatedTournament): void {
  if (tournament.players.length === 0) return;
  const { count } = store.get<{ count: number }>("SELECT count(*) AS count FROM marks WHERE name GLOB ?", `${FILED}*`)!;
  const name = FILED + String(count + 1).padStart(DIGITS, "0");
  store.run("REPLACE INTO marks VALUES (?, ?)", name, JSON.stringify(tournament));
}

export function updateTournament(store: Store, entry: Entry, day: string): void {
  if (!isTournamentEntry(entry) && !(entry.type === "game-opened" && entry.tournament)) return;
  const before = newestTournament(store);
  const after = tournamentAfter(before, entry);
  if (after === null || after === before) return;
  const isSame = before?.id === after.id;
  if (before !== null && !isSame) file(store, before);
  setMetadata(store, "tournament", { ...after, day: isSame ? before.day : day });
}
