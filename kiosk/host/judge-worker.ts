// The thread that `createJudge` starts.
import { parentPort } from "node:worker_threads";
import type { Replay } from "../../src/replay/format.ts";
import { judgeReplay } from "../../src/replay/ranking.ts";
import { IllegalTurn } from "../../src/tower/game.ts";

parentPort?.on("message", ({ replay, seat }: { replay: Replay; seat: number }) => {
  try {
    parentPort?.postMessage(judgeReplay(replay, seat));
  } catch (error) {
    if (!(error instanceof IllegalTurn)) throw error;
    parentPort?.postMessage(null);
  }
});
