import { writeFileSync } from "node:fs";
import type { CDPSession } from "@playwright/test";
import { type Heap, weighSnapshot } from "./snapshot.ts";

/** The debugging protocol of one thread. */
interface Thread {
  send(method: "HeapProfiler.takeHeapSnapshot"): Promise<unknown>;
  on(event: "HeapProfiler.addHeapSnapshotChunk", listener: (piece: { chunk: string }) => void): unknown;
}

/** `saveAs` is a file for the snapshot, less its extension. DevTools can compare two. */
export async function weighHeap(thread: Thread, saveAs?: string): Promise<Heap> {
  const chunks: string[] = [];
  thread.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await thread.send("HeapProfiler.takeHeapSnapshot");
  if (saveAs !== undefined) writeFileSync(`${saveAs}.heapsnapshot`, chunks.join(""));
  return weighSnapshot(chunks.join(""));
}

/** Playwright opens no session on a worker, so its messages go through the page's. */
export async function workerOf(page: CDPSession): Promise<Thread> {
  const { targetInfos } = await page.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker")!;
  const { sessionId } = await page.send("Target.attachToTarget", { targetId });
  const listen = (hear: (message: { id?: number; method?: string; params: { chunk: string } }) => void): unknown =>
    page.on("Target.receivedMessageFromTarget", ({ message }) => hear(JSON.parse(message)));
  return {
    on: (event, listener) => listen(({ method, params }) => method === event && listener(params)),
    send: (method) =>
      new Promise((resolve, reject) => {
        listen(({ id }) => id !== undefined && resolve(id));
        page
          .send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) })
          .catch(reject);
      }),
  };
}
