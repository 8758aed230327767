import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { MISHAPS, playOn, putInCoins, reach, startKiosk } from "./mishaps.ts";

/** A zombie is dead: it only waits for a parent that may never come. */
function isAlive(pid: number): boolean {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);
}

test.skip(process.platform === "win32", "It wraps the browser in a shell script.");

test("after a crashed tab, a frozen tab, a killed browser and a killed host, the game and credits are back", async () => {
  test.slow();
  const kiosk = await startKiosk(1);
  try {
    await putInCoins(kiosk);
    for (const [code, cause] of Object.entries(MISHAPS)) {
      await test.step(code, async () => {
        const matrix = await playOn(kiosk);
        const oldBrowser = kiosk.browserPid();
        await cause(kiosk);
        await kiosk.attach();
        await reach(kiosk, "paused");
        expect(matrix).not.toEqual([]);
        expect(await kiosk.view()).toMatchObject({ credits: 2, stations: [{ matrix }] });
        await expect.poll(() => isAlive(oldBrowser)).toBe(false);
      });
    }
    const { credits, lifetime, faults } = await kiosk.host.audit();
    expect({ credits, coins: lifetime.coins, spent: lifetime.spent }).toEqual({ credits: 2, coins: 3, spent: 1 });
    expect(faults.map(({ code }) => code)).toEqual(expect.arrayContaining(Object.keys(MISHAPS)));
  } finally {
    await kiosk.stop();
  }
});
