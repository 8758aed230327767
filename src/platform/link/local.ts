import type { Signal } from "../../cabinet/signals.ts";
import { Refusal } from "../../config/problems.ts";
import { type Config, configSchema, makeConfig } from "../../config/schema.ts";
import { applyChanges } from "../../config/settings.ts";
import type { Report, Takings, Totals } from "../../protocol/books.ts";
import type { Entry } from "../../protocol/entries.ts";
import { entrySchema } from "../../protocol/entries.ts";
import type { Request, SettingChange } from "../../protocol/messages.ts";
import { isListed } from "../../protocol/tournament.ts";
import type { Link } from "./link.ts";
import { openLocalScores } from "./local-scores.ts";
import { openLocalTournaments } from "./local-tournaments.ts";
import { type BrowserStorage, readStored, store } from "./storage.ts";

const KEY = "stackade:settings";
const WRONG_PINS_KEY = "stackade:wrong-pins";

function emptyReport(): Report {
  const nothing: Takings = { coins: 0, cash: 0, plays: 0 };
  const totals: Totals = {
    ...{ ...nothing, freePlays: 0, bought: 0, bonus: 0, service: 0, spent: 0, refunded: 0, cleared: 0 },
    ...{ byMode: [], bySlot: [], byDay: [], byWeekday: Array(7).fill(nothing), byHour: Array(24).fill(nothing) },
  };
  return {
    credits: 0,
    today: nothing,
    period: totals,
    lifetime: totals,
    collections: [],
    faults: [],
    deadSwitches: [],
  };
}

/** The link of a page with no host: free play, with scores and settings in browser storage. */
export function openLocalLink(run: string, storage: BrowserStorage | null): Link {
  const signals: Signal[] = [];
  // Not built from cabinet-config.json, which would put a venue's password and PIN into the page.
  let config: Config = configSchema.safeParse(readStored(storage, KEY)).data ?? makeConfig();
  const scores = openLocalScores(storage, config, signals);
  const tournaments = openLocalTournaments(storage, scores.date);

  function saveSettings(changes: readonly SettingChange[]): void {
    try {
      config = applyChanges(config, changes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      signals.push({ type: "config", config, refused: error.message });
      return;
    }
    store(storage, KEY, JSON.stringify(config));
    signals.push({ type: "config", config });
    scores.configure(config);
  }

  function keep(entries: readonly Entry[]): void {
    scores.note(entries);
    entries.forEach(tournaments.note);
    for (const entry of entries) if (entry.type === "wrong-pins") store(storage, WRONG_PINS_KEY, JSON.stringify(entry));
  }

  function answer(request: Request): void {
    if (request.type === "save-settings") saveSettings(request.changes);
    else if (request.type === "report") signals.push({ type: "report", report: emptyReport() });
    else if (request.type === "history")
      signals.push({
        type: "history",
        history: { tournaments: tournaments.all.filter(isListed), nights: scores.nights() },
      });
    else if (request.type === "export") signals.push({ type: "exported", outcome: "no-books" });
  }

  const stored = entrySchema.safeParse(readStored(storage, WRONG_PINS_KEY)).data;
  const books = {
    wallets: [],
    savedGames: [],
    eventNight: null,
    tournament: tournaments.all[0],
    wrongPins: stored?.type === "wrong-pins" ? stored : undefined,
  };
  return {
    welcome: { type: "welcome", config, host: "none", takesMoney: false, seed: null, books, alerts: [] },
    run,
    signals,
    send(entries, requests): void {
      if (entries.length > 0) keep(entries);
      if (requests.length > 0) requests.forEach(answer);
    },
    heartbeat: scores.watchDay,
    // Only a host reads devices.
    onWired: () => {},
    pictureUrl: (name) => `./${name.split(/[\\/]/).map(encodeURIComponent).join("/")}`,
  };
}
