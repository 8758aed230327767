// Gaps between input samples in Versus against the strongest CPU, on the built page and the real host, beside the same
// timer on a page that only draws. Coin pulses run all the while, and are counted in the books.
import { launchBrowser } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { beside, median, quantile, verdict } from "./verdict.ts";

type Probe = typeof import("./pages/sampling.ts");

const SWITCHES = [
  { button: 10, widthMs: 50 },
  { button: 11, widthMs: 20 },
];
/** A period that is no multiple of the timer's or the frame's, so that pulses meet every phase of both. */
const PULSES = { count: 1000, periodMs: 101.3, switches: SWITCHES };
/** Before the match, and again after it. */
const BARE_MS = 20_000;

const site = await servePage(new URL("./pages/answering.ts", import.meta.url));
const host = await startFreeHost({
  display: { renderer: "webgpu", quality: "high" },
  controls: { coinSlots: SWITCHES.map(({ button }) => `button ${button}`) },
});
const browser = await launchBrowser("software");

async function bareGaps(): Promise<number[]> {
  const page = await openProbed(browser, site.url, "sampling");
  return probeOf<Probe>(page)("watchBare", BARE_MS).finally(() => page.close());
}

try {
  const before = await bareGaps();
  const page = await openProbed(browser, host.url, "sampling");
  const ours = await probeOf<Probe>(page)("watchVersus", PULSES);
  for (const stall of await probeOf<Probe>(page)("listStalls")) console.log(`Stall of ${stall}`);
  const { bySlot } = (await host.audit()).lifetime;
  await page.close();
  const theirs = before.concat(await bareGaps());

  const [our99, their99] = [quantile(ours, 0.99), quantile(theirs, 0.99)];
  console.log(`${ours.length} gaps in Versus, and ${theirs.length} on the bare page`);
  verdict("Sample gap, 99th percentile", beside(our99, their99), "1.25 times", our99 <= 1.25 * their99);
  verdict("Sample gap, median", beside(median(ours), median(theirs)));
  verdict("Sample gap, worst", beside(quantile(ours, 1), quantile(theirs, 1)));
  const [long, short] = SWITCHES.map((_, slot) => bySlot.find((row) => row.slot === slot)?.coins ?? 0);
  verdict("Pulses of 50 ms in the books", `${long} of ${PULSES.count}`, "all", long === PULSES.count);
  verdict("Pulses of 20 ms in the books", `${short} of ${PULSES.count}`);
} finally {
  await browser.close();
  await Promise.all([host.stop(), site.close()]);
}
