import { expect, test } from "@playwright/test";
import { brightness, find, isGreen, isRed, type Screen, useRig } from "./rig.ts";

const faultCodes = async (screen: Screen): Promise<string[]> =>
  (await screen.call("state")).faults.map(([code]) => code);

test.describe("with a software adapter", () => {
  const rig = useRig("software");

  test("auto passes it over, says why, and takes it when the operator chooses webgpu", async () => {
    const screen = await rig.open({ renderer: "auto" });
    expect(await screen.call("state")).toMatchObject({
      renderer: "canvas",
      gpuMs: null,
      faults: [["renderer-fallback", expect.stringContaining("the only WebGPU adapter is software")]],
    });
    await screen.call("configure", { renderer: "webgpu" });
    await expect.poll(() => screen.call("state")).toMatchObject({ renderer: "webgpu" });
    expect(find(await screen.show("corners"), isRed).count).toBe(400);
    await expect.poll(async () => (await screen.call("state")).gpuMs).toBeGreaterThan(0);
  });

  test("a lost or failing device is rebuilt with its text, and after three Canvas 2D takes over", async () => {
    const screen = await rig.open({ renderer: "webgpu" });
    const { png } = await screen.show("lines");
    for (const [index, harm] of (["loseDevice", "causeGpuError"] as const).entries()) {
      await screen.call(harm);
      await expect.poll(() => faultCodes(screen)).toHaveLength(index + 1);
      await expect.poll(() => screen.call("state")).toMatchObject({ renderer: "webgpu" });
      expect((await screen.show("lines")).png.equals(png)).toBe(true);
    }
    await screen.call("loseDevice");
    expect(await faultCodes(screen)).toEqual(["gpu-lost", "gpu-lost", "gpu-lost", "renderer-fallback"]);
    expect(find(await screen.show("corners"), isRed).count).toBe(400);
    expect(await screen.call("state")).toMatchObject({ renderer: "canvas" });
    expect(await screen.call("gpuCounts")).toMatchObject({ devices: 3 });
    expect(screen.errors).toEqual([]);
  });

  test.describe("on one device", () => {
    let screen: Screen;
    test.beforeAll(async () => {
      screen = await rig.open({ renderer: "webgpu" });
      await screen.show("empty");
    });
    test.beforeEach(() => screen.call("configure", {}));

    test("300 frames at once do not pile up, and the screen ends on the last", async () => {
      const before = await screen.call("gpuCounts");
      expect(find(await screen.show("clock", 1, 300), isGreen).right).toBe(300);
      const after = await screen.call("gpuCounts");
      expect(after.submits - before.submits).toBeLessThanOrEqual(4);
    });

    test("flat things go in one draw and blocks in two, beside two for the world", async () => {
      for (const [sheet, draws] of [
        ["blocks", 4],
        ["shapes", 3],
        ["lines", 3],
      ] as const) {
        const before = await screen.call("gpuCounts");
        await screen.show(sheet);
        expect((await screen.call("gpuCounts")).draws - before.draws).toBe(draws);
      }
    });

    test("bloom spills light beyond a bright shape, at high quality only", async () => {
      const beside = async (): Promise<number> => brightness((await screen.show("shapes")).at(116, 170));
      expect(await beside()).toBe(0);
      await screen.call("configure", { quality: "high" });
      expect(await beside()).toBeGreaterThan(12);
    });

    test("turning the screen and changing its text leave no buffer or texture behind", async () => {
      const cycle = async (first: number): Promise<number> => {
        for (const rotation of [90, 0] as const) {
          await screen.call("configure", { rotation, quality: "high" });
          await screen.call("drawEach", "churn", first, first + 1);
        }
        return (await screen.call("gpuCounts")).buffersAndTextures;
      };
      const held = await cycle(0);
      await screen.call("configure", { quality: "low" });
      const line = find(await screen.show("churn"), isGreen);
      // Several times what the picture atlas holds.
      await screen.call("drawEach", "churn", 0, 40);
      expect(find(await screen.show("churn", 40), isGreen)).toEqual(line);
      expect(await cycle(100)).toBe(held);
    });
  });
});

test.describe("with no WebGPU", () => {
  const rig = useRig("off");

  test("even webgpu falls back to Canvas 2D, and says why", async () => {
    const screen = await rig.open({ renderer: "webgpu" });
    expect(await screen.call("state")).toMatchObject({
      renderer: "canvas",
      faults: [["renderer-fallback", expect.stringContaining("no WebGPU")]],
    });
  });

  test("late frames lower the quality and then the resolution, unless the operator pins it", async () => {
    const screen = await rig.open({ renderer: "canvas", quality: "high" }, { viewport: { width: 800, height: 600 } });
    await screen.call("drawLate", 100);
    expect(await screen.call("state")).toMatchObject({ quality: "high", height: 600 });
    await screen.call("configure", { quality: "auto" });
    await screen.call("drawLate", 100);
    expect(await screen.call("state")).toMatchObject({ quality: "lowest", height: 480 });
    const { right } = find(await screen.show("corners"), isGreen);
    expect(right).toBe(800);
  });
});
