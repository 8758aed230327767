import { expect, test } from "@playwright/test";
import { reach, startKiosk } from "../browser/mishaps.ts";
import { launchBrowser } from "../support/browser.ts";

test.skip(process.platform === "win32", "It wraps the browser in a shell script.");

test("while the host's own browser runs, other windows go to the board, and its own can reload", async () => {
  const [kiosk, browser] = await Promise.all([startKiosk(1), launchBrowser("off")]);
  try {
    const { url } = kiosk.host;
    const other = await browser.newPage({ viewport: { width: 390, height: 400 } });
    await other.goto(url);
    await expect(other).toHaveURL(`${url}/board`);

    // As a window that had the page before the host's browser started.
    await other.route(`${url}/`, (route) => route.continue({ headers: { accept: "*/*" } }));
    expect((await other.goto(url, { waitUntil: "commit" }))!.url()).toBe(`${url}/`);
    await expect(other).toHaveURL(`${url}/board`);
    const { tick } = await kiosk.view();
    await expect.poll(async () => (await kiosk.view()).tick).toBeGreaterThan(tick);

    await kiosk.page.reload();
    await kiosk.page.waitForFunction("window.stackade");
    await reach(kiosk, "attract");
  } finally {
    await Promise.all([browser.close(), kiosk.stop()]);
  }
});
