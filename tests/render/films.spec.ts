import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import type { Config } from "../../src/config/schema.ts";
import { launchBrowser } from "../support/browser.ts";
import { type OpenPage, openPage, type Site, servePage } from "../support/page.ts";

// Each `turn` file is red for half a second, and then blue.
const FILES = new URL("../fixtures/slides/", import.meta.url);
const OFTEN = { intervals: [70], timeout: 30_000 };

let browser: Browser;
let site: Site;
let projector: OpenPage<typeof import("./projector.ts")>;

test.beforeAll(async () => {
  [browser, site] = await Promise.all([
    launchBrowser("software"),
    servePage(new URL("./projector.ts", import.meta.url)),
  ]);
  await cp(FILES, site.folder, { recursive: true });
  for (const ending of ["mp4", "webm", "gif", "webp"])
    await writeFile(
      join(site.folder, `torn.${ending}`),
      (await readFile(new URL(`turn.${ending}`, FILES))).subarray(0, 40),
    );
});
test.afterAll(() => Promise.all([browser.close(), site.close()]));
test.afterEach(async () => {
  expect([projector.errors, (await projector.call("state")).faults]).toEqual([[], []]);
  await projector.page.close();
});

async function open(settings: Partial<Config["display"]>): Promise<string> {
  projector = await openPage(browser, site, { viewport: { width: 96, height: 48 } });
  return projector.call("open", settings);
}

async function show(name: string): Promise<void> {
  await projector.call("show", name);
  await expect.poll(async () => (await projector.call("state")).drawn, OFTEN).toBe(true);
}

async function colour(): Promise<string> {
  const { data } = PNG.sync.read(await projector.page.screenshot({ clip: { x: 48, y: 24, width: 1, height: 1 } }));
  const [red, green, blue] = [data[0]!, data[1]!, data[2]!];
  if (red > 150 && blue < 60) return "red";
  if (blue > 150 && red < 60) return "blue";
  return red === green && green === blue && red > 25 ? "grey" : `${[red, green, blue]}`;
}

for (const renderer of ["webgpu", "canvas"] as const)
  test(`on ${renderer} each kind of file moves and goes round, and is let go afterwards`, async () => {
    expect(await open({ renderer })).toBe(renderer);
    for (const name of ["turn.gif", "turn.webp", "turn.mp4", "turn.webm"]) {
      await show(name);
      for (const expected of ["blue", "red"]) await expect.poll(colour, { ...OFTEN, message: name }).toBe(expected);
    }
    await show("still.webp");
    await expect.poll(colour, OFTEN).toBe("red");
    expect(await projector.call("state")).toMatchObject({ seconds: { "turn.mp4": 1, "turn.webm": 1 } });
    expect((await projector.call("state")).bad).toEqual({});
    await expect.poll(() => projector.page.workers().length, OFTEN).toBe(0);
  });

test("with reduced motion a film stays at its first frame, and in monochrome it is grey", async () => {
  await open({ renderer: "canvas", reducedMotion: true, palette: "monochrome" });
  for (const name of ["turn.gif", "turn.mp4"]) {
    await show(name);
    await expect.poll(colour, OFTEN).toBe("grey");
    const first = await projector.page.screenshot();
    await projector.page.waitForTimeout(600);
    expect((await projector.page.screenshot()).equals(first), name).toBe(true);
  }
});

test("a large video is given up if the page falls behind while it plays", async () => {
  await open({ renderer: "canvas" });
  await projector.call("slowDown", 110);
  await projector.call("show", "large.webm");
  await expect
    .poll(async () => (await projector.call("state")).bad["large.webm"] ?? "", OFTEN)
    .toContain("cannot keep up");
});

test("a file that cannot be shown says why", async () => {
  await open({ renderer: "canvas" });
  for (const [name, words] of Object.entries({
    "torn.mp4": "Save it as H.264",
    "torn.webm": "damaged",
    "torn.gif": "damaged",
    "torn.webp": "damaged",
    "old-codec.mp4": "Save it as H.264",
    "wide.webm": "it is 2560 by 16, and a slide that moves may be 1920 pixels",
    "strobe.gif": "flashes more than three times a second",
  })) {
    await projector.call("show", name);
    await expect
      .poll(async () => (await projector.call("state")).bad[name] ?? "", { ...OFTEN, message: name })
      .toContain(words);
    await expect.poll(async () => (await projector.call("state")).drawn).toBe(false);
  }
});
