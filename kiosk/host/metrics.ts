import { createServer } from "node:http";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { sumOf } from "../../src/protocol/wallets.ts";
import type { Books } from "../books/books.ts";
import { totalsOf } from "../books/tallies.ts";
import { walletsOf } from "../books/wallets.ts";
import { followSettings } from "./follow-settings.ts";
import type { Host, Part } from "./host.ts";

const RETRY_MS = 10_000;
const FRAME_BUCKETS = [0.001, 0.002, 0.004, 0.008, 0.0167, 0.0333, 0.1];
/** The faults after which something was started again, and what. */
const RESTARTED = new Map([
  ["host-died", "host"],
  ...["browser-died", "browser-closed", "page-crashed", "page-frozen"].map((code) => [code, "browser"] as const),
]);

/** These count from the day that the books were opened, so that a restart resets nothing. Gives a way to refresh them. */
function measureBooks(books: Books, registry: Registry): () => void {
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `stackade_${name}_total`, help, labelNames, registers: [registry] });
  const coins = counter("coins", "Coin pulses.");
  const cash = counter("cash", "Takings, in the currency's smallest unit.");
  const plays = counter("plays", "Games played.");
  const modePlays = counter("mode_plays", "Games played, by mode.", "mode");
  const faults = counter("faults", "Lines written in the fault log.");
  const codeFaults = counter("code_faults", "Lines written in the fault log, by code.", "code");
  const restarts = counter("restarts", "Restarts after a failure.", "part");
  const credits = new Gauge({ name: "stackade_credits", help: "Credits not yet played.", registers: [registry] });

  function countFaults(code: string, count: number): void {
    faults.inc(count);
    codeFaults.inc({ code }, count);
    if (RESTARTED.has(code)) restarts.inc({ part: RESTARTED.get(code) }, count);
  }

  function recountFaults(): void {
    for (const each of [faults, codeFaults, restarts]) each.reset();
    for (const part of RESTARTED.values()) restarts.inc({ part }, 0);
    const sql = "SELECT body ->> 'code' AS code, count(*) AS count FROM events WHERE type = 'fault' GROUP BY 1";
    for (const { code, count } of books.read((store) => store.all<{ code: string; count: number }>(sql))) {
      countFaults(code, count);
    }
  }

  recountFaults();
  books.on("opened", recountFaults);
  books.on("committed", (entries) => {
    for (const entry of entries) if (entry.type === "fault") countFaults(entry.code, 1);
  });

  return () => {
    const lifetime = books.read((store) => totalsOf(store, "lifetime"));
    for (const each of [coins, cash, plays, modePlays]) each.reset();
    coins.inc(lifetime.coins);
    cash.inc(lifetime.cash);
    plays.inc(lifetime.plays);
    for (const { mode, plays } of lifetime.byMode) modePlays.inc({ mode }, plays);
    credits.set(books.read((store) => sumOf(walletsOf(store))));
  };
}

/** Gives a way to read the figures as they stand. */
function measure({ books, events, alerts }: Host): () => Promise<string> {
  const registry = new Registry();
  const registers = [registry];
  const booksRegistry = new Registry();
  const refreshBooks = books && measureBooks(books, booksRegistry);
  const frames = new Histogram({
    name: "stackade_frame_seconds",
    help: "The page's mean work on a frame, sampled at each heartbeat.",
    buckets: FRAME_BUCKETS,
    registers,
  });
  const webGpu = new Gauge({ name: "stackade_webgpu", help: "1 on WebGPU, and 0 on Canvas 2D.", registers });
  const open = new Gauge({ name: "stackade_alerts", help: "Things wrong now, such as a full disk.", registers });
  events.on("heartbeat", ({ frameMs, renderer }) => {
    frames.observe(frameMs / 1000);
    webGpu.set(Number(renderer === "webgpu"));
  });
  return () => {
    refreshBooks?.();
    open.set(alerts().length);
    // Counters that fell to 0 and came back would be read as a lifetime's takings in one minute.
    return (books?.isReadable ? Registry.merge([booksRegistry, registry]) : registry).metrics();
  };
}

/** A server of its own, so that nothing else of the host can be reached from the network. */
function listenOutside({ settings, fault, log }: Host, read: () => Promise<string>): () => void {
  const { address, port } = settings.config.metrics;
  const server = createServer(async ({ url = "", method = "" }, response) => {
    if (url.split("?")[0] !== "/metrics") return void response.writeHead(404).end("Only /metrics is served here.\n");
    if (method !== "GET" && method !== "HEAD") return void response.writeHead(405, { allow: "GET, HEAD" }).end();
    try {
      const text = await read();
      response.writeHead(200, { "content-type": Registry.PROMETHEUS_CONTENT_TYPE }).end(text);
    } catch (error) {
      log.error(error);
      response.writeHead(500).end();
    }
  });
  server.maxConnections = 16;
  server.setTimeout(10_000);
  let retry: NodeJS.Timeout | undefined;
  // At boot, the machine may not have its address yet.
  server.on("error", (error) => {
    if (retry === undefined) fault("metrics", `/metrics cannot be served on ${address} yet: ${error.message}.`);
    retry = setTimeout(() => server.listening || server.listen(port, address), RETRY_MS);
  });
  server.listen(port, address);
  return () => {
    clearTimeout(retry);
    server.close().closeAllConnections();
  };
}

/** Serves figures in Prometheus's format. */
export const serveMetrics: Part = (host) => {
  const read = measure(host);
  host.server.get("/metrics", async (_, reply) => reply.type(Registry.PROMETHEUS_CONTENT_TYPE).send(await read()));
  return followSettings(
    host,
    ({ metrics }) => metrics,
    ({ address }) => (address === "" ? undefined : listenOutside(host, read)),
  );
};
