import { type ChildProcess, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { type BrowserView, browserFlags } from "./flags.ts";
import { makeProfile, removeProfile } from "./profiles.ts";

/** Why a browser is no longer showing the page. */
export interface Ending {
  readonly kind: "closed" | "browser-died" | "page-crashed";
  readonly detail: string;
}

export interface RunningBrowser {
  readonly pid: number | undefined;
  /** Resolves with the name of its graphics driver once it has one, which is empty if it has given up on them all. */
  readonly driver: Promise<string>;
  /** Kills it with all its helpers, and removes its profile. */
  end(): Promise<void>;
}

interface DevToolsMessage {
  result?: { gpu?: { auxAttributes?: { glRenderer?: string } } };
  method?: string;
  params?: { targetId?: string; status?: string; targetInfo?: { type: string; targetId: string } };
}

const IS_WINDOWS = process.platform === "win32";
/** Chromium makes a socket in its temporary folder, and a socket's whole path must fit in 104 bytes. */
const LONGEST_TEMPORARY_FOLDER = 55;
const LAST_WORDS = 300;

/** Reports a crashed tab at once, and a closed one on macOS, where the browser outlives its windows. */
function watchDevTools(
  [commands, events]: [Writable, Readable],
  onEnding: (ending: Ending) => void,
  onDriver: (name: string) => void,
): void {
  const tabs = new Set<string | undefined>();
  let unread = "";
  for (const pipe of [commands, events]) pipe.on("error", () => {});
  commands.write(`${JSON.stringify({ id: 1, method: "Target.setDiscoverTargets", params: { discover: true } })}\0`);
  commands.write(`${JSON.stringify({ id: 2, method: "SystemInfo.getInfo" })}\0`);
  events.setEncoding("utf8").on("data", (chunk: string) => {
    const messages = (unread + chunk).split("\0");
    unread = messages.pop() ?? "";
    for (const message of messages) {
      const { method, params, result } = JSON.parse(message) as DevToolsMessage;
      if (result?.gpu !== undefined) onDriver(result.gpu.auxAttributes?.glRenderer ?? "");
      else if (method === "Target.targetCreated" && params?.targetInfo?.type === "page") {
        tabs.add(params.targetInfo.targetId);
      } else if (method === "Target.targetCrashed" && tabs.has(params?.targetId)) {
        onEnding({ kind: "page-crashed", detail: `The tab ended with status "${params?.status}".` });
      } else if (method === "Target.targetDestroyed" && tabs.delete(params?.targetId) && tabs.size === 0) {
        onEnding({ kind: "closed", detail: "The window was closed." });
      }
    }
  });
}

/** Kills a process that was started `detached`, and all that it started. */
export function killWithHelpers(child: ChildProcess): void {
  try {
    if (IS_WINDOWS) child.kill();
    else if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

/** Starts a browser on a fresh profile. `onEnding` is called at most once, and never after `end`. */
export function launch(program: string, view: BrowserView, onEnding: (ending: Ending) => void): RunningBrowser {
  const profile = makeProfile();
  // What a killed browser leaves in its temporary and crash folders then goes with the profile.
  const temporary = profile.length <= LONGEST_TEMPORARY_FOLDER ? { TMPDIR: profile } : {};
  // Chromium quits when its debugging pipe closes, so it does not outlive even a host that is killed outright.
  const child = spawn(program, ["--remote-debugging-pipe", ...browserFlags(view, profile)], {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    env: { ...process.env, ...view.env, ...temporary, BREAKPAD_DUMP_LOCATION: profile },
    detached: !IS_WINDOWS,
  });

  let reported = false;
  function report(ending: Ending): void {
    if (reported) return;
    reported = true;
    onEnding(ending);
  }

  let lastWords = "";
  child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
    lastWords = (lastWords + chunk).slice(-LAST_WORDS);
  });
  const gone = new Promise<void>((resolve) => {
    child.on("error", (error) => {
      resolve();
      report({ kind: "browser-died", detail: `${program} would not start: ${error.message}` });
    });
    child.on("exit", (status, signal) => {
      resolve();
      if (status === 0) report({ kind: "closed", detail: "The browser was closed." });
      else if (signal !== null) report({ kind: "browser-died", detail: `The browser ended with ${signal}.` });
      else report({ kind: "browser-died", detail: `The browser ended with status ${status}. ${lastWords}`.trim() });
    });
  });
  const driver = new Promise<string>((resolve) => {
    if (child.pid !== undefined) watchDevTools(child.stdio.slice(3) as [Writable, Readable], report, resolve);
  });

  return {
    pid: child.pid,
    driver,
    async end(): Promise<void> {
      reported = true;
      killWithHelpers(child);
      await gone;
      for (const pipe of child.stdio) pipe?.destroy();
      await removeProfile(profile);
    },
  };
}
