import * as z from "zod";
import { type Entry, tournamentSchema } from "../../protocol/entries.ts";
import { HISTORY_LENGTH } from "../../protocol/history.ts";
import { type DatedTournament, tournamentAfter } from "../../protocol/tournament.ts";
import { type BrowserStorage, readStored, store } from "./storage.ts";

const KEY = "stackade:tournaments";
const storedSchema = z.array(tournamentSchema.extend({ day: z.iso.date() }));

/** Tournaments in browser storage, for a page with no books. */
export interface LocalTournaments {
  /** Newest first. */
  readonly all: DatedTournament[];
  note(entry: Entry): void;
}

export function openLocalTournaments(storage: BrowserStorage | null, today: () => string): LocalTournaments {
  const all: DatedTournament[] = storedSchema.safeParse(readStored(storage, KEY)).data ?? [];
  return {
    all,
    note(entry): void {
      const before = all[0] ?? null;
      const after = tournamentAfter(before, entry);
      if (after === null || after === before) return;
      const isSame = before?.id === after.id;
      if (isSame || before?.players.length === 0) all.shift();
      all.unshift({ ...after, day: isSame ? before.day : today() });
      all.splice(HISTORY_LENGTH);
      store(storage, KEY, JSON.stringify(all));
    },
  };
}
