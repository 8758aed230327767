import { existsSync } from "node:fs";
import { posix, win32 } from "node:path";
import { findProgram } from "../programs.ts";

/** Where a system keeps Chromium and its kin, best first: whole paths, or names on the PATH. */
export function usualBrowsers(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter((root) => root !== undefined);
    return [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ].flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  if (platform === "darwin") {
    const roots = ["/Applications", posix.join(env.HOME ?? "/", "Applications")];
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((name) =>
      roots.map((root) => `${root}/${name}.app/Contents/MacOS/${name}`),
    );
  }
  // Chrome comes first because Ubuntu's Chromium is a snap, which does not run as a system service.
  return ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser", "microsoft-edge"];
}

function chosenBrowser(setting: string | undefined): string | undefined {
  return process.env.STACKADE_BROWSER || setting || undefined;
}

/** The browser that STACKADE_BROWSER names, or else the one in the setting, or else the first in the usual places. */
export function findBrowser(setting?: string): string | null {
  const chosen = chosenBrowser(setting);
  const names = chosen === undefined ? usualBrowsers(process.platform, process.env) : [chosen];
  return names.map((name) => findProgram(name)).find((found) => found !== null) ?? null;
}

/** Why `findBrowser` found nothing, and what to do. */
export function whyNoBrowser(setting?: string): string {
  const chosen = chosenBrowser(setting);
  if (chosen === undefined) {
    return "No Chromium or Chrome was found. Install one, or name it in browser.path or STACKADE_BROWSER.";
  }
  const source = process.env.STACKADE_BROWSER ? "STACKADE_BROWSER" : "browser.path";
  return `${source} names "${chosen}", which is not a program that can be run.`;
}

/** On Ubuntu, chromium-browser is a script that starts the snap. */
export function isSnap(program: string): boolean {
  return program.startsWith("/snap/") || (program === "/usr/bin/chromium-browser" && existsSync("/snap/bin/chromium"));
}
