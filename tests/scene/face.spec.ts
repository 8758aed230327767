import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import type * as Studio from "./studio.ts";

test("the widths that the layout test goes by are those of the real face", async () => {
  const recorded = JSON.parse(await readFile(new URL("./fixtures/advances.json", import.meta.url), "utf8"));
  const site = await servePage(new URL("./studio.ts", import.meta.url));
  const browser = await launchBrowser("off");
  try {
    const { call } = await openPage<typeof Studio>(browser, site);
    await call("open", { renderer: "canvas" });
    const measured = await call("advances", Object.keys(recorded).join(""));
    // Systems round a font's widths a little differently.
    expect(Object.entries(measured).filter(([character, width]) => Math.abs(width - recorded[character]) > 15)).toEqual(
      [],
    );
  } finally {
    await browser.close();
    await site.close();
  }
});
