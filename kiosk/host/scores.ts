import { tablesInUse, tablesOfTheWeek } from "../../src/config/house-rules.ts";
import { MODE_IDS } from "../../src/games/index.ts";
import type { ModeId, Standing, TableKey } from "../../src/games/kind.ts";
import type { Entry } from "../../src/protocol/entries.ts";
import type { Books } from "../books/books.ts";
import { momentOf } from "../books/calendar.ts";
import { getMetadata } from "../books/metadata.ts";
import { acceptScore, type Claim, claimOf, scoreLists, storedTables, unprovenScores } from "../books/scores.ts";
import type { Host, Part } from "./host.ts";

/** How often to look for a new day. */
const LOOK_MS = 10_000;
const CHANGE_TABLES: readonly Entry["type"][] = ["score-initials", "score-deleted", "reset", "event-night"];

function bearsOut(proof: Standing | null, { table, mode, merit, value }: Claim): boolean {
  return proof?.table === table && proof.mode === mode && proof.merit === merit && proof.value === value;
}

/** What the page has been sent: each table's rows as text, and the tables that are no longer in use. */
interface Told {
  readonly sent: Map<string, string>;
  readonly oldTables: Map<TableKey, { key: TableKey; mode: ModeId }>;
}

/** Sends the page each table in use or in store that differs from what `sent` says that it has. */
function tellTables({ events, settings }: Host, books: Books, { sent, oldTables }: Told): void {
  const { config } = settings;
  const { day } = momentOf(Date.now(), config.books.dayStartsAt);
  const night = books.read((store) => getMetadata(store, "event-night"));
  const inUse = tablesOfTheWeek(config);
  const old = books
    .read(storedTables)
    .filter(({ key, mode }) => MODE_IDS.includes(mode) && !inUse.some((table) => table.key === key));
  // One whose last score has been deleted is no longer in store, and the page must hear that.
  for (const { key, mode } of old) oldTables.set(key, { key, mode });
  const tables = [
    ...[...inUse, ...oldTables.values()].map((table) => ({ ...table, event: null })),
    ...(night === null ? [] : tablesInUse(config, true).map((table) => ({ ...table, event: night.id }))),
  ];
  for (const { key, mode, event } of tables) {
    const lists = books.read((store) => scoreLists(store, key, event, day));
    const [best] = lists.allTime;
    const [name, rows] = [`${key} ${event}`, JSON.stringify(lists)];
    if (sent.get(name) === rows) continue;
    sent.set(name, rows);
    const champion = books.read((store) => best && claimOf(store, best.id))?.replay ?? null;
    events.emit("news", { type: "table", table: { key, mode, event, ...lists, champion } });
  }
}

/** Lets a score into its table once its replay has borne it out, and keeps the page's tables fresh. */
export const keepScores: Part = (host) => {
  const { books, events, judge } = host;
  if (books === null) return;
  const told: Told = { sent: new Map(), oldTables: new Map() };
  const tell = (): void => tellTables(host, books, told);
  /** Being judged, or left for the next start because the judge failed. */
  const taken = new Set<string>();
  let verdicts = 0;
  let stopped = false;

  const judgeScore = async (claim: Claim): Promise<void> => {
    const good = bearsOut(await judge.standing(claim.replay, claim.seat), claim);
    if (!good) {
      host.fault("score-refused", `The replay of a ${claim.mode} score of ${claim.value} does not bear it out.`);
      books.note({ type: "score-deleted", id: claim.id });
    }
    books.write((store) => {
      if (good) acceptScore(store, claim.id);
      taken.delete(claim.id);
      verdicts++;
    });
  };

  const judgeUnproven = (): void => {
    for (const id of books.read(unprovenScores)) {
      const claim = taken.has(id) ? null : books.read((store) => claimOf(store, id));
      if (claim === null) continue;
      taken.add(id);
      judgeScore(claim).catch((error: Error) => {
        if (!stopped) host.fault("score-unjudged", `A replay could not be played: ${error.message}.`);
      });
    }
  };

  books.on("committed", (entries) => {
    if (entries.some(({ type }) => type === "score")) judgeUnproven();
    if (verdicts === 0 && !entries.some(({ type }) => CHANGE_TABLES.includes(type))) return;
    verdicts = 0;
    events.emit("scores");
  });
  events.on("scores", tell).on("config", tell).once("listening", judgeUnproven);
  books.on("opened", judgeUnproven).on("opened", tell);
  events.on("page", () => {
    told.sent.clear();
    tell();
  });
  const timer = setInterval(tell, LOOK_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
};
