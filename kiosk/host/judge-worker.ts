// The thread that `createJudge` starts.
import { parentPort } from "node:worker_threads";
import type { Replay } from "../../src/games/format.ts";
import { judgeReplay } from "../../src/games/ranking.ts";
import { IllegalTurn } from "../../src/games/tower/rules/game.ts";

parentPort?.on("message", ({ replay, seat }: { replay: Replay; seat: number }) => {
  try {
    parentPort?.postMessage(judgeReplay(replay, seat));
  } catch (error) {
    if (!(error instanceof IllegalTurn)) throw error;
    parentPort?.postMessage(null);
  }
});
