// A whole frame of Versus on the built page and the real host, at high quality with sound: its time, draws and garbage.
// `--profile` lists who makes the garbage; build with `npx vite build --minify false` to see names.
import type { CDPSession } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import type * as Bare from "./pages/bare.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { beside, median, quantile, verdict } from "./verdict.ts";

const WARM_UP_FRAMES = 10_000;
/** The pages take turns, so that a busy moment on the machine falls on both alike. */
const ROUNDS = 6;
const FRAMES_A_ROUND = 90;

interface Allocations {
  callFrame: { functionName: string; url: string };
  selfSize: number;
  children: Allocations[];
}

/** Adds up by function what the page's own script allocates, with its calls to the browser but not to the probe. */
function addGarbage(bytes: Map<string, number>, { callFrame, selfSize, children }: Allocations, caller = ""): void {
  const { functionName, url } = callFrame;
  const isPage = url.includes("/assets/");
  if (functionName === "movePlayer" || functionName === "inspect") return;
  const name = isPage ? functionName || `(in ${caller})` : caller && `${functionName} < ${caller}`;
  if (name !== "") bytes.set(name, (bytes.get(name) ?? 0) + selfSize);
  for (const child of children) addGarbage(bytes, child, isPage ? name : caller);
}

async function sampleHeap<Result>(session: CDPSession, during: () => Promise<Result>): Promise<[Result, Allocations]> {
  const everything = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send("HeapProfiler.startSampling", { samplingInterval: 128, ...everything });
  return [await during(), (await session.send("HeapProfiler.stopSampling")).profile.head];
}

const site = await servePage(new URL("./pages/bare.ts", import.meta.url));
const host = await startFreeHost({ display: { renderer: "webgpu", quality: "high" } });
const browser = await launchBrowser("software");
try {
  const bare = await openPage<typeof Bare>(browser, site, { viewport: { width: 320, height: 240 } });
  await bare.call("start", 2000);
  await bare.call("time", 2 * FRAMES_A_ROUND);
  const page = await openProbed(browser, host.url, "stepped");
  const probe = probeOf<typeof import("./pages/stepped.ts")>(page);
  await probe("hurry", WARM_UP_FRAMES);
  await probe("time", FRAMES_A_ROUND);

  const [ours, theirs, draws]: [number[], number[], Awaited<ReturnType<typeof probe<"listDraws">>>[]] = [[], [], []];
  while (ours.length < ROUNDS * FRAMES_A_ROUND) {
    ours.push(...((await probe("time", FRAMES_A_ROUND)) ?? []));
    draws.push(await probe("listDraws"));
    theirs.push(...(await bare.call("time", FRAMES_A_ROUND)));
  }
  verdict(
    "Versus frame, median",
    beside(median(ours), median(theirs), 3),
    "4 times",
    median(ours) <= 4 * median(theirs),
  );
  verdict("Versus frame, 99th percentile", beside(quantile(ours, 0.99), quantile(theirs, 0.99), 3));
  const most = draws.reduce((one, other) => (other.length >= one.length ? other : one));
  const post = most.findIndex(({ pipeline }) => pipeline === "gatherLight");
  console.log(most.map(({ pipeline, instances }) => `${pipeline} × ${instances}`).join(", "));
  verdict("Draw calls before post-processing", `${post}, of ${most.length} in all`, "8", post > 0 && post <= 8);

  const session = await page.context().newCDPSession(page);
  const bytes = new Map<string, number>();
  for (let round = 0; round < ROUNDS; ) {
    await probe("hurry", 0);
    const [times, profile] = await sampleHeap(session, () => probe("time", FRAMES_A_ROUND));
    if (times === null) continue;
    addGarbage(bytes, profile);
    round++;
  }
  const makers = [...bytes]
    .map(([name, size]) => [name, size / (ROUNDS * FRAMES_A_ROUND)] as const)
    .sort((a, b) => b[1] - a[1]);
  if (process.argv.includes("--profile"))
    for (const [name, size] of makers.slice(0, 60)) console.log(size.toFixed(0).padStart(6), name);
  const garbage = makers.reduce((sum, [, size]) => sum + size, 0);
  verdict("Garbage a frame, the browser's calls included", `${garbage.toFixed(0)} bytes`, "2,000", garbage < 2000);
} finally {
  await browser.close();
  await Promise.all([host.stop(), site.close()]);
}
