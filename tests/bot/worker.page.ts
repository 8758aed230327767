import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { type CpuPlayers, createCpuPlayers } from "../../src/games/cpu-players.ts";
import { createMatch } from "../../src/games/index.ts";
import { createCpuDevice } from "../../src/platform/devices/cpu.ts";

const STRENGTH = 4;

async function play(players: CpuPlayers, ticks: number, afterTick: () => Promise<void>): Promise<string> {
  const match = createMatch(cpuSetup(makeConfig(), "marathon", 1, [STRENGTH]));
  const seats = [{ match, seat: 0, strength: STRENGTH }];
  while (match.tick < ticks) {
    match.step(players.buttons(seats));
    await afterTick();
  }
  return JSON.stringify(match.replay());
}

/** Plays one game in line and again through the real worker, waiting after each tick for any answer that is owed. */
export async function playBothWays(
  ticks: number,
): Promise<{ inLine: string; inWorker: string; answers: number; faults: string[] }> {
  let answered = Promise.resolve();
  let answers = 0;
  window.Worker = class extends Worker {
    override postMessage(question: unknown): void {
      answered = new Promise((resolve, reject) => {
        this.addEventListener("message", () => resolve(void answers++), { once: true });
        this.addEventListener("error", reject);
      });
      super.postMessage(question);
    }
  };
  const faults: string[] = [];
  const device = createCpuDevice((_code, detail) => faults.push(detail));
  const inWorker = await play(device, ticks, () => answered);
  return { inLine: await play(createCpuPlayers(), ticks, async () => {}), inWorker, answers, faults };
}
