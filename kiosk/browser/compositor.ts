import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { isScreenBlank } from "./capture.ts";
import type { Step } from "./ladder.ts";
import { killWithHelpers } from "./launch.ts";

// On a machine with no desktop the host runs the cage compositor itself. It is then still there to count coins, and to
// try something else, when cage crashes or hangs.

const LAST_WORDS = 300;
/** cage needs a child. This one says where the screen is, and then lasts as long as the host does. */
const CHILD = 'echo "screen $WAYLAND_DISPLAY $DISPLAY"; exec cat';

export interface CompositorHooks {
  /** A browser with this environment opens on the screen. */
  onReady(env: NodeJS.ProcessEnv): void;
  /** It answered a `ping`. */
  onAnswer(): void;
  /** What a `look` found, or why the screen cannot be captured. */
  onLook(found: "picture" | "blank" | Error): void;
  /** Called at most once, and never after `end`. */
  onEnding(detail: string): void;
}

export interface RunningCompositor {
  ping(): void;
  /** Captures the screen, unless the last capture is still being taken. */
  look(): void;
  end(): Promise<void>;
}

function words(...values: number[]): Buffer {
  return Buffer.from(new Uint32Array(values).buffer);
}

/** A cursor theme whose arrow is one clear pixel. cage shows an arrow whenever a mouse or trackball is plugged in. */
function writeClearCursor(runtimeFolder: string): string {
  const [magic, image, size] = [0x72756358, 0xfffd0002, 24];
  const xcursor = words(magic, 16, 0x10000, 1, image, size, 28, 36, image, size, 1, 1, 1, 0, 0, 0, 0);
  const themes = join(runtimeFolder, "stackade-cursors");
  const cursors = join(themes, "default/cursors");
  mkdirSync(cursors, { recursive: true });
  for (const name of ["default", "left_ptr"]) writeFileSync(join(cursors, name), xcursor);
  return themes;
}

/**
 * Keeps the game from being spread across two screens. Debian 12's cage crashes on these flags, so there the unit's
 * `one-screen` script turns the second screen off.
 */
function oneScreenFlags(): string[] {
  const { stdout, stderr } = spawnSync("cage", ["-v"], { encoding: "utf8", timeout: 5000 });
  return /version 0\.1\.[0-4]\b/.test(`${stdout}${stderr}`) ? [] : ["-m", "last"];
}

export function startCompositor(step: Step, hooks: CompositorHooks): RunningCompositor {
  const runtimeFolder = process.env.XDG_RUNTIME_DIR || tmpdir();
  const cursor = { XCURSOR_PATH: writeClearCursor(runtimeFolder), XCURSOR_THEME: "default" };
  // With either of the first two, cage would open as a window. Without the last, it needs a keyboard or a mouse.
  const own = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, WLR_LIBINPUT_NO_DEVICES: "1" };
  // This lets Ctrl+Alt+F3 reach a console, where there is one to log in to.
  const consoles = process.env.STACKADE_NO_CONSOLE ? [] : ["-s"];
  const child = spawn("cage", [...consoles, ...oneScreenFlags(), "--", "/bin/sh", "-c", CHILD], {
    env: { ...process.env, ...own, ...cursor, ...(step.pixman ? { WLR_RENDERER: "pixman" } : {}) },
    detached: true,
  });
  let hasEnded = false;
  let socket: Socket | undefined;
  let lastWords = "";
  let display = "";
  let capture: AbortController | undefined;

  function report(detail: string): void {
    if (!hasEnded) hooks.onEnding(`${detail} ${lastWords}`.trim());
    hasEnded = true;
  }

  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    lastWords = (lastWords + chunk).slice(-LAST_WORDS);
  });
  createInterface(child.stdout).on("line", (line) => {
    const [word, wayland, x] = line.split(" ");
    if (word !== "screen" || !wayland || hasEnded) return;
    display = wayland;
    socket = connect(resolve(runtimeFolder, wayland));
    // cage 0.1.4 drops its clients when its last screen goes, and then waits for ever.
    socket.on("close", () => setTimeout(report, 200, "The compositor closed its display.").unref());
    socket.on("data", hooks.onAnswer).on("error", () => {});
    hooks.onReady({ ...cursor, WAYLAND_DISPLAY: wayland, DISPLAY: step.wayland ? undefined : x });
  });
  const gone = new Promise<void>((done) => {
    child.on("error", (error) => {
      done();
      report(`cage would not start: ${error.message}.`);
    });
    child.on("exit", (status, signal) => {
      done();
      report(`The compositor ended with ${signal ?? `status ${status}`}.`);
    });
  });

  return {
    // Wayland's wl_display.sync: object 1, request 0 of 12 bytes, to be answered on object 2, which is then free again.
    ping: () => void socket?.write(words(1, 12 << 16, 2)),
    async look(): Promise<void> {
      if (capture !== undefined) return;
      capture = new AbortController();
      const found = await isScreenBlank({ ...process.env, WAYLAND_DISPLAY: display }, capture.signal).then(
        (isBlank) => (isBlank ? "blank" : "picture"),
        (error: Error) => error,
      );
      capture = undefined;
      if (!hasEnded) hooks.onLook(found);
    },
    async end(): Promise<void> {
      hasEnded = true;
      capture?.abort();
      killWithHelpers(child);
      await gone;
      for (const stream of [socket, ...child.stdio]) stream?.destroy();
    },
  };
}

/** `away` means that someone has switched to a console, where a new compositor would take the screen from them. */
export type ScreenState = "on" | "unplugged" | "away";

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return "";
  }
}

/** Gives a function that tells whether the compositor has a screen now. */
export function watchScreens(root = "/"): () => ScreenState {
  const activeConsole = (): string => textOf(join(root, "sys/class/tty/tty0/active"));
  const ownConsole = activeConsole();
  const drm = join(root, "sys/class/drm");
  return () => {
    if (activeConsole() !== ownConsole) return "away";
    let sockets: string[] = [];
    try {
      sockets = readdirSync(drm).filter((name) => /^card\d+-(?!Writeback)/.test(name));
    } catch {
      // No graphics driver has loaded yet, which cage waits for.
    }
    const isUnplugged = (name: string): boolean => textOf(join(drm, name, "status")) === "disconnected";
    return sockets.length > 0 && sockets.every(isUnplugged) ? "unplugged" : "on";
  };
}
