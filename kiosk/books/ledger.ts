import type { Charge, Entry, EntryOf } from "../../src/protocol/entries.ts";
import { creditChanges, sumOf } from "../../src/protocol/wallets.ts";
import { faultsOf } from "./audit.ts";
import type { Moment } from "./calendar.ts";
import { endGame, isOpen, noteResumed, noteSwitches, openGame, saveInputs, saveState } from "./games.ts";
import { getMetadata, setMetadata } from "./metadata.ts";
import { nameScore, saveScore } from "./scores.ts";
import type { Store } from "./store.ts";
import { collect, tally, tallyPaidPlay } from "./tallies.ts";
import { isSpentTournamentEntry, newestTournament, updateTournament } from "./tournaments.ts";
import { changeWallets, shortfalls } from "./wallets.ts";

/** Entries of one run, numbered upward from `first`, and when they reached the host. */
export interface Batch {
  readonly run: string;
  readonly first: number;
  readonly entries: readonly Entry[];
  readonly moment: Moment;
}

interface Origin {
  readonly run: string;
  readonly number: number;
  readonly moment: Moment;
}

/** Faults that are a state of the machine, and so are found again at every start. */
const STANDING_FAULTS = [
  "renderer-fallback",
  "font-missing",
  "bad-picture",
  "config",
  "prices",
  "no-browser",
  "board-no-address",
];

/** Whether the books have this coin, by the id that the host gave it. */
export function hasCoin(store: Store, id: string): boolean {
  return store.get("SELECT 1 FROM events WHERE coin_id = ?", id) !== undefined;
}

export function lastEventId(store: Store): number {
  return store.get<{ id: number | null }>("SELECT max(id) AS id FROM events")!.id ?? 0;
}

/** Two pages can each write down the same coin, standing fault or end of a game. Only the first counts. */
function isSecondTelling(store: Store, entry: Entry): boolean {
  if (entry.type === "fault" && STANDING_FAULTS.includes(entry.code))
    return faultsOf(store).some(({ code, detail }) => code === entry.code && detail === entry.detail);
  if (entry.type === "coin" || entry.type === "test-coin") return entry.id !== undefined && hasCoin(store, entry.id);
  if (isSpentTournamentEntry(store, entry)) return true;
  if (entry.type === "game-opened") return isOpen(store, entry.game);
  return (entry.type === "game-closed" || entry.type === "game-refunded") && !isOpen(store, entry.game);
}

function draftsOf(store: Store): EntryOf<"initials-draft">[] {
  return getMetadata(store, "drafts") ?? [];
}

function updateTables(store: Store, run: string, moment: Moment, entry: Entry): void {
  switch (entry.type) {
    case "coin":
      tally(
        store,
        moment,
        { coins: 1, cash: entry.value, bought: entry.bought, bonus: entry.bonus },
        { slot: entry.slot },
      );
      break;
    case "service-credit":
      tally(store, moment, { service: entry.credits });
      break;
    case "credits-cleared":
      tally(store, moment, { cleared: entry.credits });
      break;
    case "credits-moved":
      if (entry.pooled !== undefined) tally(store, moment, { bought: entry.pooled.bought, bonus: entry.pooled.bonus });
      break;
    case "game-opened": {
      const paid = entry.tournament ? (newestTournament(store)?.players ?? []) : entry.stake;
      const figures = { plays: 1, free_plays: sumOf(paid) === 0 ? 1 : 0, spent: sumOf(entry.charges) };
      tally(store, moment, figures, { mode: entry.setup.mode });
      openGame(store, run, entry);
      break;
    }
    case "game-resumed":
      noteResumed(store, entry);
      break;
    case "game-closed": {
      const { setup, stations, stake, charges } = endGame(store, entry.game);
      const people = stations.filter((station) => station !== null).length;
      tally(store, moment, { finished: 1, ticks: entry.ticks }, { mode: setup.mode });
      // A later rung of a ladder has a stake and no charge, so it adds its time to the credit of the first.
      if (sumOf(stake) > 0) tallyPaidPlay(store, setup.mode, entry.ticks * people, sumOf(charges));
      noteSwitches(store, entry);
      break;
    }
    case "game-refunded":
      tally(store, moment, { spent: -sumOf(entry.charges), refunded: sumOf(entry.charges) });
      endGame(store, entry.game);
      break;
    case "score":
      saveScore(store, entry, moment.day);
      break;
    case "score-initials":
      nameScore(store, entry);
      setMetadata(
        store,
        "drafts",
        draftsOf(store).filter(({ placing }) => placing.id !== entry.id || placing.member !== entry.member),
      );
      break;
    case "score-deleted":
      store.run("DELETE FROM scores WHERE id = ?", entry.id);
      break;
    case "collection":
      collect(store, moment.at);
      break;
    case "reset":
      if (entry.what === "faults") setMetadata(store, "faults-reset", lastEventId(store));
      else store.run(entry.what === "scores" ? "DELETE FROM scores" : "DELETE FROM switches");
      break;
    case "wrong-pins":
      setMetadata(store, "wrong-pins", { count: entry.count, barred: entry.barred });
      break;
    case "stay-open":
      setMetadata(store, "open-until", entry.until);
      break;
    case "event-night":
      setMetadata(store, "event-night", entry.night);
      break;
    case "tournament-entered":
      tally(store, moment, { spent: entry.player.credits });
      break;
    case "tournament-withdrawn":
    case "tournament-abandoned": {
      const refunded = sumOf(creditChanges(entry));
      tally(store, moment, { spent: -refunded, refunded });
      break;
    }
  }
  updateTournament(store, entry, moment.day);
}

