import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect, type Page } from "@playwright/test";
import type { CabinetView } from "../../src/cabinet/inspect.ts";
import { testBrowserPath } from "../support/browser.ts";
import { startHost, type TestHost } from "../support/host.ts";

// A real host that runs its own Chromium, and the ways in which either can fail.

const PATIENCE = { timeout: 90_000, intervals: [50] };

export interface Kiosk {
  readonly host: TestHost;
  /** In the browser that is running now. */
  page: Page;
  browserPid(): number;
  view(): Promise<CabinetView>;
  /** Waits for a browser other than the last, and looks into it. */
  attach(): Promise<void>;
  stop(): Promise<void>;
}

export async function startKiosk(noticeSeconds?: number): Promise<Kiosk> {
  const folder = mkdtempSync(join(tmpdir(), "heal-"));
  const browser = join(folder, "browser");
  writeFileSync(browser, `#!/bin/sh\nexec "${testBrowserPath()}" --remote-debugging-port=0 "$@"\n`, { mode: 0o755 });
  const host = await startHost({
    config: { cabinet: { noticeSeconds, stations: 1 }, display: { renderer: "canvas" } },
    browser: true,
    args: ["--headless", "--gpu", "off"],
    env: { STACKADE_BROWSER: browser, TMPDIR: folder },
  });
  const seen = new Set<string>();

  async function attach(): Promise<void> {
    await expect(async () => {
      const profile = readdirSync(folder).find((name) => name.startsWith("stackade-browser-") && !seen.has(name))!;
      const [port] = readFileSync(join(folder, profile, "DevToolsActivePort"), "utf8").split("\n");
      kiosk.page = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()[0]!.pages()[0]!;
      await kiosk.page.waitForFunction("window.stackade");
      seen.add(profile);
    }).toPass(PATIENCE);
  }

  const kiosk: Kiosk = {
    host,
    page: undefined as never,
    attach,
    view: () => kiosk.page.evaluate("window.stackade.inspect()"),
    browserPid(): number {
      const log = readFileSync(join(host.data, "logs/host.log"), "utf8");
      return Number([...log.matchAll(/"browserPid":(\d+)/g)].at(-1)![1]);
    },
    async stop(): Promise<void> {
      await host.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await attach();
  return kiosk;
}

async function station(kiosk: Kiosk): Promise<CabinetView["stations"][number]> {
  return (await kiosk.view()).stations[0]!;
}

export function reach(kiosk: Kiosk, screen: string): Promise<void> {
  return expect.poll(async () => (await station(kiosk)).screen, PATIENCE).toBe(screen);
}

/** Three, of which a game spends one. */
export async function putInCoins(kiosk: Kiosk): Promise<void> {
  await reach(kiosk, "attract");
  for (const credits of [1, 2, 3]) {
    await kiosk.page.keyboard.press("5", { delay: 50 });
    await expect.poll(async () => (await kiosk.host.audit()).credits, PATIENCE).toBe(credits);
  }
}

/** Plays on, drops a Tetrimino, and waits until that is well saved. Gives the matrix. */
export async function playOn(kiosk: Kiosk): Promise<unknown> {
  let before: unknown;
  await expect(async () => {
    const { screen, pieces } = await station(kiosk);
    before ??= pieces;
    if (screen === "play" && pieces !== before) return;
    if (screen !== "countdown") await kiosk.page.keyboard.press(screen === "play" ? "Space" : "Enter", { delay: 50 });
    throw new Error(`No Tetrimino has landed, and the screen is ${screen}`);
  }).toPass(PATIENCE);
  const gameTick = async (): Promise<number> => Number((await station(kiosk)).gameTick);
  const dropped = await gameTick();
  await expect.poll(gameTick, PATIENCE).toBeGreaterThan(dropped + 100);
  return (await station(kiosk)).matrix;
}

/** By the fault that each should leave in the log. */
export const MISHAPS: Record<string, (kiosk: Kiosk) => unknown> = {
  "page-crashed": async ({ page }) => {
    (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  },
  "page-frozen": ({ page }) => page.evaluate("void setTimeout(() => { for (;;); })"),
  "browser-died": (kiosk) => process.kill(kiosk.browserPid(), "SIGKILL"),
  // The restart is systemd's part.
  "host-died": ({ host }) => host.restart(),
};
