import { expect, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import { RECORDED } from "./recorded.ts";

test("recorded games give the same hash in Chromium as in Node", async () => {
  const site = await servePage(new URL("../../src/games/index.ts", import.meta.url));
  const browser = await launchBrowser("off");
  try {
    const { call } = await openPage(browser, site);
    for (const { replay, hash } of RECORDED) expect((await call("replayResult", replay)).hash).toBe(hash);
  } finally {
    await browser.close();
    await site.close();
  }
});
