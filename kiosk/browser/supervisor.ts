import type { Logger } from "pino";
import type { PictureCause } from "../../src/protocol/machine.ts";
import { type RunningCompositor, type ScreenState, startCompositor, watchScreens } from "./compositor.ts";
import { findBrowser, whyNoBrowser } from "./find.ts";
import type { BrowserView, Gpu } from "./flags.ts";
import { fingerprint, isSoftwareDriver, Ladder, stepsFor } from "./ladder.ts";
import { launch, type RunningBrowser } from "./launch.ts";
import { createLiveness, type Liveness, type PageBeat } from "./liveness.ts";
import { sweepProfiles } from "./profiles.ts";

export interface SupervisorOptions extends Pick<BrowserView, "url" | "windowed" | "headless"> {
  readonly gpu: Gpu;
  /** The data folder, where the step that works is noted. */
  readonly data: string;
  /** The `browser.path` setting. */
  readonly browserPath?: string;
  /** Nobody is there to help: a browser that is closed opens again, and frames must never stop. */
  readonly kiosk?: boolean;
  /** Run cage for the browser to open in. */
  readonly compositor?: boolean;
  /** The config asks for WebGPU even in software, so a step is not given up for having no real GPU. */
  readonly acceptsSoftware?: boolean;
  /** ALSA's name for the sound output, asked for at each start. */
  soundDevice?(): string | undefined;
  /** Multiplies every time limit. */
  readonly patience?: number;
  readonly screenState?: () => ScreenState;
  readonly log: Pick<Logger, "info">;
  /** `code` is a `PictureCause`, `browser-closed`, `no-screen` or `picture-step`. */
  onFault(code: string, detail: string): void;
  onClosed(): void;
  /** No step gave a picture. Unless it is stopped, the supervisor begins again from the best. */
  onGiveUp(): void;
}

export interface Supervisor {
  readonly ladder: Ladder;
  /** The one that the browser was started with. */
  readonly soundDevice: string | undefined;
  /** False only while it waits to try again, or has no screen. */
  readonly isRunning: boolean;
  /** The page has reached the host. */
  connected(): void;
  /** Call it with each of the page's heartbeats, about once a second. */
  heartbeat(beat: PageBeat): void;
  /** Opens a new browser now: at the best step, or at the one in use. */
  restart(fromBest: boolean): void;
  /** Resolves once the browser and its profile are gone. */
  stop(): Promise<void>;
}

/** A picture that has lasted this long shows that the last fault has passed. */
const STEADY_SECONDS = 60;
/** A step that has given a picture before is given up only after this many failures in a row. */
const MOST_FAILURES = 3;
/** Each time limit that runs out doubles them all, up to this many times their usual length. */
const MOST_PATIENCE = 8;
/** Seconds to wait after each failure in a row. */
const BACK_OFF = [0, 1, 2, 4, 8, 15, 30, 60];

/** Whether there is a screen to open a window on. */
export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Opens the page in a browser and keeps its picture on the screen, or gives a sentence that says why it cannot. */
export function superviseBrowser(options: SupervisorOptions): Supervisor | string {
  if (!options.headless && !options.compositor && !hasDisplay()) return "There is no display to open a browser on.";
  const program = findBrowser(options.browserPath);
  return program === null ? whyNoBrowser(options.browserPath) : supervise(program, options);
}

/** One try at a picture. */
interface Attempt {
  readonly liveness: Liveness;
  compositor?: RunningCompositor;
  browser?: RunningBrowser;
}

