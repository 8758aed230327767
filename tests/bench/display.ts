// The display alone: Canvas 2D's time with no GPU, the garbage that each back end makes, and WebGPU's start-up.
import type { Browser, Page } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { openPage, type Site, servePage } from "../support/page.ts";
import type * as Bare from "./pages/bare.ts";
import type * as Squares from "./pages/squares.ts";
import type * as Versus from "./pages/versus.ts";

const FRAME_MS = 1000 / 60;
const FRAMES = 100;
/** Garbage does not depend on size, and a software GPU's time does. */
const TINY = { viewport: { width: 160, height: 90 } };

const versus = await servePage(new URL("./pages/versus.ts", import.meta.url));
const squares = await servePage(new URL("./pages/squares.ts", import.meta.url));
const bare = await servePage(new URL("./pages/bare.ts", import.meta.url));

/** Bytes allocated on the page's heap for each frame that `run` draws, once it has warmed up. */
async function garbage(page: Page, run: (frames: number) => Promise<unknown>, warmUpFrames: number): Promise<number> {
  await run(warmUpFrames);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await run(FRAMES);
  const { profile } = await session.send("HeapProfiler.stopSampling");
  await page.close();
  type Node = typeof profile.head;
  // Playwright's own scripts have no address.
  const bytes = ({ callFrame, selfSize, children }: Node, ours: boolean): number => {
    const within = ours || callFrame.url.startsWith("http");
    return children.reduce((sum, child) => sum + bytes(child, within), within ? selfSize : 0);
  };
  return Math.round(bytes(profile.head, false) / FRAMES);
}

/** Processor time on the page's thread for each frame, painting included. Other programs hardly disturb it. */
async function threadMs(page: Page, run: (frames: number) => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  await run(20);
  const before = await seconds();
  await run(FRAMES);
  return (1000 * ((await seconds()) - before)) / FRAMES;
}

async function measureCanvas(browser: Browser): Promise<void> {
  for (const quality of ["high", "low", "lowest"] as const) {
    const { page, call } = await openPage<typeof Versus>(browser, versus, { viewport: { width: 1920, height: 1080 } });
    const count = await call("start", "canvas", quality);
    const time = await threadMs(page, (frames) => call("run", frames));
    const share = Math.round((100 * time) / FRAME_MS);
    console.log(`Canvas 2D at 1080p, ${count} instances, ${quality}: ${time.toFixed(1)} ms, ${share}% of a frame`);
    await page.close();
  }
  const { page, call } = await openPage<typeof Versus>(browser, versus, TINY);
  await call("start", "canvas", "high");
  // Until the engine has optimised the drawing, it allocates several times as much.
  console.log(`Garbage, Canvas 2D: ${await garbage(page, (frames) => call("run", frames), 1500)} bytes a frame`);
}

/** From asking for a device until ready to draw, and until the GPU has finished the first frame. The best of three. */
async function startUpMs(browser: Browser, site: Site, count: number): Promise<{ ready: number; drawn: number }> {
  const best = { ready: Number.POSITIVE_INFINITY, drawn: Number.POSITIVE_INFINITY };
  for (let round = 0; round < 3; round++) {
    const { page, call } = await openPage<typeof Squares>(browser, site, TINY);
    const startedAt = performance.now();
    await call("start", count, "high", "block");
    best.ready = Math.min(best.ready, Math.round(performance.now() - startedAt));
    await call("time", 1);
    best.drawn = Math.min(best.drawn, Math.round(performance.now() - startedAt));
    await page.close();
  }
  return best;
}

async function measureWebGpu(browser: Browser): Promise<void> {
  const clearing = await startUpMs(browser, bare, 0);
  const drawing = await startUpMs(browser, squares, 1);
  for (const moment of ["ready", "drawn"] as const) {
    const ratio = (drawing[moment] / clearing[moment]).toFixed(1);
    console.log(`Start-up, until ${moment}: ${drawing[moment]} ms, ${ratio} times a page that only clears a canvas`);
  }

  const limit = await openPage<typeof Bare>(browser, bare, TINY);
  await limit.call("start", 1);
  const forced = await garbage(limit.page, (frames) => limit.call("time", frames), 60);
  const { page, call } = await openPage<typeof Versus>(browser, versus, TINY);
  await call("start", "webgpu", "high");
  const ours = await garbage(page, (frames) => call("time", frames), 60);
  console.log(`Garbage, WebGPU: ${ours} bytes a frame; a bare draw makes ${forced}`);
}

for (const [gpu, measure] of [
  ["off", measureCanvas],
  ["software", measureWebGpu],
] as const) {
  const browser = await launchBrowser(gpu);
  await measure(browser).finally(() => browser.close());
}
await Promise.all([versus, squares, bare].map((site) => site.close()));
