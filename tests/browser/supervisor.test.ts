import { EventEmitter, on, once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { ScreenState } from "../../kiosk/browser/compositor.ts";
import { Ladder, stepsFor } from "../../kiosk/browser/ladder.ts";
import { createLiveness } from "../../kiosk/browser/liveness.ts";
import { sweepProfiles } from "../../kiosk/browser/profiles.ts";
import { type Supervisor, type SupervisorOptions, superviseBrowser } from "../../kiosk/browser/supervisor.ts";

interface FakeBrowser {
  readonly pid: number;
  readonly profile: string;
  readonly flags: string[];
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
let frames = 0;
let giveUps: number;
const news = new EventEmitter();

function options(changes: Partial<SupervisorOptions> = {}): SupervisorOptions {
  return {
    url: join(folder, "socket"),
    gpu: "off",
    headless: true,
    data: join(folder, "data"),
    browserPath: join(import.meta.dirname, "fake-browser.cjs"),
    log: { info: (_: unknown, message?: string) => message === "Browser started" && launches++ },
    onFault: (code, detail) => news.emit("fault", faults.push(`${code}: ${detail}`)),
    onClosed: () => news.emit("closed"),
    onGiveUp: () => void giveUps++,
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

function beatFor(seconds: number, framesASecond = 60): void {
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    frames += framesASecond;
    supervisor.heartbeat({ frames, renderer: "canvas" });
  }
}

describe.skipIf(process.platform === "win32")("the browser's supervisor", () => {
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), "supervisor-"));
    vi.stubEnv("TMPDIR", folder);
    vi.stubEnv("STACKADE_BROWSER", "");
    server = createServer().listen(join(folder, "socket"));
    arrivals = on(server, "connection");
    mkdirSync(join(folder, "data"));
    [launches, giveUps, frames] = [0, 0, 0];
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
    beatFor(1);
    await order(first, "crash the tab");
    expect(faults).toEqual(['page-crashed: The tab ended with status "crashed".']);
    expect(secondsToRelaunch()).toBe(0);
    await Promise.all([first.gone, nextBrowser()]);
  });

  test("a killed browser's lock does not stop the next one", async () => {
    const first = await start();
    beatFor(1);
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

  test("a slow machine is given twice as long each time, and is not hurried at its next boot", async () => {
    await start();
    vi.advanceTimersByTime(45_000);
    expect(faults).toEqual([]);
    vi.advanceTimersByTime(1000);
    expect(faults).toEqual(["slow-start: The page did not start within 45 s."]);
    secondsToRelaunch();
    vi.advanceTimersByTime(80_000);
    beatFor(5);
    await supervisor.stop();
    supervisor = superviseBrowser(options()) as Supervisor;
    vi.advanceTimersByTime(100_000);
    beatFor(5);
    expect({ launches, faults: faults.length }).toEqual({ launches: 3, faults: 1 });
  });

  test("each failure in a row waits longer, up to a minute, and a steady minute forgives them", async () => {
    let browser = await start();
    const waits: number[] = [];
    for (let failure = 0; failure < 10; failure++) {
      if (failure === 9) beatFor(62);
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
    await order(await start({ kiosk: true }), "quit");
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
    expect(readdirSync(folder)).toEqual(["data", "socket"]);
  });

  test("profiles left by a dead host or a power cut are swept, and a live host's are not", async () => {
    const [dead, beforeBoot, live] = ["99999999-aaaaaa", `${process.pid}-bbbbbb`, `${process.pid}-cccccc`].map((end) =>
      mkdirSync(join(folder, `stackade-browser-${end}`), { recursive: true }),
    ) as [string, string, string];
    utimesSync(beforeBoot, 1000, 1000);
    await sweepProfiles(folder);
    expect([dead, beforeBoot, live].map(existsSync)).toEqual([false, false, true]);
  });

  describe.skipIf(process.platform !== "linux")("with no picture", () => {
    const CABINET = { gpu: "auto", kiosk: true, headless: false } as const;
    const step = (): string => supervisor.ladder.step.name;
    const codes = (): string[] => faults.map((fault) => fault.split(":")[0]!);

    beforeEach(() => void vi.stubEnv("DISPLAY", ":9"));

    /** The page reaches the host, and its timers run, but it is never painted. */
    function stayDark(): number {
      const before = faults.length;
      let seconds = 0;
      for (frames = 0; faults.length === before && seconds < 1000; seconds++) beatFor(1, 0);
      return seconds;
    }

    test("it steps down with more patience each time, and then hands over", async () => {
      expect((await start(CABINET)).flags).toContain("--use-angle=vulkan");
      const tries = [1, 2, 3].map(() => {
        const [name, seconds] = [step(), stayDark()];
        secondsToRelaunch();
        return `${name} ${seconds}`;
      });
      expect(tries).toEqual(["vulkan 17", "default 32", "no-gpu 62"]);
      expect({ giveUps, step: step() }).toEqual({ giveUps: 1, step: "vulkan" });
    });

    test("the step that works is remembered, until the best is asked for or the browser is updated", async () => {
      const browserPath = join(folder, "browser.cjs");
      copyFileSync(options().browserPath!, browserPath);
      const stepAtNextBoot = async (): Promise<string> => {
        await supervisor.stop();
        supervisor = superviseBrowser(options({ ...CABINET, browserPath })) as Supervisor;
        return step();
      };
      await start({ ...CABINET, browserPath });
      stayDark();
      expect(await stepAtNextBoot()).toBe("default");
      expect(supervisor.ladder.note.reason?.cause).toBe("no-picture");
      supervisor.restart(true);
      expect(await stepAtNextBoot()).toBe("vulkan");
      stayDark();
      utimesSync(browserPath, 1000, 1000);
      expect(await stepAtNextBoot()).toBe("vulkan");
    });

    test("frames that stop are a fault on a cabinet, and only the third time in a row costs a step", async () => {
      await start(CABINET);
      const steps = [1, 2, 3].map(() => {
        beatFor(2);
        const before = faults.length;
        while (faults.length === before) beatFor(1, 0);
        secondsToRelaunch();
        return step();
      });
      expect(faults[0]).toBe("no-picture: The page showed no frame for 5 s.");
      expect(steps).toEqual(["vulkan", "vulkan", "default"]);
    });

    test("a window that is minimised on a desktop is left alone", async () => {
      await start({ ...CABINET, kiosk: false });
      beatFor(2);
      beatFor(600, 0);
      expect(faults).toEqual([]);
    });

    test("Vulkan on the processor gives way to the browser's own driver", async () => {
      await order(await start(CABINET), "have no GPU");
      secondsToRelaunch();
      expect((await nextBrowser()).flags).not.toContain("--use-angle=vulkan");
    });

    test("a driver that hangs the whole machine is given up after three boots", () => {
      const boot = (): string => new Ladder(stepsFor("auto", true), join(folder, "data"), () => "same").step.name;
      expect([boot(), boot(), boot(), boot()]).toEqual(["vulkan", "vulkan", "vulkan", "default"]);
    });

    describe("under cage", () => {
      let screen: ScreenState;

      /** Lets real time pass as well, for processes to start, end and answer. */
      async function live(seconds: number, framesASecond = 60): Promise<void> {
        for (let second = 0; second < seconds; second++) {
          await sleep(10);
          beatFor(1, framesASecond);
        }
      }

      const putOnScreen = (what: string): void => writeFileSync(join(folder, "screen"), what);
      const hasPicture = (): boolean => supervisor.ladder.note.renderer !== null;

      /** The page draws, but the clock stands still, so that no limit runs out while a capture is being taken. */
      async function drawUntil(isDone: () => boolean): Promise<void> {
        while (!isDone()) {
          supervisor.heartbeat({ frames: ++frames, renderer: "canvas" });
          await sleep(5);
        }
      }

      const captures = (): number => readFileSync(join(folder, "captures"), "utf8").length;

      async function startUnderCage(onScreen = "game"): Promise<FakeBrowser> {
        screen = "on";
        putOnScreen(onScreen);
        writeFileSync(join(folder, "captures"), "");
        symlinkSync(join(import.meta.dirname, "fake-grim.sh"), join(folder, "grim"));
        symlinkSync(join(import.meta.dirname, "fake-cage.cjs"), join(folder, "cage"));
        vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
        vi.stubEnv("XDG_RUNTIME_DIR", folder);
        const crashed = once(news, "fault");
        const browser = start({ ...CABINET, compositor: true, screenState: () => screen });
        await crashed;
        vi.advanceTimersByTime(0);
        return browser;
      }

      test("a compositor that crashes is given pixman at once, and one that hangs is replaced", async () => {
        const browser = await startUnderCage();
        expect({ step: step(), codes: codes() }).toEqual({
          step: "software-compositor",
          codes: ["compositor-died", "picture-step"],
        });
        await drawUntil(hasPicture);
        process.kill(Number(readFileSync(join(folder, "cage.pid"), "utf8")), "SIGSTOP");
        await live(8);
        expect(faults[2]).toMatch(/^compositor-died: The compositor did not answer for 5 s/);
        await Promise.all([browser.gone, nextBrowser()]);
      });

      /** Lets the page draw until its screen is found blank, and waits for the next browser. */
      async function drawUnseen(allowed = 5): Promise<void> {
        const [before, taken] = [faults.length, captures()];
        // A capture is begun only once the one before has been judged.
        await drawUntil(() => captures() > taken + allowed || hasPicture());
        vi.advanceTimersByTime(1000);
        expect(faults[before]).toMatch(/^not-on-screen: The page was drawing, but the screen stayed blank/);
        vi.advanceTimersByTime(4000);
        await nextBrowser();
      }

      test.each(["black", "navy", "missing"])(
        "a page that draws while the screen is %s is opened again",
        async (how) => {
          const browser = await startUnderCage(how);
          await drawUnseen();
          await browser.gone;
          putOnScreen("game");
          await drawUntil(hasPicture);
          expect({ step: step(), faults: faults.length }).toEqual({ step: "software-compositor", faults: 3 });
        },
      );

      test("only the third blank screen in a row costs a step, even one that has never worked", async () => {
        await startUnderCage("black");
        const steps: string[] = [];
        for (const allowed of [5, 10, 20]) steps.push(await drawUnseen(allowed).then(step));
        expect(steps).toEqual(["software-compositor", "software-compositor", "no-x"]);
      });

      test("once the game has been seen, the screen is not captured again and may be one colour", async () => {
        await startUnderCage();
        await drawUntil(hasPicture);
        putOnScreen("black");
        await live(4);
        expect({ captures: captures(), faults: faults.length }).toEqual({ captures: 1, faults: 2 });
      });

      test("a picture that always comes late is given more captures the next time", async () => {
        await startUnderCage("black");
        await drawUnseen();
        const taken = captures();
        await drawUntil(() => captures() > taken + 6);
        vi.advanceTimersByTime(1000);
        expect(faults).toHaveLength(3);
      });

      test("a compositor that hangs while it is captured is blamed, within its usual limit", async () => {
        await startUnderCage("hangs");
        process.kill(Number(readFileSync(join(folder, "cage.pid"), "utf8")), "SIGSTOP");
        beatFor(7);
        expect(codes()[2]).toBe("compositor-died");
      });

      test("a capture that never comes is no picture, though the compositor answers", () => {
        const usual = { patience: 1, capturePatience: 1, lastStartSeconds: 0 };
        const liveness = createLiveness({ ...usual, framesMayStop: false, hasCompositor: true });
        const lapses = Array.from({ length: 16 }, () => {
          liveness.heartbeat({ frames: ++frames, renderer: "canvas" });
          liveness.compositorAnswered();
          return liveness.second();
        });
        expect(lapses.filter(Boolean)).toEqual([
          { cause: "not-on-screen", detail: expect.stringMatching(/grim.*15 s/) },
        ]);
      });

      test("nothing is captured while the screen is unplugged", async () => {
        await startUnderCage("missing");
        screen = "unplugged";
        await live(10);
        expect(captures()).toBe(0);
      });

      test("where the screen cannot be captured, the page is believed", async () => {
        await startUnderCage("fails");
        await drawUntil(() => hasPicture() || faults.length > 2);
        expect(faults).toHaveLength(2);
      });

      test("a screen that is unplugged costs no step, and gets a new browser when it is back", async () => {
        const browser = await startUnderCage();
        await live(2);
        screen = "unplugged";
        beatFor(600, 0);
        screen = "on";
        vi.advanceTimersByTime(1001);
        await Promise.all([browser.gone, nextBrowser()]);
        expect({ step: step(), codes: codes().slice(2) }).toEqual({
          step: "software-compositor",
          codes: ["no-screen"],
        });
      });
    });
  });

  test("a browser setting that names no program is explained", () => {
    expect(superviseBrowser(options({ browserPath: join(folder, "chrom") }))).toMatch(/^browser\.path names ".*chrom"/);
  });
});
