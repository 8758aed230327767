import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import {
  BOARD_FEED_PATH,
  BOARD_PAST_PATH,
  BOARD_PATH,
  BOARD_REPLAYS_PATH,
  BOARD_TV_FEED_PATH,
  type BoardEvent,
  SEAT_HEADER,
} from "../../src/protocol/board.ts";
import type { Content, PageFiles } from "./page-files.ts";

const POLICY = [
  "default-src 'none'",
  ...["script-src", "style-src", "font-src", "connect-src"].map((source) => `${source} 'self'`),
  "img-src 'self' data:",
  ...["base-uri", "form-action", "frame-ancestors"].map((source) => `${source} 'none'`),
  // With no policy allowed, the browser refuses every way of turning a string into markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};
/** A built file is named for its contents. */
const KEEP = { "cache-control": "max-age=31536000, immutable" };
const JSON_TYPE = "application/json";

/** Requests that make the host read or encode anything: so many at once, and then so many a second. */
export const BURST = 200;
const EACH_SECOND = 20;

export interface ScoreReplay extends Omit<Content, "type"> {
  readonly seat: number;
}

/** All that a request can reach. */
export interface BoardSource {
  files(): Promise<PageFiles>;
  /** Takes a response whose headers have been sent. */
  openFeed(feed: ServerResponse, build: string, isTv: boolean): void;
  replay(id: string): Promise<ScoreReplay | null>;
  pastEvent(id: string): BoardEvent | null;
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

function refuse(response: ServerResponse, status: number, why: string, more: OutgoingHttpHeaders = {}): void {
  const headers = { ...HEADERS, "content-type": "text/plain; charset=utf-8", connection: "close", ...more };
  response.writeHead(status, headers).end(`${why}\n`);
}

async function send(response: ServerResponse, content: Content, more: OutgoingHttpHeaders = {}): Promise<void> {
  const { type, bytes, gzipped } = content;
  const isPacked = gzipped !== undefined && /\bgzip\b/.test(String(response.req.headers["accept-encoding"]));
  const body = isPacked ? gzipped : (bytes ?? (await promisify(gunzip)(gzipped!)));
  const encoding = { vary: "accept-encoding", ...(isPacked && { "content-encoding": "gzip" }) };
  response.writeHead(200, { ...HEADERS, ...encoding, "content-type": type, "content-length": body.length, ...more });
  response.end(body);
}

/** Gives a function that says whether one more costly request may be served now. */
function createAllowance(): () => boolean {
  let [left, at] = [BURST, performance.now()];
  return () => {
    const now = performance.now();
    [left, at] = [Math.min(BURST, left + ((now - at) * EACH_SECOND) / 1000), now];
    if (left < 1) return false;
    left--;
    return true;
  };
}

function idAfter(prefix: string, path: string): string | undefined {
  return path.startsWith(prefix) ? /^([\w.:-]{1,80})\.json$/.exec(path.slice(prefix.length))?.[1] : undefined;
}

/** The board's whole face to the network. Nothing in a request but its path decides what it is given. */
export function createHandler(source: BoardSource, onError: (error: unknown) => void): Handler {
  const isAllowed = createAllowance();

  async function serveData(path: string, response: ServerResponse, build: string): Promise<void> {
    const [score, event] = [idAfter(BOARD_REPLAYS_PATH, path), idAfter(BOARD_PAST_PATH, path)];
    if (path !== BOARD_FEED_PATH && path !== BOARD_TV_FEED_PATH && (score ?? event) === undefined)
      return refuse(response, 404, `Only ${BOARD_PATH} is served here.`);
    if (!isAllowed()) return refuse(response, 429, "The board is busy. Try again in a moment.", { "retry-after": "1" });
    if (score !== undefined) {
      const replay = await source.replay(score);
      if (replay === null) return refuse(response, 404, "There is no such score, or its replay is out of reach.");
      const headers = { "content-disposition": "attachment", [SEAT_HEADER]: replay.seat };
      return send(response, { type: JSON_TYPE, ...replay }, headers);
    }
    if (event !== undefined) {
      const found = source.pastEvent(event);
      if (found === null) return refuse(response, 404, "There is no such event.");
      return send(response, { type: JSON_TYPE, bytes: Buffer.from(JSON.stringify(found)) });
    }
    response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream", connection: "close" });
    // One with no socket is queued behind another on its connection, and would hold a place unseen.
    if (response.req.method === "HEAD" || response.socket === null || response.socket.destroyed) response.end();
    else source.openFeed(response, build, path === BOARD_TV_FEED_PATH);
  }

  async function serve({ method, headers, url = "" }: IncomingMessage, response: ServerResponse): Promise<void> {
    const hasBody = Number(headers["content-length"]) > 0 || "transfer-encoding" in headers;
    if ((method !== "GET" && method !== "HEAD") || hasBody)
      return refuse(response, 405, "The board takes no input.", { allow: "GET, HEAD" });
    const path = url.split("?")[0]!;
    // It saves typing on a TV's remote.
    if (path === "/") {
      const layout = /^\/(\?(tv|phone))$/.exec(url)?.[1] ?? "";
      return void response.writeHead(302, { ...HEADERS, location: BOARD_PATH + layout }).end();
    }
    const page = await source.files().catch(() => null);
    if (page === null) return refuse(response, 503, "The board has not been built. Run: npm run build");
    if (path === BOARD_PATH || path === `${BOARD_PATH}/`) return send(response, page.files.get("index.html")!);
    const file = path.startsWith(`${BOARD_PATH}/`) ? page.files.get(path.slice(BOARD_PATH.length + 1)) : undefined;
    if (file === undefined) return serveData(path, response, page.build);
    return send(response, file, path.includes("/assets/") ? KEEP : {});
  }

  return (request, response) => {
    serve(request, response).catch((error) => {
      onError(error);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, "The board could not answer.");
    });
  };
}
