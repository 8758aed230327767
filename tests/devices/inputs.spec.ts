import { type Browser, expect, test } from "@playwright/test";
import type { Settings } from "../controls/test-panel.ts";
import { launchBrowser } from "../support/browser.ts";
import { ENCODERS, type FakePad, fakePads, PAD } from "../support/pads.ts";
import { type OpenPage, openPage, type Site, servePage } from "../support/page.ts";

type Entry = typeof import("./input-page.ts");

let site: Site;
let browser: Browser;

test.beforeAll(async () => {
  site = await servePage(new URL("./input-page.ts", import.meta.url));
  browser = await launchBrowser("off");
});

test.afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

test.afterAll(async () => {
  await browser.close();
  await site.close();
});

/** Two twins, under a clock that moves only when the test says. */
async function open(settings: Settings = {}): Promise<OpenPage<Entry> & { pads: FakePad[] }> {
  const opened = await openPage<Entry>(browser, site);
  const pads = await fakePads(opened.page, [ENCODERS.zeroDelay, ENCODERS.zeroDelay]);
  await opened.page.clock.install({ time: 0 });
  await opened.page.reload();
  await opened.page.clock.pauseAt(3_600_000);
  await opened.call("start", settings);
  return { ...opened, pads };
}

test("under a fake clock, the press that reveals a pad is a coin, sticks play, and ticks keep time", async () => {
  const { page, call, pads, errors } = await open();
  await pads[0]!.tap(PAD.coin, 30);
  await pads[0]!.tap(PAD.left, 8);
  await pads[0]!.tap(PAD.left, 8);
  await page.clock.runFor(908);
  const notes = await call("takeNotes");
  expect(notes.signals).toMatchObject([{ station: 0 }, { station: 1 }, { type: "coin", slot: 0 }]);
  expect(notes.held).toEqual(["left", "", "left", ""]);
  expect(Math.abs(notes.ticks - 60)).toBeLessThanOrEqual(1);
  await page.clock.fastForward(5000);
  await page.clock.runFor(20);
  expect(await call("takeNotes")).toMatchObject({ stalls: 1 });
  expect(errors).toEqual([]);
});

test("a key's press is one coin or one tap, auto-repeat is nothing, and blur lets go", async () => {
  const { page, call } = await open();
  for (let coin = 0; coin < 3; coin++) {
    await page.keyboard.press("5");
    await page.clock.runFor(20);
  }
  await page.keyboard.down("6");
  await page.clock.runFor(48);
  await page.keyboard.up("6");
  for (const key of ["c", "c"]) await page.keyboard.press(key);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(100);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(100);
  const notes = await call("takeNotes");
  expect(notes.signals).toMatchObject([0, 0, 0, 48].map((widthMs) => ({ type: "coin", widthMs })));
  expect(notes.held).toEqual(["hold", "", "hold", "left", ""]);
});

test("a hundred replugs leave no poll, pad or error behind, and the pad still rumbles", async () => {
  const { page, call, pads, errors } = await open();
  await pads[1]!.tap(PAD.start);
  await pads[1]!.unplug();
  const countReads = async (): Promise<number> => {
    const counter = await page.evaluateHandle(() => {
      const [read, counter] = [navigator.getGamepads, { reads: 0 }];
      navigator.getGamepads = () => {
        counter.reads++;
        return read();
      };
      return counter;
    });
    await page.clock.runFor(400);
    return counter.evaluate(({ reads }) => reads);
  };
  const before = await countReads();
  await page.evaluate((model) => {
    for (let replug = 0; replug < 100; replug++) {
      window.fakePads.unplug(0);
      window.fakePads.plug(0, model);
    }
  }, ENCODERS.zeroDelay);
  expect(await countReads()).toBe(before);
  expect(await page.evaluate("Object.keys(gameControl.getGamepads())")).toEqual(["0"]);
  for (const station of [0, 1]) await call("rumble", station);
  expect(await page.evaluate(() => window.fakePads.rumbles)).toEqual([{ index: 0, strength: 0.5, ms: 80 }]);
  expect(errors).toEqual([]);
});

test("with rumble turned off, no pad rumbles", async () => {
  const { page, call, pads } = await open({ controls: { rumble: false } });
  await pads[0]!.tap(PAD.start);
  await call("rumble", 0);
  expect(await page.evaluate(() => window.fakePads.rumbles)).toEqual([]);
});
