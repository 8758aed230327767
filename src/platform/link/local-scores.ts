import * as z from "zod";
import type { Signal } from "../../cabinet/signals.ts";
import { tablesInUse } from "../../config/house-rules.ts";
import type { Config } from "../../config/schema.ts";
import { replaySchema } from "../../games/index.ts";
import { type ScoreRow, TABLE_LENGTH } from "../../protocol/books.ts";
import { type Entry, identifier, initials } from "../../protocol/entries.ts";
import { venueDay } from "../../protocol/venue-day.ts";
import { type BrowserStorage, readStored, store } from "./storage.ts";

const KEY = "stackade:scores";

const keptScore = z.object({
  id: identifier,
  table: identifier,
  event: identifier.nullable(),
  /** The venue's days since 1970. */
  day: z.int(),
  initials,
  merit: z.int(),
  value: z.int(),
  /** Storage is small, so only a table's champion keeps one. */
  replay: replaySchema.nullable(),
});

type KeptScore = z.output<typeof keptScore>;

/** Score tables in browser storage, for a page with no books. Changed tables are pushed as signals. */
export interface LocalScores {
  note(entries: readonly Entry[]): void;
  configure(config: Config): void;
  /** Sends the tables again if a new day has begun. */
  watchDay(): void;
}

function rowsOf(scores: readonly KeptScore[]): ScoreRow[] {
  return scores.slice(0, TABLE_LENGTH).map(({ id, initials, merit, value }) => ({ id, initials, merit, value }));
}

/** Drops the scores that are in no table, and every replay but a champion's. */
function pruned(scores: readonly KeptScore[], today: number, night: string | null): KeptScore[] {
  return scores.flatMap((score, index) => {
    const above = scores.slice(0, index).filter(({ table, event }) => table === score.table && event === score.event);
    const placesToday = score.day === today && above.filter(({ day }) => day === today).length < TABLE_LENGTH;
    if ((above.length >= TABLE_LENGTH && !placesToday) || (score.event ?? night) !== night) return [];
    return above.length === 0 ? score : { ...score, replay: null };
  });
}

export function openLocalScores(storage: BrowserStorage | null, firstConfig: Config, signals: Signal[]): LocalScores {
  let config = firstConfig;
  /** Best first. */
  let scores = z.array(keptScore).safeParse(readStored(storage, KEY)).data ?? [];
  let night: string | null = null;
  let sentDay = 0;

  const today = (): number => venueDay(new Date(), config.books.dayStartsAt);

  function sendTables(): void {
    sentDay = today();
    for (const event of new Set([null, night])) {
      for (const { key, mode } of tablesInUse(config, true)) {
        const listed = scores.filter((score) => score.table === key && score.event === event);
        const [allTime, todays] = [rowsOf(listed), rowsOf(listed.filter(({ day }) => day === sentDay))];
        const table = { key, mode, event, allTime, today: todays, champion: listed[0]?.replay ?? null };
        signals.push({ type: "table", table });
      }
    }
  }

  /** Gives whether the entry bears on the tables. */
  function apply(entry: Entry): boolean {
    if (entry.type === "score") {
      const { id, table, event, merit, value, replay } = entry;
      scores.push({ id, table, event, day: today(), initials: "", merit, value, replay });
      scores.sort((a, b) => b.merit - a.merit);
    } else if (entry.type === "score-initials" || entry.type === "initials-draft") {
      // A page with no books does not ask again after a reload, so the letters so far stand as the name.
      const id = entry.type === "score-initials" ? entry.id : entry.placing.id;
      scores = scores.map((score) => (score.id === id ? { ...score, initials: entry.initials } : score));
    } else if (entry.type === "score-deleted") scores = scores.filter(({ id }) => id !== entry.id);
    else if (entry.type === "reset" && entry.what === "scores") scores = [];
    else if (entry.type === "event-night") night = entry.night?.id ?? null;
    else return false;
    return true;
  }

  sendTables();
  return {
    note(entries): void {
      if (entries.filter(apply).length === 0) return;
      scores = pruned(scores, today(), night);
      if (!store(storage, KEY, JSON.stringify(scores))) {
        store(storage, KEY, JSON.stringify(scores.map((score) => ({ ...score, replay: null }))));
      }
      sendTables();
    },
    configure(changed): void {
      config = changed;
      sendTables();
    },
    watchDay(): void {
      if (today() !== sentDay) sendTables();
    },
  };
}
