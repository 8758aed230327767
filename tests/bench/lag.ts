// From a press on the stick to the submitted frame that shows it, in real time, beside a page that answers at once.
// Then the same while the board has viewers.
import { TICK_MS } from "../../src/platform/loop/pacing.ts";
import { launchBrowser } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { beside, mean, quantile, verdict } from "./verdict.ts";
import { VIEWERS, withViewers } from "./viewers.ts";

/** Each round loads both pages afresh, since a page's ticks keep the phase that they start with. */
const ROUNDS = 4;
const PRESSES_A_ROUND = 100;
const WARM_UP_PRESSES = 10;
const MOST_WITH_VIEWERS = 1.1;

const site = await servePage(new URL("./pages/answering.ts", import.meta.url));
const browser = await launchBrowser("software");

async function onPage(url: string, work: (measure: () => Promise<number[]>) => Promise<unknown>): Promise<void> {
  const page = await openProbed(browser, url, "lag");
  const probe = probeOf<typeof import("./pages/lag.ts")>(page);
  await probe("measure", WARM_UP_PRESSES);
  await work(() => probe("measure", PRESSES_A_ROUND));
  await page.close();
}

try {
  const [ours, theirs, watched]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    await onPage(site.url, async (measure) => theirs.push(...(await measure())));
    const host = await startFreeHost({ display: { renderer: "webgpu", quality: "high" } });
    // Both in one load of the page, and each first in turn.
    await onPage(host.url, async (measure) => {
      for (const hasViewers of round % 2 ? [true, false] : [false, true]) {
        if (hasViewers) watched.push(...(await withViewers(host.url, measure)));
        else ours.push(...(await measure()));
      }
    }).finally(host.stop);
  }
  const judge = (what: string, figureOf: (lags: number[]) => number, most: number): void => {
    const more = figureOf(ours) - figureOf(theirs);
    const figure = `${figureOf(ours).toFixed(1)} ms beside ${figureOf(theirs).toFixed(1)} ms, ${more.toFixed(1)} more`;
    verdict(`Press to submitted frame, ${what}`, figure, `${most.toFixed(1)} more`, more <= most);
    const [seen, unseen] = [figureOf(watched), figureOf(ours)];
    const viewers = `The same with ${VIEWERS} viewers of the board, one stalled, beside none`;
    verdict(viewers, beside(seen, unseen), `${MOST_WITH_VIEWERS} times`, seen <= MOST_WITH_VIEWERS * unseen);
  };
  console.log(`${ours.length} presses on each page`);
  judge("mean", mean, TICK_MS / 2);
  judge("99th percentile", (lags) => quantile(lags, 0.99), TICK_MS);
} finally {
  await browser.close();
  await site.close();
}
