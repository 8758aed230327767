import type { Logger } from "pino";
import type { TableKey } from "../../src/games/kind.ts";
import type { ScoreRow } from "../../src/protocol/books.ts";
import type { Broker } from "./broker.ts";
import { BrokerConnection } from "./connection.ts";
import { type Leaderboard, type Listing, replaysIn } from "./leaderboard.ts";
import {
  type CabinetKey,
  hashOf,
  MOST_CABINETS,
  MOST_REPLAY_BYTES,
  readMessage,
  type ScoresMessage,
  scoresSchema,
  type TotalsMessage,
  topicOf,
} from "./messages.ts";
import type { Proof } from "./proof.ts";
import { ReplayFetcher } from "./replay-fetcher.ts";

/** Messages come in bursts, and one merge does for a burst. */
const SETTLE_MS = 50;
/** After this, the scores below one whose replay has not come are looked at without it. */
const REPLAY_WAIT_MS = 3000;
const MOST_COMPLAINTS = 200;

/** What this cabinet has to say of its scores. Its tables are also the ones that it wants of the venue. */
export interface OwnScores {
  readonly scores: ScoresMessage;
  /** The text of each, by its hash. */
  readonly replays: ReadonlyMap<string, string>;
  readonly blockedInitials: readonly string[];
}

/** A client is given no way to reach a credit or a setting: rows of a table are all that comes out of it. */
export interface VenueClientOptions {
  readonly broker: Broker;
  readonly self: CabinetKey;
  readonly leaderboard: Leaderboard;
  readonly log: Pick<Logger, "info" | "warn">;
  prove(replay: string): Promise<Proof>;
  onTables(tables: ReadonlyMap<TableKey, readonly ScoreRow[]>): void;
  onFault(detail: string): void;
}

export interface VenueClient {
  shareScores(own: OwnScores): void;
  shareTotals(totals: TotalsMessage): void;
  /** The text of a replay in the tables, or null if the broker does not give it soon. */
  replay(hash: string): Promise<Buffer | null>;
  leave(): void;
}

