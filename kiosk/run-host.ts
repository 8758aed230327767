import { EventEmitter, once } from "node:events";
import { BOARD_PATH } from "../src/protocol/board.ts";
import type { Alert } from "../src/protocol/messages.ts";
import { serveBoard } from "./board/part.ts";
import { booksSettingsOf } from "./books/audit.ts";
import { Books } from "./books/books.ts";
import { whyNoSqlite } from "./books/store.ts";
import { scheduleBackups } from "./host/backup-jobs.ts";
import { openBrowser } from "./host/browser.ts";
import { watchConfig } from "./host/config-watch.ts";
import { detectCrashes } from "./host/crash-detection.ts";
import type { Host, HostEvents, Part, StartOptions } from "./host/host.ts";
import { createJudge } from "./host/judge.ts";
import { openLog } from "./host/log.ts";
import { manageMachine } from "./host/machine.ts";
import { serveMetrics } from "./host/metrics.ts";
import { createOwnScreen } from "./host/own-screen.ts";
import { servePage } from "./host/page.ts";
import { serveLink } from "./host/page-link.ts";
import { servePictures } from "./host/pictures.ts";
import { watchPriceWarnings } from "./host/price-warnings.ts";
import { answerRequests } from "./host/requests.ts";
import { keepScores } from "./host/scores.ts";
import { createServer, listen } from "./host/server.ts";
import { openSettings } from "./host/settings.ts";
import { quitOnSignals } from "./host/shutdown.ts";
import { feedWatchdog } from "./host/watchdog.ts";
import { driveOutputs } from "./outputs/outputs.ts";
import { shareWithVenue } from "./venue/part.ts";
import { readWiredPads } from "./wired/wired.ts";

/** Started in this order, and stopped in the reverse. A new job of the host is one more line here. */
const PARTS: readonly Part[] = [
  servePage,
  servePictures,
  serveLink,
  answerRequests,
  watchConfig,
  keepScores,
  serveBoard,
  // Before the wired pads, so that a page hears of first boot before any coin that was dropped during it.
  manageMachine,
  readWiredPads,
  scheduleBackups,
  detectCrashes,
  serveMetrics,
  shareWithVenue,
  openBrowser,
  // Late, so that the lock-out refuses coins before anything that counts them has stopped.
  driveOutputs,
  feedWatchdog,
];

function createHost(options: StartOptions): Host {
  const settings = openSettings(options);
  const noSqlite = whyNoSqlite();
  const books = noSqlite === null ? new Books(options.data, booksSettingsOf(settings.config)) : null;
  const log = openLog(options.data);
  const noBooks: Alert = { code: "no-books", text: `SQLite cannot be loaded, so play is free: ${noSqlite}` };
  const events = new EventEmitter<HostEvents>().setMaxListeners(50);
  const host: Host = {
    options,
    log,
    settings,
    books,
    events,
    ownScreen: createOwnScreen(events),
    judge: createJudge(),
    server: createServer(log),
    alerts: () => [
      ...(books?.alerts ?? [noBooks]),
      ...(settings.problem === null ? [] : [{ code: "config", text: settings.problem } as const]),
      ...priceAlerts(),
    ],
    fault(code, detail): void {
      if (books === null) log.warn({ code }, detail);
      else books.fault(code, detail);
    },
  };
  const priceAlerts = watchPriceWarnings(host);
  const tellAlerts = (): void => {
    for (const { code, text } of host.alerts()) {
      log.error({ code }, text);
      console.error(text);
    }
  };
  tellAlerts();
  books?.on("alerts", tellAlerts);
  books?.on("committed", (entries) => {
    for (const entry of entries) if (entry.type === "fault") log.warn({ code: entry.code }, entry.detail);
  });
  host.events.on("config", (config) => books?.setSettings(booksSettingsOf(config)));
  if (settings.problem !== null) host.fault("config", settings.problem);
  return host;
}

/** Runs a cabinet until it is told to quit. */
export async function runHost(options: StartOptions): Promise<void> {
  const host = createHost(options);
  const quit = once(host.events, "quit");
  quitOnSignals(host);
  process.on("uncaughtExceptionMonitor", (error) => {
    host.log.fatal(error);
    host.books?.fault("host-crashed", String(error));
    host.books?.flush();
  });
  const stops: Awaited<ReturnType<Part>>[] = [];
  try {
    for (const part of PARTS) stops.unshift(await part(host));
    const url = await listen(host.server, options.port);
    host.log.info({ url, config: host.settings.file }, "Started");
    console.log(
      `Listening on ${url}\nThe board for a second screen is at ${url}${BOARD_PATH}\nThe books and logs are in ${options.data}`,
    );
    host.events.emit("listening", url);
    await quit;
  } finally {
    for (const stop of stops) await stop?.();
    await host.server.close();
    await host.judge.stop();
    host.books?.close();
    host.log.info("Stopped");
  }
}
