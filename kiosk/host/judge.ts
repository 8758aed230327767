import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Replay } from "../../src/replay/format.ts";
import type { Standing } from "../../src/replay/ranking.ts";

const LONGEST_MS = 120_000;
const MOST_MEGABYTES = 512;

/** Plays replays on another thread, one at a time, so that no commit waits for one. */
export interface Judge {
  /** What a replay proves for a seat, or null if nothing. Rejects if it could not be played to its end. */
  standing(replay: Replay, seat: number): Promise<Standing | null>;
  stop(): Promise<void>;
}

export function createJudge(): Judge {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  const stopping = new AbortController();

  async function dismiss(): Promise<void> {
    const dismissed = worker;
    worker = null;
    await dismissed?.terminate();
  }

  async function play(replay: Replay, seat: number): Promise<Standing | null> {
    stopping.signal.throwIfAborted();
    worker ??= new Worker(new URL("./judge-worker.js", import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
    });
    const playing = worker;
    const timer = setTimeout(() => playing.emit("error", new Error("it took too long")), LONGEST_MS).unref();
    try {
      playing.postMessage({ replay, seat });
      return (await once(playing, "message", { signal: stopping.signal }))[0];
    } catch (error) {
      await dismiss();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    standing(replay, seat): Promise<Standing | null> {
      const verdict = queue.then(() => play(replay, seat));
      queue = verdict.catch(() => {});
      return verdict;
    },
    stop(): Promise<void> {
      stopping.abort();
      return dismiss();
    },
  };
}
