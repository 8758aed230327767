import { existsSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { findBrowser, whyNoBrowser } from "../../kiosk/browser/find.ts";
import { gpuFlags, UNUSED_FEATURES_FLAG } from "../../kiosk/browser/flags.ts";

/** The browser that a cabinet would use, or else Playwright's own download. */
export function testBrowserPath(): string {
  const found = findBrowser();
  if (found !== null) return found;
  if (!process.env.STACKADE_BROWSER && existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(`${whyNoBrowser()} Or run: npx playwright install chromium`);
}

/** A headless browser with WebGPU in software, or with none. Close it when done. */
export function launchBrowser(gpu: "software" | "off"): Promise<Browser> {
  return chromium.launch({
    executablePath: testBrowserPath(),
    args: [...gpuFlags(gpu), UNUSED_FEATURES_FLAG, "--disable-quic", "--autoplay-policy=no-user-gesture-required"],
  });
}
