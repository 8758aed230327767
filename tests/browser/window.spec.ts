import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { readNote } from "../../kiosk/browser/ladder.ts";
import { testBrowserPath } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { testProgram } from "../support/programs.ts";

// The quick cousin of `npm run test:cabinet`: the host's own browser and flags, judged by the X server's pixels.

const XVFB = testProgram("Xvfb");
const DRIVERS = "/usr/share/vulkan/icd.d";
const hasSoftwareVulkan = existsSync(DRIVERS) && readdirSync(DRIVERS).some((name) => name.startsWith("lvp_"));

test.skip(XVFB === null, "It needs Xvfb.");
test.skip(!hasSoftwareVulkan && !process.env.CI, "It needs Mesa's software Vulkan: apt install mesa-vulkan-drivers");

/** The shares of a screen that are the night behind the title, and the two colours of its name. */
function coloursOf(xwd: Buffer): { night: number; cool: number; warm: number } {
  const pixels = xwd.subarray(xwd.readUInt32BE(0) + 12 * xwd.readUInt32BE(76));
  const shares = { night: 0, cool: 0, warm: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const [blue, red] = [pixels[at]!, pixels[at + 2]!];
    if (blue > 200 && red < 110) shares.cool += 4 / pixels.length;
    else if (red > 200 && blue < 130) shares.warm += 4 / pixels.length;
    else if (red < 90) shares.night += 4 / pixels.length;
  }
  return shares;
}

test("with default flags and Mesa's software Vulkan installed, a real window shows the title", async () => {
  expect(hasSoftwareVulkan).toBe(true);
  const folder = mkdtempSync(join(tmpdir(), "window-"));
  const xvfb = spawn(XVFB!, ["-displayfd", "1", "-screen", "0", "640x480x24", "-fbdir", folder]);
  const DISPLAY = `:${String((await once(xvfb.stdout, "data"))[0]).trim()}`;
  const host = await startHost({
    config: { cabinet: { noticeSeconds: 1 }, attract: { order: ["title"] } },
    browser: true,
    env: { DISPLAY, STACKADE_BROWSER: testBrowserPath() },
  });
  const look = (): Buffer => readFileSync(join(folder, "Xvfb_screen0"));
  try {
    await expect(async () => {
      expect(readNote(host.data)).toMatchObject({ step: "default", renderer: "canvas" });
      const before = look();
      const { night, cool, warm } = coloursOf(before);
      expect({ night: night > 0.5, cool: cool > 0.01, warm: warm > 0.01 }).toEqual({
        night: true,
        cool: true,
        warm: true,
      });
      await expect.poll(() => look().equals(before), { timeout: 5000 }).toBe(false);
    }).toPass({ timeout: 150_000, intervals: [500] });
  } finally {
    await host.stop();
    xvfb.kill();
    await once(xvfb, "exit");
    rmSync(folder, { recursive: true });
  }
});
