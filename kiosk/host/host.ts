import type { EventEmitter } from "node:events";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import type { Config } from "../../src/config/schema.ts";
import type { Alert, Heartbeat, HostNews, Request } from "../../src/protocol/messages.ts";
import type { WiredEvent } from "../../src/protocol/wired.ts";
import type { Books } from "../books/books.ts";
import type { Gpu } from "../browser/flags.ts";
import type { Supervisor } from "../browser/supervisor.ts";
import type { Judge } from "./judge.ts";
import type { OwnScreen } from "./own-screen.ts";
import type { Settings } from "./settings.ts";

/** The options of `stackade start`. */
export interface StartOptions {
  readonly config?: string;
  readonly data: string;
  readonly port?: number;
  readonly windowed?: boolean;
  readonly browser: boolean;
  readonly headless?: boolean;
  readonly gpu: Gpu;
  readonly seed?: number;
  readonly kiosk?: boolean;
  readonly compositor?: boolean;
  readonly exportTo?: string;
  readonly page?: string;
}

/** The text of a replay in the venue's tables, by its hash, or null if it cannot be had now. */
export type VenueReplays = (hash: string) => Promise<Buffer | null>;

export interface HostEvents {
  listening: [url: string];
  /** A page has had its welcome, or got its link back, and knows nothing else yet. */
  page: [];
  /** The newest page's connection has closed. */
  "page-gone": [];
  heartbeat: [beat: Heartbeat];
  request: [request: Request];
  /** The operator changed the settings, at the panel or in the file. A game may be in play. */
  config: [config: Config];
  /** The page has taken them too, which it does between games. What a player would feel waits for this. */
  "config-in-force": [config: Config];
  /** A score was accepted, named or deleted. */
  scores: [];
  /** For the newest page, if it is in reach. Send it again on `page` if it must not be missed. */
  news: [news: HostNews | WiredEvent];
  /** The host has opened a browser of its own, which this watches. */
  supervisor: [supervisor: Supervisor];
  /** The host has joined a venue, whose scores' replays this fetches. */
  "venue-replays": [replays: VenueReplays];
  quit: [];
}

/** What the parts of a running host share. */
export interface Host {
  readonly options: StartOptions;
  readonly log: Logger;
  readonly events: EventEmitter<HostEvents>;
  readonly settings: Settings;
  /** Null where SQLite cannot be loaded. Read it with `books.read(query)`, and hear of changes from `committed`. */
  readonly books: Books | null;
  readonly judge: Judge;
  readonly ownScreen: OwnScreen;
  /** It checks Host and Origin on every route, and listens once all the parts have started. */
  readonly server: FastifyInstance;
  /** What is wrong now. */
  alerts(): Alert[];
  /** Writes a line in the log and in the operator's fault log. */
  fault(code: string, detail: string): void;
}

export type Stop = () => unknown;

/** One job of the host. It adds routes and listens to `host.events`, and may give a way to stop it. */
export type Part = (host: Host) => Stop | undefined | Promise<Stop | undefined>;
