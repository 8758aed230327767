// What the benchmarks of the built page share.
import type { Browser, Page } from "@playwright/test";
import { type HostOptions, startHost, type TestHost } from "../support/host.ts";
import { ENCODERS, fakePads } from "../support/pads.ts";
import { addScript } from "../support/script.ts";

/** Tiny, so that a software GPU keeps up. The page's thread does the same work at any size. */
const SMALL = { width: 128, height: 72 };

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
export async function openProbed(browser: Browser, url: string, probe: string): Promise<Page> {
  const page = await browser.newPage({ viewport: SMALL });
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await fakePads(page, [ENCODERS.zeroDelay, ENCODERS.zeroDelay]);
  await addScript(page, new URL(`./pages/${probe}.ts`, import.meta.url), "probe");
  await page.goto(url);
  await page.waitForFunction(() => "stackade" in window || "entry" in window, null, { polling: 100, timeout: 120_000 });
  return page;
}

/** Calls what a probe exports, as in `probeOf<typeof import("./pages/lag.ts")>(page)("measure", 100)`. */
export function probeOf<Probe extends Record<string, (...values: never[]) => unknown>>(page: Page) {
  return <Name extends keyof Probe>(name: Name, ...values: Parameters<Probe[Name]>) =>
    page.evaluate<Awaited<ReturnType<Probe[Name]>>>(`probe.${String(name)}(...${JSON.stringify(values)})`);
}
