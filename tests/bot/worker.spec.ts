import { expect, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";

test("in a browser, the bundled worker plays the game that thinking in line does", async () => {
  const site = await servePage(new URL("./worker.page.ts", import.meta.url));
  const browser = await launchBrowser("off");
  try {
    const { call, errors } = await openPage<typeof import("./worker.page.ts")>(browser, site);
    const { inLine, inWorker, answers, faults } = await call("playBothWays", 900);
    expect(answers).toBeGreaterThan(15);
    expect(inWorker).toBe(inLine);
    expect([...faults, ...errors]).toEqual([]);
  } finally {
    await browser.close();
    await site.close();
  }
});
