import type { Page } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { ENCODERS, fakePads } from "../support/pads.ts";

// Gaps between input samples in Versus against the CPU, on the built page and the real host, beside the same timer on a
// page that only draws. Coin pulses run all the while. Run `npm run build` first.

const PULSES = 1000;
const PERIOD_MS = 100;
const WIDTHS_MS = [50, 20];
const BARE_SECONDS = 30;
const VIEWPORT = { width: 1280, height: 720 };

/** Notes the gap before each read. A pulse goes by the clock alone, so that one which no read sees is lost. */
const PROBE = `{
  const read = navigator.getGamepads;
  const probe = (window.probe = { gaps: [], counts: false, pulsesFrom: Infinity, last: 0 });
  navigator.getGamepads = () => {
    const now = performance.now();
    if (probe.counts) probe.gaps.push(now - probe.last);
    probe.last = now;
    const pads = read();
    const since = now - probe.pulsesFrom;
    if (pads[0] && since >= 0 && since < ${PULSES * PERIOD_MS})
      ${JSON.stringify(WIDTHS_MS)}.forEach((width, slot) => (pads[0].buttons[10 + slot].pressed = since % ${PERIOD_MS} < width));
    return pads;
  };
}`;

const ONLY_DRAWS = `{
  const canvas = Object.assign(document.createElement("canvas"), ${JSON.stringify(VIEWPORT)});
  const pen = document.body.appendChild(canvas).getContext("2d");
  setInterval(() => navigator.getGamepads(), 4);
  requestAnimationFrame(function draw(now) {
    requestAnimationFrame(draw);
    navigator.getGamepads();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (let at = 0; at < 600; at++) pen.fillRect((at * 37 + now / 8) % canvas.width, (at * 53) % canvas.height, 28, 28);
  });
}`;

async function probedPage(url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const [pad] = await fakePads(page, [ENCODERS.zeroDelay]);
  await page.addInitScript(PROBE);
  await page.goto(url);
  await pad!.release(0);
  return page;
}

async function gapsOf(page: Page): Promise<Record<"samples" | "median" | "p99" | "worst", number>> {
  const gaps = (await page.evaluate<number[]>("probe.gaps")).sort((a, b) => a - b);
  await page.close();
  const at = (share: number): number => Number(gaps[Math.floor(share * (gaps.length - 1))]!.toFixed(1));
  return { samples: gaps.length, median: at(0.5), p99: at(0.99), worst: at(1) };
}

/** Takes one step towards a match against the CPU, and says whether one is in play. */
async function keepPlaying(page: Page): Promise<boolean> {
  const [{ screen, mode, page: step }] = await page.evaluate<[Record<string, string>]>("stackade.inspect().stations");
  await page.evaluate(`probe.counts = ${screen === "play"}`);
  if (step === "mode" && mode !== "versus") await page.keyboard.press("ArrowDown");
  else if (screen !== "play" && screen !== "countdown") await page.keyboard.press("Enter");
  await page.waitForTimeout(250);
  return screen === "play";
}

const host = await startHost({
  seed: 1,
  config: { coins: { freePlay: true }, controls: { coinSlots: ["button 10", "button 11"] } },
});
const browser = await launchBrowser("off");
try {
  const barePage = await probedPage("about:blank");
  await barePage.evaluate(ONLY_DRAWS);
  await barePage.waitForTimeout(1000);
  await barePage.evaluate("probe.counts = true");
  await barePage.waitForTimeout(BARE_SECONDS * 1000);
  const bare = await gapsOf(barePage);

  const page = await probedPage(host.url);
  await page.waitForFunction("window.stackade");
  while (!(await keepPlaying(page)));
  await page.evaluate("probe.pulsesFrom = performance.now()");
  const end = performance.now() + PULSES * PERIOD_MS + 2000;
  while (performance.now() < end) await keepPlaying(page);
  const versus = await gapsOf(page);

  console.table({ "a page that only draws": bare, "Versus against the CPU": versus });
  console.log(`99th percentile: ${(versus.p99 / bare.p99).toFixed(2)} times the bare page's`);
  const { bySlot } = (await host.audit()).lifetime;
  for (const [slot, width] of WIDTHS_MS.entries())
    console.log(`${width} ms pulses in the books: ${bySlot.find((row) => row.slot === slot)?.coins ?? 0} of ${PULSES}`);
} finally {
  await browser.close();
  await host.stop();
}
