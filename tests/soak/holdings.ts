import type { CDPSession, Page } from "@playwright/test";

/** What the page holds on to. Heaps are in bytes. */
export interface Holdings {
  readonly heap: number;
  readonly workerHeap: number;
  readonly gpuObjects: number;
  readonly audioNodes: number;
  readonly listeners: number;
  readonly elements: number;
}

/** The heaps fill at first, as code is compiled and score tables are written. */
export const WARM_MINUTES = 5;
const MOST_HEAP_GROWTH = 0.05;
/** What is made once, when first needed: a panner for each place of a sound, and the targets of bloom. */
const MADE_LATE = { gpuObjects: 8, audioNodes: 12, listeners: 0, elements: 0 };

async function weighWorker(session: CDPSession): Promise<number> {
  const { targetInfos } = await session.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker")!;
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  let answer: (result: { usedSize: number }) => void;
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result } = JSON.parse(message);
    if (id !== undefined) answer(result);
  });
  const ask = (method: string): Promise<{ usedSize: number }> =>
    new Promise((resolve, reject) => {
      answer = resolve;
      session
        .send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) })
        .catch(reject);
    });
  await ask("HeapProfiler.collectGarbage");
  const { usedSize } = await ask("Runtime.getHeapUsage");
  await session.send("Target.detachFromTarget", { sessionId });
  return usedSize;
}

/** Collects the garbage and counts what is left, through the browser's debugging protocol. */
export async function weigh(page: Page): Promise<Holdings> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const workerHeap = await weighWorker(session);
  // An audio node goes in steps: its script object, the node, and then its part on the audio thread.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value;
  return {
    heap: metric("JSHeapUsedSize"),
    workerHeap,
    gpuObjects: await page.evaluate(() => window.crowd.gpuCounts().buffersAndTextures),
    audioNodes: metric("AudioHandlers"),
    listeners: metric("JSEventListeners"),
    elements: metric("Nodes"),
  };
}

/** What has grown. Counts are held to the first reading, and heaps to the first from minute 5. */
export function growthIn(readings: readonly (Holdings & { minute: number })[]): string[] {
  const warm = readings.filter(({ minute }) => minute >= WARM_MINUTES);
  const check = (among: typeof readings, name: keyof Holdings, limit: (first: number) => number): string[] => {
    const over = among.find((reading) => reading[name] > limit(among[0]![name]));
    return over ? [`${name} grew from ${among[0]![name]} to ${over[name]} by minute ${over.minute}`] : [];
  };
  return [
    ...(["heap", "workerHeap"] as const).flatMap((name) => check(warm, name, (was) => was * (1 + MOST_HEAP_GROWTH))),
    ...Object.entries(MADE_LATE).flatMap(([name, late]) =>
      check(readings, name as keyof Holdings, (was) => was + late),
    ),
  ];
}
