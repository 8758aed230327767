// A whole frame of Versus on the built page and the real host, at high quality with sound: its time, draws and garbage.
// `--profile` lists who makes the garbage; build with `npx vite build --minify false` to see names.
import type { Page } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { beside, median, quantile, verdict } from "./verdict.ts";

type Probe = typeof import("./pages/stepped.ts");

const WARM_UP_FRAMES = 10_000;
/** The pages take turns, so that a busy moment on the machine falls on both alike. */
const ROUNDS = 8;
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

/** Bytes a frame, by the function that allocates them. `play` steps a round of frames, and says whether they count. */
async function garbageOf(page: Page, play: () => Promise<boolean>): Promise<[name: string, bytes: number][]> {
  const session = await page.context().newCDPSession(page);
  const everything = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  const bytes = new Map<string, number>();
  for (let round = 0; round < ROUNDS; ) {
    await session.send("HeapProfiler.startSampling", { samplingInterval: 128, ...everything });
    const counts = await play();
    const { profile } = await session.send("HeapProfiler.stopSampling");
    if (!counts) continue;
    addGarbage(bytes, profile.head);
    round++;
  }
  return [...bytes].map(([name, size]) => [name, size / (ROUNDS * FRAMES_A_ROUND)]);
}

const total = (makers: [string, number][]): number => Math.round(makers.reduce((sum, [, bytes]) => sum + bytes, 0));

const calls = await servePage(new URL("./pages/calls.ts", import.meta.url));
const site = await servePage(new URL("./pages/bare.ts", import.meta.url));
const host = await startFreeHost({ display: { renderer: "webgpu", quality: "high" } });
const browser = await launchBrowser("software");
try {
  const bare = await openProbed(browser, site.url, null);
  const timeBare = (frames: number): Promise<number[]> => bare.evaluate(`entry.time(${frames})`);
  await bare.evaluate("entry.start(2000)");
  await timeBare(4 * FRAMES_A_ROUND);
  const page = await openProbed(browser, host.url, "stepped");
  const probe = probeOf<Probe>(page);
  await probe("hurry", WARM_UP_FRAMES);
  await probe("time", 4 * FRAMES_A_ROUND);

  const [ours, theirs, draws]: [number[], number[], Awaited<ReturnType<typeof probe<"listDraws">>>[]] = [[], [], []];
  while (ours.length < ROUNDS * FRAMES_A_ROUND) {
    ours.push(...((await probe("time", FRAMES_A_ROUND)) ?? []));
    draws.push(await probe("listDraws"));
    theirs.push(...(await timeBare(FRAMES_A_ROUND)));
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

  const makers = await garbageOf(page, async () => {
    const played = (await probe("time", FRAMES_A_ROUND)) !== null;
    if (!played) await probe("hurry", 0);
    return played;
  });
  if (process.argv.includes("--profile")) {
    for (const [name, bytes] of makers.sort((a, b) => b[1] - a[1]).slice(0, 40))
      console.log(bytes.toFixed(0).padStart(6), name);
  }
  // That page has no sound, so the browser's calls force at least this much.
  const quiet = await openProbed(browser, calls.url, "stepped");
  const stepBare = (): Promise<boolean> => probeOf<Probe>(quiet)("stepBare", FRAMES_A_ROUND);
  for (let round = 0; round < ROUNDS; round++) await stepBare();
  const [all, forced] = [total(makers), total(await garbageOf(quiet, stepBare))];
  verdict("Garbage a frame", `${all} bytes beside ${forced}, ${all - forced} more`, "2,000 more", all - forced < 2000);
} finally {
  await browser.close();
  await Promise.all([host.stop(), site.close(), calls.close()]);
}
