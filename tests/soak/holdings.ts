import type { Page } from "@playwright/test";
import { VOICES } from "../../src/platform/audio/voices.ts";
import { weighHeap, workerOf } from "./heap.ts";

/** The heaps fill at first, as caches and score tables do. */
const WARM_MINUTES = 5;
/** As a share of the first reading from then. The board's heap is small, and its bounded caches of sprites fill slowly. */
const MOST_GROWTH = { data: 0.05, workerData: 0.05, boardData: 0.1, code: 0.5 };
/** Over the very first reading. Some things are made once, when needed, such as bloom's targets. */
const MOST_MORE = { gpuObjects: 8, listeners: 0, elements: 0 };
/** Three to a voice, made in the first seconds, and the mixer with a panner for each place. */
const MOST_AUDIO_NODES = 3 * (VOICES.pitched + VOICES.noise) + 18;
/** A best game for each table, five minutes of matches and one thought. */
const MOST_PLAY_DATA = 600_000;

/** What the page, its worker and a TV on the board hold on to. */
export type Holdings = Record<keyof typeof MOST_GROWTH | keyof typeof MOST_MORE | "audioNodes" | "playData", number>;

/** Collects the garbage and counts what is left, through the browser's debugging protocol. */
export async function weigh(page: Page, tv: Page, saveAs?: string): Promise<Holdings> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // An audio node goes in steps: its script object, the node, and then its part on the audio thread.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const heap = await weighHeap(session, saveAs && `${saveAs}-page`);
  const workerHeap = await weighHeap(await workerOf(session), saveAs && `${saveAs}-worker`);
  const tvSession = await tv.context().newCDPSession(tv);
  const boardHeap = await weighHeap(tvSession, saveAs && `${saveAs}-board`);
  await tvSession.detach();
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value;
  return {
    ...heap,
    workerData: workerHeap.data + workerHeap.playData,
    boardData: boardHeap.data + boardHeap.playData,
    gpuObjects: await page.evaluate(() => window.crowd.gpuCounts().buffersAndTextures),
    audioNodes: metric("AudioHandlers"),
    listeners: metric("JSEventListeners"),
    elements: metric("Nodes"),
  };
}

/** A line for each thing that has grown more than it may. */
export function growthIn(readings: readonly (Holdings & { minute: number })[]): string[] {
  const warm = readings.filter(({ minute }) => minute >= WARM_MINUTES);
  const check = (among: typeof readings, key: string, limit: (first: number) => number): string[] => {
    const name = key as keyof Holdings;
    const over = among.find((reading) => reading[name] > limit(among[0]![name]));
    return over ? [`${name} grew from ${among[0]![name]} to ${over[name]} by minute ${over.minute}`] : [];
  };
  return [
    ...Object.entries(MOST_GROWTH).flatMap(([name, share]) => check(warm, name, (first) => first * (1 + share))),
    ...Object.entries(MOST_MORE).flatMap(([name, more]) => check(readings, name, (first) => first + more)),
    ...check(readings, "audioNodes", () => MOST_AUDIO_NODES),
    ...check(readings, "playData", () => MOST_PLAY_DATA),
  ];
}
