import { expect, test } from "vitest";
import { answer, type Question } from "../../src/bot/think.ts";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { createMatch } from "../../src/games/index.ts";
import type { Match } from "../../src/games/kind.ts";
import { type CpuWorker, createCpuDevice, RESTART_TICKS, SILENCE_TICKS } from "../../src/platform/devices/cpu.ts";

/** A worker that answers only when told to. */
class FakeWorker implements CpuWorker {
  onmessage: ((event: MessageEvent) => void) | null = null;
  onmessageerror: ((event: MessageEvent) => void) | null = null;
  onerror: ((event: ErrorEvent) => void) | null = null;
  readonly inbox: Question[] = [];
  terminated = false;

  postMessage(question: Question): void {
    this.inbox.push(structuredClone(question));
  }

  terminate(): void {
    this.terminated = true;
  }

  answerAll(): void {
    while (this.inbox.length > 0) {
      this.onmessage?.(new MessageEvent("message", { data: structuredClone(answer(this.inbox.shift()!)) }));
    }
  }

  crash(message: string): void {
    this.onerror?.(Object.assign(new Event("error"), { message }) as ErrorEvent);
  }
}

function matchOf(strengths: number[]): { match: Match; seats: { match: Match; seat: number; strength: number }[] } {
  const mode = strengths.length === 2 ? "versus" : "marathon";
  const match = createMatch(cpuSetup(makeConfig(), mode, 1, strengths));
  return { match, seats: strengths.map((strength, seat) => ({ match, seat, strength })) };
}

function rig(strengths: number[], createWorker = () => new FakeWorker()) {
  const workers: FakeWorker[] = [];
  const faults: string[] = [];
  const device = createCpuDevice(
    (code, detail) => faults.push(`${code}: ${detail}`),
    () => workers[workers.push(createWorker()) - 1]!,
  );
  const { match, seats } = matchOf(strengths);
  function run(ticks: number, answering: boolean): void {
    for (let tick = 0; tick < ticks; tick++) {
      match.step(device.buttons(seats));
      if (answering) workers.at(-1)!.answerAll();
    }
  }
  return { workers, faults, match, run };
}

test("through a prompt worker, two seats play just as they do in line", () => {
  const { match, run, faults } = rig([4, 3]);
  run(900, true);
  const inLine = matchOf([4, 3]);
  const players = createCpuPlayers();
  for (let tick = 0; tick < 900; tick++) inLine.match.step(players.buttons(inLine.seats));
  expect(match.replay()).toEqual(inLine.match.replay());
  expect(faults).toEqual([]);
});

test("a slow worker is sent one question at a time, and then only the newest", () => {
  const { workers, match, run } = rig([4]);
  run(600, false);
  const worker = workers[0]!;
  expect(worker.inbox).toHaveLength(1);
  worker.onmessage!(new MessageEvent("message", { data: answer(worker.inbox.shift()!) }));
  expect(worker.inbox.map(({ observation }) => observation.rows)).toEqual([match.gameAt(0)!.matrix.rows]);
});

test("a crashed worker is reported and replaced, and the new one is asked", () => {
  const { workers, faults, run } = rig([4]);
  run(100, true);
  workers[0]!.crash("out of memory");
  run(RESTART_TICKS + 100, false);
  expect(faults).toEqual(["cpu-worker: The CPU's worker failed and will be restarted: out of memory"]);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, false]);
  expect(workers[1]!.inbox).toHaveLength(1);
});

test("a worker that hangs is replaced, and one with nothing to answer is not", () => {
  const hung = rig([2]);
  hung.run(SILENCE_TICKS + RESTART_TICKS + 2, false);
  expect(hung.faults).toEqual([expect.stringContaining("it stopped answering")]);
  expect(hung.workers).toHaveLength(2);

  const idleFaults: string[] = [];
  const device = createCpuDevice(
    (code) => idleFaults.push(code),
    () => new FakeWorker(),
  );
  for (let tick = 0; tick < 2 * SILENCE_TICKS; tick++) device.buttons([]);
  expect(idleFaults).toEqual([]);
});

test("if no worker will start, it plays on, reports once and tries ever less often", () => {
  let tries = 0;
  const { faults, match, run } = rig([4], () => {
    tries++;
    throw new Error("blocked");
  });
  run(32 * RESTART_TICKS, false);
  expect(faults).toEqual([expect.stringContaining("it could not start: Error: blocked")]);
  expect(tries).toBe(6);
  expect(match.gameAt(0)!.lines).toBeGreaterThan(10);
});
