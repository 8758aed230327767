import { type Browser, expect, test } from "@playwright/test";
import { OPENING_TICKS, RETRY_TICKS } from "../../src/platform/audio/sound.ts";
import { VOICES } from "../../src/platform/audio/voices.ts";
import { launchBrowser } from "../support/browser.ts";
import { type OpenPage, openPage, type Site, servePage } from "../support/page.ts";

let browser: Browser;
let site: Site;
let live: OpenPage<typeof import("./live.ts")>;

test.beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser("off"), servePage(new URL("./live.ts", import.meta.url))]);
});
test.afterAll(() => Promise.all([browser.close(), site.close()]));
test.beforeEach(async () => {
  live = await openPage(browser, site);
});
test.afterEach(async () => {
  await live.page.close();
  expect(live.errors).toEqual([]);
});

async function untilRunning(): Promise<void> {
  await expect.poll(async () => (await live.call("status")).state).toBe("running");
}

async function untilHeard(): Promise<void> {
  await expect.poll(() => live.call("tick", 1, true)).toBeGreaterThan(0);
}

async function start(): Promise<void> {
  await live.call("tick", OPENING_TICKS);
  await untilRunning();
}

test("the sound card is left alone for the first frames, then opens with no gesture and plays nothing while idle", async () => {
  await live.call("tick", OPENING_TICKS - 1, true, "play");
  expect((await live.call("status")).contexts).toBe(0);
  await live.call("tick", 1);
  await untilRunning();
  expect(await live.call("tick", 10_000)).toBe(0);
  await untilHeard();
});

test("audio is suspended: the game runs, and sound returns by itself with no backlog", async () => {
  await start();
  await live.call("cause", "suspend");
  expect(await live.call("tick", RETRY_TICKS, true, "play")).toBe(0);
  await untilRunning();
  expect(await live.call("tick", 5)).toBe(0);
  await untilHeard();
});

test("a key brings suspended sound back at once", async () => {
  await start();
  await live.call("cause", "suspend");
  await live.page.keyboard.press("1");
  await untilRunning();
});

test("a closed context is replaced", async () => {
  await start();
  await live.call("cause", "close");
  await live.call("tick", RETRY_TICKS);
  await untilHeard();
  expect(await live.call("status")).toMatchObject({ contexts: 2, faults: [] });
});

test("sounds do not pile up behind a device that has hung", async () => {
  await start();
  await live.call("cause", "hang");
  await live.call("tick", 60);
  expect(await live.call("tick", 60, true)).toBe(0);
});

for (const mishap of ["no Web Audio", "broken nodes"] as const)
  test(`with ${mishap} the ticks go on, the fault is logged once, and sound returns when it can`, async () => {
    await live.call("cause", mishap);
    for (let round = 0; round < 5; round++) await live.call("tick", 4000, true);
    await expect
      .poll(() => live.call("tick", 4000, true).then(() => live.call("status")))
      .toMatchObject({
        faults: [expect.stringMatching(/^sound: TypeError/)],
      });
    await live.call("cause", "mend");
    await live.call("tick", 4000);
    await untilHeard();
  });

test("sounds use the same nodes again and again", async () => {
  await start();
  const nodes = 3 * (VOICES.pitched + VOICES.noise);
  let connections = 0;
  await expect.poll(async () => (connections += await live.call("tick", 25, true))).toBeGreaterThan(2 * nodes);
  expect((await live.call("status")).nodesEver).toBeLessThan(nodes);
});

test("every node is let go, those of music that was cut short too", async () => {
  await start();
  for (const music of ["play", "menu", "play", "off"] as const)
    await expect.poll(() => live.call("tick", 7, true, music)).toBeGreaterThan(20);
  await live.call("tick", 1);
  // The master gain, the limiter, and a panner for each of two stations and the band's three places.
  await expect.poll(() => live.call("tick", 1).then(() => live.call("status"))).toMatchObject({ nodes: 7 });
});
