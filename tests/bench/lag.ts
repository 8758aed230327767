// From a press on the stick to the submitted frame that shows it, in real time, beside a page that answers at once.
import { TICK_MS } from "../../src/platform/loop/pacing.ts";
import { launchBrowser } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { mean, quantile, verdict } from "./verdict.ts";

/** Each round loads both pages afresh, since a page's ticks keep the phase that they start with. */
const ROUNDS = 4;
const PRESSES_A_ROUND = 100;
const WARM_UP_PRESSES = 10;

const site = await servePage(new URL("./pages/answering.ts", import.meta.url));
const browser = await launchBrowser("software");

async function lagsAt(url: string): Promise<number[]> {
  const page = await openProbed(browser, url, "lag");
  const probe = probeOf<typeof import("./pages/lag.ts")>(page);
  await probe("measure", WARM_UP_PRESSES);
  const lags = await probe("measure", PRESSES_A_ROUND);
  await page.close();
  return lags;
}

try {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(...(await lagsAt(site.url)));
    const host = await startFreeHost({ display: { renderer: "webgpu", quality: "high" } });
    ours.push(...(await lagsAt(host.url).finally(host.stop)));
  }
  const judge = (what: string, figureOf: (lags: number[]) => number, most: number): void => {
    const more = figureOf(ours) - figureOf(theirs);
    const figure = `${figureOf(ours).toFixed(1)} ms beside ${figureOf(theirs).toFixed(1)} ms, ${more.toFixed(1)} more`;
    verdict(`Press to submitted frame, ${what}`, figure, `${most.toFixed(1)} more`, more <= most);
  };
  console.log(`${ours.length} presses on each page`);
  judge("mean", mean, TICK_MS / 2);
  judge("99th percentile", (lags) => quantile(lags, 0.99), TICK_MS);
} finally {
  await browser.close();
  await site.close();
}
