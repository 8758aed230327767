// What the benchmarks of the built page share.
import type { Browser, Page } from "@playwright/test";
import { type HostOptions, startHost, type TestHost } from "../support/host.ts";
import { ENCODERS, fakePads } from "../support/pads.ts";
import { addScript } from "../support/script.ts";

/** The page's thread does the same work at any size. */
const SMALL = { width: 320, height: 240 };

/**
 * A software GPU takes several frames' time over each frame, on the page's own cores. This stands in for a GPU that keeps
 * up: every call is still made and every list still sent, but each draw has no vertices. `--paint` turns it off.
 */
export const SKIP_PAINTING = `for (const name of ["draw", "drawIndexed"]) {
  const draw = GPURenderPassEncoder.prototype[name];
  GPURenderPassEncoder.prototype[name] = function () { draw.call(this, 0); };
}`;
export const PAINTS = process.argv.includes("--paint");

/** The real host, on free play with short waits. */
export function startFreeHost(config: HostOptions["config"]): Promise<TestHost> {
  const cabinet = { noticeSeconds: 1, inviteSeconds: 3 };
  const settings = {
    cabinet,
    coins: { freePlay: true },
    service: { pin: "1234" },
    modes: { versus: { bestOf: 9 as const } },
  };
  return startHost({ seed: 1, config: { ...settings, ...config } });
}

/** Opens `url` with two faked sticks, and with a module of `pages/` run first as the global `probe`. */
export async function openProbed(browser: Browser, url: string, probe: string | null, paints = PAINTS): Promise<Page> {
  const page = await browser.newPage({ viewport: SMALL });
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await fakePads(page, [ENCODERS.zeroDelay, ENCODERS.zeroDelay]);
  if (!paints) await page.addInitScript(SKIP_PAINTING);
  if (probe !== null) await addScript(page, new URL(`./pages/${probe}.ts`, import.meta.url), "probe");
  await page.goto(url);
  await page.waitForFunction(() => "stackade" in window || "entry" in window, null, { polling: 100, timeout: 120_000 });
  return page;
}

/** Calls what a probe exports, as in `probeOf<typeof import("./pages/lag.ts")>(page)("measure", 100)`. */
export function probeOf<Probe extends Record<string, (...values: never[]) => unknown>>(page: Page) {
  return <Name extends keyof Probe>(name: Name, ...values: Parameters<Probe[Name]>) =>
    page.evaluate<Awaited<ReturnType<Probe[Name]>>>(`probe.${String(name)}(...${JSON.stringify(values)})`);
}
