import { once } from "node:events";
import { Worker } from "node:worker_threads";

const LONGEST_MS = 120_000;
const MOST_MEGABYTES = 512;

/** Puts questions to another thread, one at a time, so that no commit waits for the work. */
export interface Thread<Question, Answer> {
  /** Rejects if the thread fails, or takes too long or too much memory. */
  ask(question: Question): Promise<Answer>;
  stop(): Promise<void>;
}

/** `script` answers each message with one message. It is started when first needed, and again after a failure. */
export function createThread<Question, Answer>(script: URL): Thread<Question, Answer> {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  const stopping = new AbortController();

  async function dismiss(): Promise<void> {
    const dismissed = worker;
    worker = null;
    await dismissed?.terminate();
  }

  async function put(question: Question): Promise<Answer> {
    stopping.signal.throwIfAborted();
    worker ??= new Worker(script, {
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
    });
    const working = worker;
    const timer = setTimeout(() => working.emit("error", new Error("it took too long")), LONGEST_MS).unref();
    try {
      working.postMessage(question);
      return (await once(working, "message", { signal: stopping.signal }))[0];
    } catch (error) {
      await dismiss();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    ask(question): Promise<Answer> {
      const answer = queue.then(() => put(question));
      queue = answer.catch(() => {});
      return answer;
    },
    stop(): Promise<void> {
      stopping.abort();
      return dismiss();
    },
  };
}
