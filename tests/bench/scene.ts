// What it costs to turn a Versus match into instances, in the browser: time, and garbage.
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import type * as Match from "./pages/scene.ts";

const WARM_UPS = 4;

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

const bytesIn = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + bytesIn(child), selfSize);

const site = await servePage(new URL("./pages/scene.ts", import.meta.url));
const browser = await launchBrowser("off");
try {
  const { page, call } = await openPage<typeof Match>(browser, site);
  const devTools = await page.context().newCDPSession(page);
  const play = async (...how: Parameters<typeof Match.play>) => {
    await call("rewind");
    return call("play", ...how);
  };
  const garbageAFrame = async (fill: "scene" | "nothing"): Promise<number> => {
    await call("rewind");
    const everything = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await devTools.send("HeapProfiler.startSampling", { samplingInterval: 512, ...everything });
    const { frames } = await call("play", fill);
    return bytesIn((await devTools.send("HeapProfiler.stopSampling")).profile.head) / frames;
  };

  await call("record");
  for (let pass = 0; pass < WARM_UPS; pass++) await play("scene");
  const scene = await play("scene");
  const bare = await play("bare", scene.instancesAFrame);
  const garbage = (await garbageAFrame("scene")) - (await garbageAFrame("nothing"));
  console.log(`A Versus scene at 1920 by 1080, over ${scene.frames} frames of ${scene.instancesAFrame} instances:`);
  console.log(`  ${scene.medianMs.toFixed(4)} ms a frame at the median`);
  console.log(
    `  ${bare.medianMs.toFixed(4)} ms for a bare loop that writes as many: ${(scene.medianMs / bare.medianMs).toFixed(1)} times`,
  );
  console.log(`  ${Math.round(garbage)} bytes of garbage a frame`);
} finally {
  await browser.close();
  await site.close();
}