/** Events are kept for ever, so what is bulky is left out: a score keeps its own replay, and an open game its rules. */
function bodyOf(entry: Entry): string {
  const isBrief = ([key, value]: [string, unknown]): boolean => key === "seats" || typeof value !== "object";
  const setup =
    entry.type === "game-opened" ? Object.fromEntries(Object.entries(entry.setup).filter(isBrief)) : undefined;
  return JSON.stringify({ ...entry, type: undefined, replay: undefined, setup });
}

function append(store: Store, { run, number, moment }: Origin, entry: Entry): void {
  store.run(
    "INSERT INTO events (at, run, number, type, body, coin_id) VALUES (?, ?, ?, ?, ?, ?)",
    ...[moment.at, run, number, entry.type],
    bodyOf(entry),
    entry.type === "coin" || entry.type === "test-coin" ? (entry.id ?? null) : null,
  );
  changeWallets(store, entry);
  updateTables(store, run, moment, entry);
}

/** Enters one entry, and says whether it counted. */
export function enterEvent(store: Store, origin: Origin, entry: Entry): boolean {
  store.run(
    "INSERT INTO runs (run, through) VALUES (?, ?) ON CONFLICT DO UPDATE SET through = excluded.through",
    origin.run,
    origin.number,
  );
  if (isSecondTelling(store, entry)) return false;
  // The host never vetoes a game, so credits that the books lack are made up, and the operator is told.
  for (const { wallet, credits } of shortfalls(store, creditChanges(entry))) {
    const detail = `The cabinet used credits that the books did not hold: ${credits}, now counted as service credits.`;
    append(store, origin, { type: "service-credit", wallet, credits });
    append(store, origin, { type: "fault", code: "overdrawn", detail });
  }
  if (entry.type === "game-inputs") saveInputs(store, origin.run, entry);
  else if (entry.type === "game-state") saveState(store, origin.run, entry);
  else if (entry.type === "initials-draft")
    setMetadata(store, "drafts", [...draftsOf(store).filter(({ station }) => station !== entry.station), entry]);
  else append(store, origin, entry);
  return true;
}

function noteLateCredits(store: Store, { run, number }: Origin, entry: Entry, sign: number): void {
  creditChanges(entry).forEach(({ wallet, credits }, index) => {
    const id = `${run}:${number}:${index}`;
    if (credits !== 0) store.run("REPLACE INTO late_credits VALUES (?, ?, ?)", id, wallet, sign * credits);
  });
}

/** Where two pages spent one credit and the books made it up, the newest page must not lose it a second time. */
function cancelLateDebt(store: Store, { run, number }: Origin, { wallet, credits }: Charge): void {
  const debt = -sumOf(store.all("SELECT credits FROM late_credits WHERE wallet = ?", wallet));
  if (debt <= 0) return;
  store.run(
    "REPLACE INTO late_credits VALUES (?, ?, ?)",
    `${run}:${number}:made-up-${wallet}`,
    wallet,
    Math.min(debt, credits),
  );
}

/** Enters those of a batch's entries that the books do not have yet, and gives them, less repeated faults. Call it inside `store.write`. */
export function enterBatch(store: Store, { run, first, entries, moment }: Batch): Entry[] {
  const through = store.get<{ through: number }>("SELECT through FROM runs WHERE run = ?", run)?.through ?? 0;
  const next = Math.max(first, through + 1);
  const fresh = entries.slice(next - first);
  const fromNewestPage = getMetadata(store, "page") === run;
  return fresh.filter((entry, index) => {
    const origin = { run, number: next + index, moment };
    const madeUp = shortfalls(store, creditChanges(entry));
    const counted = enterEvent(store, origin, entry);
    // The newest page has counted its own entries and no others. Where the books differ, it must be told.
    if (counted !== fromNewestPage) noteLateCredits(store, origin, entry, counted ? 1 : -1);
    if (counted) for (const charge of madeUp) cancelLateDebt(store, origin, charge);
    return counted || entry.type !== "fault";
  });
}
