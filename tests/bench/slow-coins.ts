// Coins counted on a slow machine: the built page on Canvas 2D with its processor throttled, beside a page that only
// samples. They take turns, so that whatever else the machine is doing falls on both.
import type { Page } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { fakePads, PAD } from "../support/pads.ts";
import { addScript } from "../support/script.ts";
import { probeOf } from "./product.ts";
import { mean, verdict } from "./verdict.ts";

type Probe = typeof import("./pages/pulses.ts");

const THROTTLE = Number(process.argv[2] ?? 6);
const TURNS = 2;
/** A period that is no multiple of the timer's or the frame's, so that pulses meet every phase of both. */
const TRAIN = { count: 60, periodMs: 203.7, widthMs: 50 };

const host = await startHost({ seed: 1, config: { cabinet: { noticeSeconds: 1 }, display: { renderer: "canvas" } } });
const browser = await launchBrowser("off");

async function turn(prepare: (page: Page) => Promise<unknown>): Promise<Awaited<ReturnType<Probe["pulse"]>>> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await fakePads(page);
  await addScript(page, new URL("./pages/pulses.ts", import.meta.url), "probe");
  await prepare(page);
  await page.evaluate(`fakePads.button(0, ${PAD.left}, false)`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.waitForTimeout(3000);
  return probeOf<Probe>(page)("pulse", TRAIN).finally(() => page.close());
}

try {
  let bare = 0;
  const rates: number[] = [];
  for (let done = 0; done < TURNS; done++) {
    bare += (await turn((page) => page.goto(`${host.url}/metrics`).then(() => probeOf<Probe>(page)("sampleOnly"))))
      .seen;
    rates.push((await turn((page) => page.goto(host.url).then(() => page.waitForFunction("window.stackade")))).fps);
  }
  const { lifetime, faults } = await host.audit();
  const figure = `${lifetime.coins} beside ${bare} on the bare page, of ${TURNS * TRAIN.count}`;
  verdict(`Pulses of 50 ms counted, ${THROTTLE} times slower`, figure, "95%", lifetime.coins >= 0.95 * bare);
  verdict("Frames a second meanwhile", mean(rates).toFixed(1));
  verdict("Faults logged", faults.map(({ code }) => code).join(", ") || "none");
} finally {
  await browser.close();
  await host.stop();
}
