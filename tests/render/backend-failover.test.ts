import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createFailover } from "../../src/platform/render/backend-failover.ts";
import type { Renderer } from "../../src/platform/render/renderer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function rig() {
  const alive = new Set<Renderer>();
  const make = (name: Renderer["name"]): Renderer => {
    const renderer = { name, destroy: () => void alive.delete(renderer) } as Renderer;
    alive.add(renderer);
    return renderer;
  };
  const gpu = { refusals: 0, startMs: 0, bornDead: false, lose: (_cause: string): void => {} };
  const shown: string[] = [];
  const faults: string[] = [];
  const choose = createFailover(
    {
      canvas: () => make("canvas"),
      async webgpu(_acceptSoftware, onLost) {
        if (gpu.startMs > 0) await new Promise((resolve) => setTimeout(resolve, gpu.startMs));
        if (gpu.refusals-- > 0) throw new Error("no adapter");
        gpu.lose = onLost;
        if (gpu.bornDead) queueMicrotask(() => onLost("reset"));
        return make("webgpu");
      },
    },
    { onRenderer: ({ name }) => shown.push(name), onFault: (code, detail) => faults.push(`${code}: ${detail}`) },
  );
  const loseAndWait = async (milliseconds: number): Promise<void> => {
    gpu.lose("reset");
    await vi.advanceTimersByTimeAsync(milliseconds);
  };
  return { choose, gpu, shown, faults, alive, loseAndWait };
}

test("a lost device is rebuilt within 2 s, even if the browser has no adapter at first", async () => {
  const { choose, gpu, shown, alive, loseAndWait } = rig();
  await choose("auto");
  gpu.refusals = 1;
  await loseAndWait(2000);
  expect(shown).toEqual(["webgpu", "canvas", "webgpu"]);
  expect(alive.size).toBe(1);
});

test("losses that are hours apart are not in a row", async () => {
  const { choose, shown, loseAndWait } = rig();
  await choose("auto");
  for (let loss = 0; loss < 6; loss++) await loseAndWait(3_600_000);
  expect(shown.at(-1)).toBe("webgpu");
});

test("a GPU that never comes back leaves Canvas 2D, and says why", async () => {
  const { choose, gpu, shown, faults, loseAndWait } = rig();
  await choose("auto");
  gpu.refusals = Number.POSITIVE_INFINITY;
  await loseAndWait(60_000);
  expect(shown).toEqual(["webgpu", "canvas"]);
  expect(faults.at(-1)).toMatch(/^renderer-fallback.*3 times in a row \(no adapter\)/);
  expect(vi.getTimerCount()).toBe(0);
});

test("a device that is lost before its first frame is never shown", async () => {
  const { choose, gpu, shown, alive } = rig();
  gpu.bornDead = true;
  await choose("auto");
  await vi.advanceTimersByTimeAsync(2000);
  expect(shown).toEqual(["canvas"]);
  expect(alive.size).toBe(1);
});

test("a driver that hangs does not keep the screen dark, and WebGPU takes over if it comes", async () => {
  const { choose, gpu, shown, faults } = rig();
  gpu.startMs = 60_000;
  const ready = choose("auto");
  await vi.advanceTimersByTimeAsync(8000);
  await ready;
  expect(shown).toEqual(["canvas"]);
  expect(faults).toEqual([expect.stringContaining("has not started after 8 seconds")]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(shown).toEqual(["canvas", "webgpu"]);
});

test("the operator's last choice wins over a device that is still starting", async () => {
  const { choose, gpu, shown, alive } = rig();
  gpu.startMs = 500;
  void choose("webgpu");
  await choose("canvas");
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown).toEqual(["canvas"]);
  expect(alive.size).toBe(1);
});
