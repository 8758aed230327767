import { writeFileSync } from "node:fs";
import type { CDPSession } from "@playwright/test";

/** In bytes, after a full collection. */
export interface Heap {
  /** What the script has made: objects, arrays, strings and closures. */
  readonly data: number;
  /** What the browser has compiled from the script. It grows for as long as rare paths are still becoming warm. */
  readonly code: number;
}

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
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const heap = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[typeAt][nodes[at + typeAt]];
    // Native things are outside the script's heap, and are counted by kind instead.
    if (type !== "native") heap[type === "code" ? "code" : "data"] += nodes[at + sizeAt];
  }
  return heap;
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
