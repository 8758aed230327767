// The thread that `createJudge` starts.

import { parentPort } from "node:worker_threads";
import { judgeReplay } from "../../src/games/index.ts";
import type { Replay } from "../../src/games/kind.ts";
import { IllegalReplay } from "../../src/games/kind.ts";

parentPort?.on("message", ({ replay, seat }: { replay: Replay; seat: number }) => {
  try {
    parentPort?.postMessage(judgeReplay(replay)[seat]?.standing ?? null);
  } catch (error) {
    if (!(error instanceof IllegalReplay)) throw error;
    parentPort?.postMessage(null);
  }
});
