import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { PAD } from "../support/pads.ts";
import { HAS_FIFOS, Joystick } from "./joystick.ts";

test("on the built page, a wired coin dropped before it loaded is a credit, and a wired Start spends it", async () => {
  test.skip(!HAS_FIFOS, "Wired input is for Linux, and this test needs a FIFO.");
  const folder = mkdtempSync(join(tmpdir(), "stackade-wired-"));
  const joystick = new Joystick(join(folder, "1-joystick"));
  const config = { cabinet: { noticeSeconds: 1 }, controls: { pads: [{ wired: joystick.path }] } };
  const host = await startHost({ config });
  const browser = await launchBrowser("off");
  try {
    joystick.plug();
    joystick.pulses(PAD.coin, [50]);
    const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
    const view = (): Promise<unknown> => page.evaluate("window.stackade?.inspect() ?? {}");
    await page.goto(host.url);
    await expect.poll(view).toMatchObject({ credits: 1, stations: [{ screen: "attract" }, {}] });
    joystick.pulses(PAD.start, [50]);
    await expect.poll(view).toMatchObject({ credits: 0, stations: [{ screen: "select" }, {}] });
  } finally {
    await browser.close();
    await host.stop();
    joystick.unplug();
    rmSync(folder, { recursive: true });
  }
});
