import { type Browser, expect, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { openPage, type Site, servePage } from "../support/page.ts";

type Entry = typeof import("./page.ts");

const COIN = { type: "coin", slot: 0, value: 1, wallet: 0, bought: 1, bonus: 0, change: 0, towardsBonus: 0 } as const;
let browser: Browser;
let site: Site;

test.beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser("off"), servePage(new URL("page.ts", import.meta.url))]);
});
test.afterAll(() => Promise.all([browser.close(), site.close()]));

test("with no host the page is on free play with no errors, and keeps its settings", async () => {
  const { page, call, errors } = await openPage<Entry>(browser, site);
  expect(await call("welcome")).toMatchObject({ host: "none", takesMoney: false });
  await call("send", [], [{ type: "save-settings", changes: [{ path: ["cabinet", "stations"], value: 3 }] }]);
  await page.reload();
  expect((await call("welcome")).config.cabinet.stations).toBe(3);
  expect(errors).toEqual([]);
  await page.close();
});

test("under a stopped clock the page links, and a coin dropped while the host is down outlasts a reload", async () => {
  const host = await startHost({ args: ["--page", site.folder] });
  const { page, call, errors } = await openPage<Entry>(browser, { ...site, url: host.url });
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.reload();
    expect(await call("welcome")).toMatchObject({ host: "desktop", takesMoney: true });
    expect(errors).toEqual([]);

    await host.kill();
    await expect.poll(() => call("states")).toEqual([false]);
    await call("send", [COIN], []);
    await host.restart();
    // The page has not dialled again, so only its storage can carry the coin.
    await page.reload();
    expect((await call("welcome")).books.wallets[0]?.credits).toBe(1);

    await host.restart();
    await expect.poll(() => call("states")).toEqual([false]);
    await call("send", [COIN], []);
    await page.clock.runFor(1000);
    await expect.poll(() => call("states")).toEqual([false, true]);
    expect((await host.audit()).lifetime.coins).toBe(2);
  } finally {
    await page.close();
    await host.stop();
  }
});
