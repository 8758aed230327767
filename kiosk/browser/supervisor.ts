import type { Logger } from "pino";
import { findBrowser, whyNoBrowser } from "./find.ts";
import type { BrowserView } from "./flags.ts";
import { launch, type RunningBrowser } from "./launch.ts";
import { sweepProfiles } from "./profiles.ts";

export interface SupervisorOptions extends BrowserView {
  /** The `browser.path` setting. */
  readonly browserPath?: string;
  /** Open it again when someone closes it, in place of calling `onClosed`. */
  readonly keepAlive?: boolean;
  readonly log: Pick<Logger, "info">;
  /** `code` is `browser-died`, `browser-closed`, `page-crashed` or `page-frozen`. */
  onFault(code: string, detail: string): void;
  onClosed(): void;
}

export interface Supervisor {
  /** The page is alive. Call it about once a second. */
  heartbeat(): void;
  /** Resolves once the browser and its profile are gone. */
  stop(): Promise<void>;
}

/** With a restart and the start-up notice, this leaves a frozen cabinet back in play within 15 s. */
const SILENT_SECONDS = 5;
/** A cold start from a slow card takes far longer than a restart. */
const STARTING_SECONDS = 45;
/** A page that has lived this long shows that the last fault has passed. */
const STEADY_BEATS = 60;
/** Seconds to wait after each failure in a row. */
const BACK_OFF = [0, 1, 2, 4, 8, 15, 30, 60];

/** Whether there is a screen to open a window on. */
function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Opens the page in a browser and keeps it alive, or gives a sentence that says why it cannot. */
export function superviseBrowser(options: SupervisorOptions): Supervisor | string {
  if (!options.headless && !hasDisplay()) return "There is no display to open a browser on.";
  const program = findBrowser(options.browserPath);
  return program === null ? whyNoBrowser(options.browserPath) : supervise(program, options);
}

function supervise(program: string, options: SupervisorOptions): Supervisor {
  let browser: RunningBrowser | null = null;
  let tidying: Promise<unknown> = sweepProfiles();
  let reopening: NodeJS.Timeout | undefined;
  let failures = 0;
  let beats = 0;
  let silentSeconds = 0;

  function open(): void {
    beats = 0;
    silentSeconds = 0;
    try {
      browser = launch(program, options, ({ kind, detail }) => {
        if (kind !== "closed") fail(kind, detail);
        else if (options.keepAlive) fail("browser-closed", detail);
        else void stop().then(options.onClosed);
      });
      options.log.info({ program, browserPid: browser.pid }, "Browser started");
    } catch (error) {
      fail("browser-died", `${program} would not start: ${(error as Error).message}`);
    }
  }

  function close(): void {
    tidying = Promise.all([tidying, browser?.end()]).then(() => {});
    browser = null;
  }

  function fail(code: string, detail: string): void {
    close();
    const wait = BACK_OFF[Math.min(failures++, BACK_OFF.length - 1)]!;
    reopening = setTimeout(open, wait * 1000);
    options.onFault(code, wait === 0 ? detail : `${detail} Trying again in ${wait} s.`);
  }

  // Counts its own turns, not the clock, so that a laptop's sleep or a stalled host is not blamed on the page.
  const watch = setInterval(() => {
    if (browser === null) return;
    silentSeconds++;
    if (beats > 0 && silentSeconds > SILENT_SECONDS) {
      fail("page-frozen", `The page sent no heartbeat for ${SILENT_SECONDS} s.`);
    } else if (silentSeconds > STARTING_SECONDS) {
      fail("page-frozen", `The page did not start within ${STARTING_SECONDS} s.`);
    }
  }, 1000);

  async function stop(): Promise<void> {
    clearInterval(watch);
    clearTimeout(reopening);
    close();
    await tidying;
  }

  open();
  return {
    heartbeat(): void {
      silentSeconds = 0;
      if (++beats >= STEADY_BEATS) failures = 0;
    },
    stop,
  };
}
