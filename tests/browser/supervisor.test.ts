import { EventEmitter, on, once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { sweepProfiles } from "../../kiosk/browser/profiles.ts";
import { type Supervisor, type SupervisorOptions, superviseBrowser } from "../../kiosk/browser/supervisor.ts";

interface FakeBrowser {
  readonly pid: number;
  readonly profile: string;
  readonly socket: Socket;
  /** Resolves when it and its helper have both gone. */
  readonly gone: Promise<unknown>;
}

let folder: string;
let server: Server;
let arrivals: AsyncIterator<Socket[]>;
let supervisor: Supervisor;
let launches: number;
let faults: string[];
const news = new EventEmitter();

function options(changes: Partial<SupervisorOptions> = {}): SupervisorOptions {
  return {
    url: join(folder, "socket"),
    gpu: "off",
    headless: true,
    browserPath: join(import.meta.dirname, "fake-browser.cjs"),
    log: { info: () => void launches++ },
    onFault: (code, detail) => news.emit("fault", faults.push(`${code}: ${detail}`)),
    onClosed: () => news.emit("closed"),
    ...changes,
  };
}

async function nextBrowser(): Promise<FakeBrowser> {
  const [socket] = (await arrivals.next()).value as [Socket];
  const gone = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
  const [report] = await once(socket, "data");
  return { ...JSON.parse(report), socket, gone };
}

function start(changes: Partial<SupervisorOptions> = {}): Promise<FakeBrowser> {
  supervisor = superviseBrowser(options(changes)) as Supervisor;
  return nextBrowser();
}

async function order(browser: FakeBrowser, what: string, awaited = "fault"): Promise<void> {
  browser.socket.write(what);
  await once(news, awaited);
}

/** Lets time pass until the browser is launched again, and gives the seconds that took. */
function secondsToRelaunch(): number {
  const before = launches;
  let seconds = 0;
  for (vi.advanceTimersByTime(0); launches === before && seconds < 1000; seconds++) vi.advanceTimersByTime(1000);
  return seconds;
}

function beatFor(seconds: number): void {
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    supervisor.heartbeat();
  }
}

describe.skipIf(process.platform === "win32")("the browser's supervisor", () => {
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), "supervisor-"));
    vi.stubEnv("TMPDIR", folder);
    vi.stubEnv("STACKADE_BROWSER", "");
    server = createServer().listen(join(folder, "socket"));
    arrivals = on(server, "connection");
    launches = 0;
    faults = [];
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  });

  afterEach(async () => {
    vi.useRealTimers();
    await supervisor?.stop();
    vi.unstubAllEnvs();
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });

  test("a page that keeps beating is left alone", async () => {
    await start();
    beatFor(600);
    expect({ launches, faults }).toEqual({ launches: 1, faults: [] });
  });

  test("a crashed tab is replaced at once, and its browser ended with all its helpers", async () => {
    const first = await start();
    await order(first, "crash the tab");
    expect(faults).toEqual(['page-crashed: The tab ended with status "crashed".']);
    expect(secondsToRelaunch()).toBe(0);
    await Promise.all([first.gone, nextBrowser()]);
  });

  test("a killed browser's lock does not stop the next one", async () => {
    const first = await start();
    process.kill(first.pid, "SIGKILL");
    await once(news, "fault");
    secondsToRelaunch();
    expect((await nextBrowser()).profile).not.toBe(first.profile);
    expect(faults).toEqual(["browser-died: The browser ended with SIGKILL."]);
  });

  test("a page that stops beating is replaced after 6 s, even if its browser is stopped dead", async () => {
    const first = await start();
    beatFor(3);
    process.kill(first.pid, "SIGSTOP");
    vi.advanceTimersByTime(5000);
    expect(faults).toEqual([]);
    vi.advanceTimersByTime(1001);
    expect(faults).toEqual(["page-frozen: The page sent no heartbeat for 5 s."]);
    await Promise.all([first.gone, nextBrowser()]);
  });

  test("a page has 45 s for its first heartbeat", async () => {
    await start();
    vi.advanceTimersByTime(45_000);
    expect(faults).toEqual([]);
    vi.advanceTimersByTime(1000);
    expect(faults).toEqual(["page-frozen: The page did not start within 45 s."]);
  });

  test("each failure in a row waits longer, up to a minute, and a steady minute forgives them", async () => {
    let browser = await start();
    const waits: number[] = [];
    for (let failure = 0; failure < 10; failure++) {
      if (failure === 9) beatFor(60);
      await order(browser, "fail");
      waits.push(secondsToRelaunch());
      browser = await nextBrowser();
    }
    expect(waits).toEqual([0, 1, 2, 4, 8, 15, 30, 60, 60, 0]);
  });

  test.each(["quit", "close the tab"])("on a desktop, a browser told to %s ends the cabinet", async (what) => {
    const browser = await start();
    await order(browser, what, "closed");
    vi.advanceTimersByTime(120_000);
    expect({ launches, faults }).toEqual({ launches: 1, faults: [] });
    await browser.gone;
  });

  test("in a kiosk, a closed browser is opened again", async () => {
    await order(await start({ keepAlive: true }), "quit");
    expect(faults).toEqual(["browser-closed: The browser was closed."]);
    expect(secondsToRelaunch()).toBe(0);
  });

  test("stopping leaves no browser, no profile and no restart to come", async () => {
    await order(await start(), "fail");
    secondsToRelaunch();
    await order(await nextBrowser(), "fail");
    await supervisor.stop();
    vi.advanceTimersByTime(120_000);
    expect(launches).toBe(2);
    expect(readdirSync(folder)).toEqual(["socket"]);
  });

  test("profiles left by a dead host or a power cut are swept, and a live host's are not", async () => {
    const [dead, beforeBoot, live] = ["99999999-aaaaaa", `${process.pid}-bbbbbb`, `${process.pid}-cccccc`].map((end) =>
      mkdirSync(join(folder, `stackade-browser-${end}`), { recursive: true }),
    ) as [string, string, string];
    utimesSync(beforeBoot, 1000, 1000);
    await sweepProfiles(folder);
    expect([dead, beforeBoot, live].map(existsSync)).toEqual([false, false, true]);
  });

  test("a browser setting that names no program is explained", () => {
    expect(superviseBrowser(options({ browserPath: join(folder, "chrom") }))).toMatch(/^browser\.path names ".*chrom"/);
  });
});
