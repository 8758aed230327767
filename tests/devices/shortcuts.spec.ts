import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium, expect, type Page, test } from "@playwright/test";
import { testBrowserPath } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import { HOW_TO_GET, testProgram } from "../support/programs.ts";
import type { Notes } from "./input-page.ts";

// Playwright's own keys go past the browser's shortcuts, so these come from the X server, as a panel's would.

const [xvfb, xdotool] = [testProgram("Xvfb"), testProgram("xdotool")];

/** What two players, a number pad or an I-PAC's shift can type between them. */
const SHORTCUTS = [
  ...["ctrl+r", "F5", "ctrl+shift+r", "alt+Left", "alt+Right", "BackSpace", "ctrl+w", "ctrl+q", "ctrl+shift+q"],
  ...["ctrl+s", "ctrl+d", "ctrl+f", "ctrl+g", "ctrl+p", "ctrl+j", "ctrl+n", "ctrl+t", "ctrl+shift+c", "ctrl+shift+i"],
  ...["alt+d", "alt+f", "alt", "F1", "Escape", "Tab", "ctrl+plus", "ctrl+minus", "ctrl+KP_Add"],
];

type Act = (...words: string[]) => Promise<unknown>;

/** Opens the input page in a kiosk window on an X server of its own, for xdotool to work. */
async function withRealKeys(use: (page: Page, act: Act) => Promise<void>): Promise<void> {
  test.skip(xvfb === null || xdotool === null, `It needs ${HOW_TO_GET.Xvfb} and ${HOW_TO_GET.xdotool}`);
  const site = await servePage(new URL("./input-page.ts", import.meta.url));
  const profile = mkdtempSync(join(tmpdir(), "stackade-keys-"));
  const server = spawn(xvfb!, ["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"]);
  try {
    const env = { ...process.env, DISPLAY: `:${String((await once(server.stdout, "data"))[0]).trim()}` };
    const act = (...words: string[]): Promise<unknown> => promisify(execFile)(xdotool!, words, { env });
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: testBrowserPath(),
      headless: false,
      viewport: null,
      env,
      args: ["--kiosk", "--disable-gpu", "--disable-quic", "--ozone-platform=x11", "--window-size=640,480"],
    });
    try {
      const page = context.pages()[0]!;
      await page.goto(site.url);
      await act("mousemove", "300", "300", "click", "1");
      await use(page, act);
    } finally {
      await context.close();
    }
  } finally {
    server.kill();
    await site.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

test("no key or gesture on the panel reloads, leaves or zooms the page, and Alt+F4 quits", () =>
  withRealKeys(async (page, act) => {
    // With nothing to stop it, the same key does reload.
    await Promise.all([page.waitForEvent("load"), act("key", "ctrl+r")]);

    await page.evaluate("entry.start(); history.pushState(null, '', '#cabinet')");
    await page.evaluate("addEventListener('contextmenu', (event) => { window.menuShown = !event.defaultPrevented })");
    const view = "[performance.timeOrigin, location.href, devicePixelRatio, visualViewport.scale]";
    const before = await page.evaluate(view);
    await act("key", ...SHORTCUTS);
    await act("keydown", "ctrl", "click", "4", "keyup", "ctrl", "click", "8", "click", "3", "key", "y");
    // Keys come in order, so by this one the rest have been dealt with.
    await page.waitForFunction("entry.hasHeard('KeyY')");
    expect(await page.evaluate(view)).toEqual(before);
    expect(await page.evaluate("menuShown")).toBe(false);
    expect(page.context().pages()).toHaveLength(1);

    await Promise.all([page.waitForEvent("close"), act("key", "alt+F4")]);
  }));

test("a key pressed a few milliseconds after Hard Drop never shares its tick", () =>
  withRealKeys(async (page, act) => {
    await page.evaluate("entry.start()");
    const drops = ["Left", "x", "c"].flatMap((key) =>
      ["0.004", "0.008", "0.012"].flatMap((seconds) => Array(3).fill([key, seconds])),
    );
    const strokes = drops.map(
      ([key, seconds]) =>
        `keydown --delay 0 space sleep ${seconds} keydown --delay 0 ${key} sleep 0.03 keyup space keyup ${key} sleep 0.03`,
    );
    await act(...strokes.join(" ").split(" "), "key", "Escape");
    const held: string[] = [];
    await expect
      .poll(async () => {
        held.push(...(await page.evaluate<Notes>("entry.takeNotes()")).held);
        return held;
      })
      .toContain("pause");
    const landings = held.filter((names, at) => names.includes("hard") && !held[at - 1]?.includes("hard"));
    expect(landings).toEqual(drops.map(() => "hard+confirm"));
  }));
