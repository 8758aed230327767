import { isSameValue } from "../../src/config/same-value.ts";
import type { VenueSettings } from "../../src/config/sections/venue.ts";
import type { TableKey } from "../../src/games/kind.ts";
import type { ScoreRow } from "../../src/protocol/books.ts";
import { type Entry, isTransient } from "../../src/protocol/entries.ts";
import type { Store } from "../books/store.ts";
import type { Host } from "../host/host.ts";
import { createThread } from "../host/thread.ts";
import { accountOf, brokerOf } from "./broker.ts";
import { cacheFile, storedId } from "./cache.ts";
import { joinVenue } from "./client.ts";
import { Leaderboard } from "./leaderboard.ts";
import { ownScores, ownTotals, type Unpacked } from "./own-messages.ts";
import type { Proof } from "./proof.ts";

/** Work for the venue is put off and gathered, so that none of it comes between a coin and its commit. */
const GATHER_MS = 500;
/** How often to look for a new day. */
const CHECK_MS = 60_000;

/** Ties a running host to its venue, and gives a way to stop. Throws `BadInput` if the settings cannot be used. */
export function startVenue(host: Host, venue: VenueSettings): () => Promise<void> {
  const { books, events, log, options, settings } = host;
  const broker = brokerOf(venue, settings.file);
  const self = `${accountOf(broker)}/${venue.id || storedId(options.data)}`;
  const cache = cacheFile(options.data, `${broker.address} ${self}`);
  const leaderboard = new Leaderboard(cache.load());
  const prover = createThread<string, Proof>(new URL("./proof-worker.js", import.meta.url));
  const unpacked: Unpacked = new Map();
  const due = new Map<() => void, NodeJS.Timeout>();
  let tables: ReadonlyMap<TableKey, readonly ScoreRow[]> = new Map();
  let stopped = false;

  function soon(work: () => void): void {
    if (stopped || due.has(work)) return;
    const timer = setTimeout(() => {
      due.delete(work);
      try {
        work();
      } catch (error) {
        log.error(error);
      }
    }, GATHER_MS);
    due.set(work, timer);
  }

  const read = <Result>(query: (store: Store | null) => Result): Result => books?.read(query) ?? query(null);
  const remember = (): void => cache.save(leaderboard.prune());

  function shareScores(): void {
    // Or the others would take its scores for deleted.
    if (books?.isReadable !== false) client.shareScores(read((store) => ownScores(store, settings.config, unpacked)));
  }

  function shareTotals(): void {
    const totals = read((store) => ownTotals(store, settings.config, host.alerts(), Date.now()));
    client.shareTotals(books?.isReadable === false ? { ...totals, booksUnreadable: true } : totals);
  }

  const shareAll = (): void => [shareScores, shareTotals].forEach(soon);

  const client = joinVenue({
    broker,
    self,
    leaderboard,
    log,
    prove: prover.ask,
    onFault: (detail) => host.fault("venue", detail),
    onTables(merged): void {
      for (const [key, rows] of merged) {
        if (JSON.stringify(rows) !== JSON.stringify(tables.get(key) ?? [])) {
          events.emit("news", { type: "venue-table", key, rows });
        }
      }
      tables = merged;
      soon(remember);
    },
  });

  function tellTables(): void {
    for (const [key, rows] of tables) events.emit("news", { type: "venue-table", key, rows });
  }

  function onCommitted(entries: readonly Entry[]): void {
    if (!entries.every(isTransient)) soon(shareTotals);
  }

  const onScores = (): void => soon(shareScores);
  events.on("page", tellTables).on("scores", onScores).on("config", shareAll);
  books?.on("alerts", shareAll).on("opened", shareAll).on("committed", onCommitted);
  const looking = setInterval(shareAll, CHECK_MS);
  events.emit("venue-replays", client.replay);
  shareAll();

  return () => {
    stopped = true;
    for (const timer of [looking, ...due.values()]) clearTimeout(timer);
    events.off("page", tellTables).off("scores", onScores).off("config", shareAll);
    books?.off("alerts", shareAll).off("opened", shareAll).off("committed", onCommitted);
    if (!isSameValue(venue, settings.config.venue))
      for (const key of tables.keys()) events.emit("news", { type: "venue-table", key, rows: [] });
    client.leave();
    remember();
    return prover.stop();
  };
}