function supervise(program: string, options: SupervisorOptions): Supervisor {
  const ownCompositor = options.compositor === true && !options.headless;
  const ladder = new Ladder(stepsFor(options.gpu, ownCompositor), options.data, () => fingerprint(program));
  const screenState = options.screenState ?? (ownCompositor ? watchScreens() : (): ScreenState => "on");
  let screen: ScreenState = "on";
  let attempt: Attempt | null = null;
  let tidying: Promise<unknown> = sweepProfiles();
  let reopening: NodeJS.Timeout | undefined;
  let soundDevice: string | undefined;
  let hasStopped = false;
  let failures = 0;
  let failuresAtStep = 0;
  let patience = 1;

  function judgeDriver(name: string): void {
    const { graphics } = ladder.step;
    ladder.noteDriver(name);
    const wantsGpu = (graphics === "vulkan" || graphics === "default") && !options.acceptsSoftware && !options.headless;
    if (!wantsGpu || !isSoftwareDriver(name) || ladder.nextStep("software-driver") === undefined) return;
    close();
    reopenAfter(0);
    stepDown("software-driver", `The browser found no GPU that it could use (${name || "no driver"}).`);
  }

  function openBrowser(mine: Attempt, env?: NodeJS.ProcessEnv): void {
    const { graphics, name } = ladder.step;
    soundDevice = options.soundDevice?.();
    try {
      mine.browser = launch(program, { ...options, graphics, env, soundDevice }, ({ kind, detail }) => {
        if (kind !== "closed") fail(kind, detail);
        else if (options.kiosk) fail("browser-closed", detail);
        else void stop().then(options.onClosed);
      });
      void mine.browser.driver.then((driver) => attempt === mine && judgeDriver(driver));
      options.log.info({ program, browserPid: mine.browser.pid, step: name }, "Browser started");
    } catch (error) {
      fail("browser-died", `${program} would not start: ${(error as Error).message}`);
    }
  }

  function open(): void {
    if (hasStopped || attempt !== null || screenState() === "away") return;
    const liveness = createLiveness({
      patience: patience * (options.patience ?? 1),
      capturePatience: patience,
      lastStartSeconds: ladder.note.startSeconds,
      framesMayStop: !options.kiosk,
      hasCompositor: ownCompositor,
    });
    const mine: Attempt = { liveness };
    attempt = mine;
    if (!ownCompositor) {
      openBrowser(mine);
      return;
    }
    mine.compositor = startCompositor(ladder.step, {
      onReady: (env) => openBrowser(mine, env),
      onAnswer: liveness.compositorAnswered,
      onLook(found): void {
        if (found instanceof Error) options.log.info({ why: found.message }, "The screen cannot be captured");
        liveness.looked(found === "blank");
      },
      onEnding: (detail) => fail("compositor-died", detail),
    });
  }

  function close(): void {
    clearTimeout(reopening);
    tidying = Promise.all([tidying, attempt?.browser?.end(), attempt?.compositor?.end()]).then(() => {});
    attempt = null;
  }

  function reopenAfter(seconds: number): void {
    // Only one compositor can have the screen, so the last must have gone.
    reopening = setTimeout(() => (ownCompositor ? void tidying.then(open) : open()), seconds * 1000);
  }

  /** Whether this failure is enough to give the step up. */
  function isLastTry(cause: PictureCause, hadPicture: boolean): boolean {
    const hasWorked = hadPicture || ladder.note.renderer !== null;
    // A slow start is as likely to be the disk's doing as the driver's.
    const triesIfNew = cause === "slow-start" ? 2 : 1;
    // A window that cage does not show is usually bad luck in timing, which the next start does not share.
    return ++failuresAtStep >= (hasWorked || cause === "not-on-screen" ? MOST_FAILURES : triesIfNew);
  }

  function stepDown(cause: PictureCause, detail: string): void {
    failuresAtStep = 0;
    // A driver that was still loading, or an update under our feet, says nothing against the step.
    if (ladder.hasMachineChanged) ladder.backToTop();
    else if (ladder.stepDown(cause, detail))
      options.onFault("picture-step", `${detail} Now drawing with ${ladder.step.says}.`);
    else options.onGiveUp();
  }

  function fail(cause: PictureCause | "browser-closed", detail: string): void {
    const hadPicture = attempt?.liveness.hasShown ?? false;
    close();
    const wait = BACK_OFF[Math.min(failures++, BACK_OFF.length - 1)]!;
    reopenAfter(wait);
    // With no screen, failing is to be expected, and is neither the step's fault nor news.
    if (screenState() !== "on") return;
    options.onFault(cause, wait === 0 ? detail : `${detail} Trying again in ${wait} s.`);
    // Before any picture, a browser that closes has failed. After one, somebody closed it.
    if (cause === "browser-closed" && hadPicture) return;
    const known = cause === "browser-closed" ? "browser-died" : cause;
    if (isLastTry(known, hadPicture)) stepDown(known, detail);
  }

  function restart(fromBest: boolean): void {
    close();
    if (fromBest) ladder.backToTop();
    failures = failuresAtStep = 0;
    reopenAfter(0);
  }

  function watchScreen(): void {
    const before = screen;
    screen = screenState();
    if (screen === before) return;
    if (screen === "unplugged") options.onFault("no-screen", "No screen is connected, or it is switched off.");
    // Whether cage and the browser find a screen again, and at its right size, depends on their versions.
    if (screen === "on" && (before === "unplugged" || attempt === null)) restart(false);
  }

  // Counts its own turns, not the clock, so that a laptop's sleep or a stalled host is not blamed on the page.
  const watch = setInterval(() => {
    watchScreen();
    if (attempt === null || screen !== "on") return;
    const { liveness, compositor } = attempt;
    compositor?.ping();
    const lapse = liveness.second();
    if (liveness.shownSeconds >= STEADY_SECONDS) [failures, failuresAtStep, patience] = [0, 0, 1];
    if (lapse === null) return;
    patience = Math.min(MOST_PATIENCE, patience * 2);
    fail(lapse.cause, lapse.detail);
  }, 1000);

  async function stop(): Promise<void> {
    hasStopped = true;
    clearInterval(watch);
    close();
    ladder.noteStop();
    await tidying;
  }

  open();
  return {
    ladder,
    get soundDevice(): string | undefined {
      return soundDevice;
    },
    get isRunning(): boolean {
      return attempt !== null;
    },
    connected: () => attempt?.liveness.connected(),
    heartbeat(beat): void {
      // Until a browser has been started, a heartbeat is the last one's, or somebody else's.
      if (attempt?.browser === undefined) return;
      const { liveness } = attempt;
      const hadShown = liveness.hasShown;
      liveness.heartbeat(beat);
      if (liveness.needsLook && screen === "on") attempt.compositor?.look();
      if (!liveness.hasShown) return;
      if (!hadShown) {
        ladder.noteStart(liveness.seconds);
        options.log.info(
          { step: ladder.step.name, renderer: beat.renderer, seconds: liveness.seconds },
          "Picture shown",
        );
      }
      ladder.notePicture(beat.renderer);
    },
    restart,
    stop,
  };
}
