import * as z from "zod";
import type { Signal } from "../../cabinet/signals.ts";
import { tablesInUse } from "../../config/house-rules.ts";
import type { Config } from "../../config/schema.ts";
import { DAY_MS } from "../../config/time-units.ts";
import { MODE_IDS, replaySchema } from "../../games/index.ts";
import { SCORE_SPANS, type ScoreLists } from "../../protocol/books.ts";
import { type Entry, type EntryOf, identifier } from "../../protocol/entries.ts";
import type { History } from "../../protocol/history.ts";
import { listsOn, shownRows, withInitials } from "../../protocol/score-lists.ts";
import { venueDay } from "../../protocol/venue-day.ts";
import { type BrowserStorage, readStored, store } from "./storage.ts";

const KEY = "stackade:scores";
/** A table keeps so many besides those that it shows, to take the place of one that is deleted. */
const KEPT_BEST = 100;
/** Storage is small, so the tables of an event night are kept for this many days. */
const NIGHT_DAYS = 90;

const keptScore = z.object({
  id: identifier,
  table: identifier,
  /** Absent from what the first release stored. */
  mode: z.string().optional(),
  event: identifier.nullable(),
  /** The venue's days since 1970. */
  day: z.int().min(0).max(1e6),
  initials: z.string().regex(/^[A-Z0-9 .+-]{0,15}$/),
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
  /** The venue's day, as YYYY-MM-DD. */
  date(): string;
  nights(): History["nights"];
}

const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

function listsOf(scores: readonly KeptScore[], today: number): ScoreLists {
  return listsOn(
    dateOf(today),
    scores.map((score) => ({ ...score, day: dateOf(score.day) })),
  );
}

function named(scores: readonly KeptScore[], name: Omit<EntryOf<"score-initials">, "type">): KeptScore[] {
  return scores.map((score) =>
    score.id === name.id ? { ...score, initials: withInitials(score.initials, name.initials, name.member) } : score,
  );
}

/** Keeps each table's best, today's and those that it shows, and no replay but a champion's. */
function pruned(scores: readonly KeptScore[], today: number, night: string | null): KeptScore[] {
  const tableOf = ({ table, event }: KeptScore): string => `${table} ${event}`;
  const current = scores.filter(({ event, day }) => (event ?? night) === night || today - day < NIGHT_DAYS);
  return [...new Set(current.map(tableOf))].flatMap((table) => {
    const own = current.filter((score) => tableOf(score) === table);
    const lists = listsOf(own, today);
    const shown = new Set(SCORE_SPANS.flatMap((span) => lists[span].map(({ id }) => id)));
    const isOver = (own[0]!.event ?? night) !== night;
    if (isOver) return own.filter(({ id }) => shown.has(id)).map((score) => ({ ...score, replay: null }));
    return own
      .filter(({ id, day }, index) => index < KEPT_BEST || day === today || shown.has(id))
      .map((score, index) => (index === 0 ? score : { ...score, replay: null }));
  });
}

function nightsIn(scores: readonly KeptScore[]): History["nights"] {
  const events = [...new Set(scores.flatMap(({ event }) => event ?? []))];
  const nights = events.map((night) => {
    const own = scores.filter(({ event }) => event === night);
    const modes = new Map(own.flatMap(({ table, mode }) => (mode === undefined ? [] : [[table, mode] as const])));
    const tables = [...modes].map(([key, mode]) => ({
      key,
      mode,
      rows: shownRows(own.filter(({ table }) => table === key)),
    }));
    return { day: dateOf(Math.min(...own.map(({ day }) => day))), tables };
  });
  return nights.sort((one, other) => other.day.localeCompare(one.day));
}

export function openLocalScores(storage: BrowserStorage | null, firstConfig: Config, signals: Signal[]): LocalScores {
  let config = firstConfig;
  /** Best first. */
  let scores = z.array(keptScore).safeParse(readStored(storage, KEY)).data ?? [];
  let night: string | null = null;
  let sentDay = 0;
  let drafts: EntryOf<"initials-draft">[] = [];
  /** Those in use, and any that have had scores since the page began. */
  const tables = new Map<string, string>();

  const today = (): number => venueDay(new Date(), config.books.dayStartsAt);

  function sendTables(): void {
    sentDay = today();
    for (const { key, mode } of tablesInUse(config, true)) tables.set(key, mode);
    for (const { table, replay, mode = replay?.mode } of scores) {
      if (mode !== undefined && MODE_IDS.includes(mode)) tables.set(table, mode);
    }
    for (const event of new Set([null, night])) {
      for (const [key, mode] of tables) {
        const listed = scores.filter((score) => score.table === key && score.event === event);
        const table = { key, mode, event, ...listsOf(listed, sentDay), champion: listed[0]?.replay ?? null };
        signals.push({ type: "table", table });
      }
    }
  }

  /** Gives whether the entry bears on the tables. */
  function apply(entry: Entry): boolean {
    if (entry.type === "score") {
      const { id, table, mode, event, merit, value, replay } = entry;
      scores.push({ id, table, mode, event, day: today(), initials: "", merit, value, replay });
      scores.sort((a, b) => b.merit - a.merit);
    } else if (entry.type === "initials-draft") {
      drafts = [...drafts.filter(({ station }) => station !== entry.station), entry];
    } else if (entry.type === "score-initials") {
      scores = named(scores, entry);
      drafts = drafts.filter(({ placing }) => placing.id !== entry.id || placing.member !== entry.member);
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
      // A page with no books does not ask again after a reload, so the letters so far then stand as the name.
      const kept = drafts.reduce((all, { placing, initials }) => named(all, { ...placing, initials }), scores);
      if (!store(storage, KEY, JSON.stringify(kept))) {
        store(storage, KEY, JSON.stringify(kept.map((score) => ({ ...score, replay: null }))));
      }
      sendTables();
    },
    configure(changed): void {
      config = changed;
      sendTables();
    },
    date: () => dateOf(today()),
    nights: () => nightsIn(scores),
    watchDay(): void {
      if (today() !== sentDay) sendTables();
    },
  };
}
