import type { Plan } from "../../bot/search.ts";
import type { Question } from "../../bot/think.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { type CpuPlayers, createCpuPlayers } from "../../games/cpu-players.ts";

/** A worker that owes an answer for this long has hung. */
export const SILENCE_TICKS = 60 * TICKS_PER_SECOND;
/** The wait before a failed worker is replaced. It doubles with each failure in a row, up to `SILENCE_TICKS`. */
export const RESTART_TICKS = TICKS_PER_SECOND;

export type CpuWorker = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onmessageerror" | "onerror">;

type Reply = (plan: Plan) => void;

function startWorker(): CpuWorker {
  return new Worker(new URL("./cpu-worker.ts", import.meta.url), { type: "module" });
}

/** The CPU, thinking in a worker. Call `buttons` once a tick. Without a worker it plays on, less well. */
export function createCpuDevice(
  onFault: (code: string, detail: string) => void,
  createWorker: () => CpuWorker = startWorker,
): CpuPlayers {
  // One question is out at a time and only each seat's newest waits, so a slow worker never builds a backlog.
  const waiting = new Map<Reply, Question>();
  let owed: Reply | null = null;
  let worker: CpuWorker | null = null;
  let failuresInARow = 0;
  let ticksLeft = 0;

  function start(): void {
    try {
      worker = createWorker();
    } catch (error) {
      fail(`it could not start: ${String(error)}`);
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<Plan>) => hear(data);
    worker.onmessageerror = () => fail("its answer could not be read");
    worker.onerror = (event) => {
      // Otherwise the page would get it again as an uncaught error.
      event.preventDefault();
      fail(event.message || "its script did not load");
    };
  }

  function fail(cause: string): void {
    if (worker !== null) {
      worker.onmessage = worker.onmessageerror = worker.onerror = null;
      worker.terminate();
    }
    worker = null;
    owed = null;
    waiting.clear();
    ticksLeft = Math.min(RESTART_TICKS * 2 ** failuresInARow, SILENCE_TICKS);
    if (failuresInARow++ === 0) onFault("cpu-worker", `The CPU's worker failed and will be restarted: ${cause}`);
  }

  function hear(plan: Plan): void {
    owed?.(plan);
    owed = null;
    failuresInARow = 0;
    sendNext();
  }

  function sendNext(): void {
    const [next] = waiting;
    if (next === undefined || owed !== null) return;
    owed = next[0];
    waiting.delete(owed);
    ticksLeft = SILENCE_TICKS;
    worker?.postMessage(next[1]);
  }

  const players = createCpuPlayers((question, reply) => {
    if (worker === null) return;
    waiting.set(reply, question);
    sendNext();
  });
  start();

  return {
    buttons(seats) {
      if (worker === null && --ticksLeft <= 0) start();
      else if (owed !== null && --ticksLeft <= 0) fail("it stopped answering");
      return players.buttons(seats);
    },
  };
}
