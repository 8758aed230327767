import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { weighSnapshot } from "./snapshot.ts";

/** A megabyte, as an array of fractions. */
const HEAVY = "new Array(125_000).fill(0.5)";

async function megabytesAfter(script: string): Promise<number[]> {
  const code = `${script}; setInterval(() => {}, 1000); require("node:worker_threads").parentPort.postMessage(0)`;
  const worker = new Worker(code, { eval: true });
  await once(worker, "message");
  const { data, playData } = weighSnapshot(await text(await worker.getHeapSnapshot()));
  await worker.terminate();
  return [data / 1e6, playData / 1e6];
}

test("what only the scores or a thought hold is weighed apart, and all else as data", async () => {
  const [bare, bareOfPlay] = await megabytesAfter("");
  const [data, ofPlay] = await megabytesAfter(`
    globalThis.leaked = ${HEAVY};
    globalThis.scores = { venueTables: null, recent: [${HEAVY}, leaked] };
    globalThis.thought = (function* (held) { yield; yield held; })(${HEAVY})`);
  expect(data - bare).toBeCloseTo(1, 1);
  expect(ofPlay - bareOfPlay).toBeCloseTo(2, 1);
});
