import { test as base, expect } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { ENCODERS, fakePads, PAD } from "../support/pads.ts";

/** Short timers, since every tick of them has to be run. */
const BRISK = { noticeSeconds: 1, resultSeconds: 3, initialsSeconds: 5 };

// Runs in the page: a screen that can be told to put its frames off, as a slow one does. The ticks go on regardless.
function allowHoldingFrames() {
  const request = window.requestAnimationFrame;
  window.framesHeldUntil = 0;
  window.requestAnimationFrame = function wait(callback) {
    return request((at) => (at < window.framesHeldUntil ? wait(callback) : callback(at)));
  };
}

/** The real host and the production build, with faked sticks, on a clock that moves only when the test runs it. */
export async function openCabinet({
  config = {},
  seed = 7,
  gpu = "off",
  models = [ENCODERS.zeroDelay, ENCODERS.zeroDelay],
  args = [],
  prepare = undefined,
} = {}) {
  const settings = { ...config, cabinet: { ...BRISK, ...config.cabinet } };
  const host = await startHost({ config: settings, seed, prepare, args: ["--gpu", gpu, ...args] });
  const browser = await launchBrowser(gpu);
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const pads = await fakePads(page, models);
  const now = Date.now();
  await page.clock.install({ time: now });
  await page.clock.pauseAt(now + 60_000);

  await page.addInitScript(allowHoldingFrames);

  const cabinet = {
    host,
    page,
    pads,
    errors,
    inspect: () => page.evaluate(() => window.stackade.inspect()),
    station: async (index = 0) => (await cabinet.inspect()).stations[index],
    /** Only the last frames are drawn, which is most of what the time would cost. */
    async run(ms) {
      await page.evaluate((ms) => {
        window.framesHeldUntil = performance.now() + ms - 20;
      }, ms);
      await page.clock.runFor(ms);
    },
    async load() {
      await page.goto(host.url);
      await expect.poll(() => page.evaluate(() => "stackade" in window)).toBe(true);
    },
    /** Runs the clock until `condition` holds of what `inspect` shows, and gives that. */
    async until(condition, mostMs = 120_000) {
      for (let ms = 0; ms <= mostMs; ms += 200) {
        const shown = await cabinet.inspect();
        if (condition(shown)) return shown;
        await cabinet.run(200);
      }
      throw new Error(`Never saw ${condition} in ${JSON.stringify(await cabinet.inspect())}`);
    },
    untilScreen: (screen, index = 0) => cabinet.until(({ stations }) => stations[index].screen === screen),
    /** Taps buttons of `PAD` in turn, as in `press(0, "start down start")`. */
    async press(index, taps) {
      for (const name of taps.split(" ").filter(Boolean)) await pads[index].tap(PAD[name], 24);
    },
    /** Presses Start so many times, as one who looks at each page first. */
    async confirm(index, times = 1) {
      for (let left = times; left > 0; left--) {
        await cabinet.run(520);
        await cabinet.press(index, "start");
      }
    },
    async close() {
      await browser.close();
      await host.stop();
    },
  };
  await cabinet.load();
  return cabinet;
}

/** A test with `open`, which is `openCabinet`. It fails on any error in the page, and tidies up. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find the fixtures wanted.
  open: async ({}, use) => {
    const opened = [];
    await use(async (options) => {
      opened.push(await openCabinet(options));
      return opened.at(-1);
    });
    for (const cabinet of opened) await cabinet.close();
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
