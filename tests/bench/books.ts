// Start-up, audit and commit times on ten years of trade, beside one year's. Run `npm run build` first.
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { booksFile } from "../../kiosk/books/open.ts";
import { MEGABYTE } from "../../kiosk/files.ts";
import { LINK_PATH } from "../../src/protocol/wire.ts";
import { coin } from "../books/entries.ts";
import { startHost } from "../support/host.ts";
import { TEN_YEARS, trade } from "./trade.ts";

const ROUNDS = 5;
const COMMITS = 300;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!;
}

async function medianOf(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timed(work));
  return percentile(times, 0.5);
}

async function measure(folder: string): Promise<Record<string, number>> {
  const host = await startHost({ prepare: (_, data) => cpSync(folder, data, { recursive: true }) });
  try {
    let socket: WebSocket;
    const connect = (): WebSocket => {
      socket = new WebSocket(host.url + LINK_PATH, { origin: host.url });
      return socket;
    };
    const link = await host.link({ connect });
    const answerTo = (type: string, ask: () => void): Promise<void> =>
      new Promise((resolve) => {
        socket.on("message", function hear(data) {
          if (!String(data).startsWith(`{"type":"${type}"`)) return;
          socket.off("message", hear);
          resolve();
        });
        ask();
      });
    const commitWhile = async (going: (made: number) => boolean): Promise<number[]> => {
      const times: number[] = [];
      while (going(times.length)) {
        times.push(await timed(() => answerTo("committed", () => link.send([coin()], []))));
        await sleep(10);
      }
      return times;
    };
    // The host backs up by itself, seconds after it starts on books that have no backup.
    const duringBackup = await commitWhile(
      () => !/backed up|backup failed/i.test(readFileSync(join(host.data, "logs/host.log"), "utf8")),
    );
    const quiet = await commitWhile((made) => made < COMMITS);
    const report = await medianOf(() => answerTo("report", () => link.send([], [{ type: "report" }])));
    link.close();
    return {
      "file, MB": statSync(booksFile(folder)).size / MEGABYTE,
      "kill to welcome, ms": await medianOf(() => host.restart().then(async () => (await host.link()).close())),
      "stackade audit --json, ms": await medianOf(host.audit),
      "the menu's report, ms": report,
      "commit, median, ms": percentile(quiet, 0.5),
      "commit, 99th percentile, ms": percentile(quiet, 0.99),
      "commit around a backup, 99th percentile, ms": percentile(duringBackup, 0.99),
      "commit around a backup, worst, ms": percentile(duringBackup, 1),
    };
  } finally {
    await host.stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), "stackade-bench-"));
try {
  trade(folder, TEN_YEARS / 10);
  const tenth = await measure(folder);
  trade(folder, TEN_YEARS);
  const whole = await measure(folder);
  const rounded = (figure: number): number => Number(figure.toFixed(1));
  const rows = Object.entries(tenth).map(([name, small]) => [
    name,
    {
      "200,000 events": rounded(small),
      "2,000,000 events": rounded(whole[name]!),
      ratio: rounded(whole[name]! / small),
    },
  ]);
  console.table(Object.fromEntries(rows));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