/** Shares a cabinet's state, and merges the others' scores. Only the replays that could make a table are fetched. */
export function joinVenue(options: VenueClientOptions): VenueClient {
  const { self, leaderboard, log } = options;
  const connection = new BrokerConnection(options.broker, self);
  let own: OwnScores = { scores: { format: 1, name: "", tables: [] }, replays: new Map(), blockedInitials: [] };
  /** When each replay's topic was asked for. */
  const asked = new Map<string, number>();
  const proving = new Set<string>();
  // Each is told once a run.
  const complaints = new Set<string>();
  const faults = new Set<string>();
  let merging: NodeJS.Timeout | undefined;
  let looking: NodeJS.Timeout | undefined;
  let left = false;
  /** The topic of each replay in the tables, by its hash. */
  let listed = new Map<string, string>();
  const fetcher = new ReplayFetcher(connection);

  function complain(text: string): void {
    if (complaints.size >= MOST_COMPLAINTS || complaints.has(text)) return;
    complaints.add(text);
    log.warn(text);
  }

  function fault(detail: string): void {
    if (!faults.has(detail)) options.onFault(detail);
    faults.add(detail);
  }

  function mergeSoon(): void {
    if (!left) merging ??= setTimeout(merge, SETTLE_MS);
  }

  async function play(hash: string, text: string): Promise<void> {
    if (proving.has(hash) || leaderboard.proofs.has(hash)) return;
    proving.add(hash);
    leaderboard.proofs.set(hash, await options.prove(text).catch(() => []));
    proving.delete(hash);
    mergeSoon();
  }

  function replayTopic({ cabinet, replay }: Listing): string {
    return topicOf(cabinet, `replays/${replay}`);
  }

  function isComing(listing: Listing): boolean {
    const waited = performance.now() - (asked.get(replayTopic(listing)) ?? Infinity);
    return proving.has(listing.replay) || waited < REPLAY_WAIT_MS;
  }

  function fetchReplays(unproven: readonly Listing[]): void {
    const wanted = new Set(
      unproven.filter(({ cabinet }) => cabinet !== self && connection.isConnected).map(replayTopic),
    );
    for (const topic of asked.keys()) if (!wanted.has(topic) && asked.delete(topic)) connection.stopListening(topic);
    for (const topic of wanted) {
      if (asked.has(topic)) continue;
      asked.set(topic, performance.now());
      connection.listen(topic);
    }
    clearTimeout(looking);
    if (wanted.size > 0 && unproven.some(isComing)) looking = setTimeout(mergeSoon, REPLAY_WAIT_MS);
  }

  function merge(): void {
    merging = undefined;
    const rankings = own.scores.tables.map(({ key }) => ({ key, ...leaderboard.rank(key, isComing) }));
    fetchReplays(rankings.flatMap(({ unproven }) => unproven));
    for (const { cabinet, value } of rankings.flatMap(({ refused }) => refused)) {
      complain(`Refused a score of ${value} from ${cabinet}: its replay does not bear it out`);
    }
    listed = new Map(rankings.flatMap(({ best }) => best.map((listing) => [listing.replay, replayTopic(listing)])));
    options.onTables(new Map(rankings.map(({ key, best }) => [key, leaderboard.rowsOf(best, own.blockedInitials)])));
  }

  function withdrawReplays(scores: ScoresMessage): void {
    for (const hash of replaysIn(scores)) if (!own.replays.has(hash)) connection.set(`replays/${hash}`, "");
  }

  function hearScores(cabinet: CabinetKey, payload: Buffer, isOld: boolean): void {
    const read = payload.length === 0 ? null : readMessage(scoresSchema, payload);
    if (typeof read === "string") complain(`Refused the scores of ${cabinet}: ${read}`);
    const scores = typeof read === "string" ? null : read;
    if (cabinet !== self) {
      if (!leaderboard.setScores(cabinet, scores)) complain(`Left out a cabinet: the limit is ${MOST_CABINETS}`);
      mergeSoon();
    } else if (!isOld) {
      fault(`Another cabinet is also ${self}, as when a disk is copied. Give each a venue.id.`);
    } else if (scores !== null) {
      // The broker still has those of any scores that went while it was away.
      withdrawReplays(scores);
    }
  }

  connection.on("fault", fault);
  connection.on("connected", () => {
    log.info({ broker: options.broker.address, cabinet: self }, "Joined the venue");
    asked.clear();
    mergeSoon();
  });
  connection.on("message", (cabinet, subject, payload, isOld) => {
    if (subject === "scores") return hearScores(cabinet, payload, isOld);
    const hash = hashOf(payload);
    if (subject !== `replays/${hash}` || payload.length > MOST_REPLAY_BYTES) return;
    fetcher.hear(topicOf(cabinet, `replays/${hash}`), payload);
    void play(hash, payload.toString());
  });

  return {
    shareScores(next): void {
      const before = own.scores;
      own = next;
      // In this order, the broker never holds a replay that its list does not name, wherever the power is cut.
      withdrawReplays(before);
      connection.set("scores", JSON.stringify(own.scores));
      for (const [hash, text] of own.replays) {
        connection.set(`replays/${hash}`, text);
        void play(hash, text);
      }
      leaderboard.setScores(self, own.scores);
      mergeSoon();
    },
    shareTotals: (totals) => connection.set("totals", JSON.stringify(totals)),
    async replay(hash): Promise<Buffer | null> {
      const [text, topic] = [own.replays.get(hash), listed.get(hash)];
      if (text !== undefined) return Buffer.from(text);
      return topic === undefined || left || !connection.isConnected ? null : fetcher.fetch(topic);
    },
    leave(): void {
      left = true;
      clearTimeout(merging);
      clearTimeout(looking);
      connection.close();
    },
  };
}
