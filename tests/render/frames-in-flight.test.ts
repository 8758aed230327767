import { expect, test } from "vitest";
import { createFramesInFlight, hasRoom, learnDelay, noteSent } from "../../src/platform/render/gpu/frames-in-flight.ts";

/** Four seconds on a simulated GPU, whose browser tells of finished work only every `pollMs`. */
async function run(hertz: number, gpuMs: number, pollMs: number): Promise<{ drawn: number; worstLagMs: number }> {
  const told = (at: number): number => (Math.floor(at / pollMs + 1e-6) + 1) * pollMs;
  const frames = createFramesInFlight();
  let clock = 37;
  await learnDelay(
    frames,
    async () => (clock = told(clock)),
    () => clock,
  );
  const heardAt: number[] = [];
  let freeAt = 0;
  let worstLagMs = 0;
  for (let frame = 0; frame < 4 * hertz; frame++) {
    const now = 1000 + (1000 * frame) / hertz;
    while (heardAt[frames.done]! <= now) frames.done++;
    if (!hasRoom(frames, now)) continue;
    noteSent(frames, now);
    freeAt = Math.max(freeAt, now) + gpuMs;
    heardAt.push(told(freeAt));
    worstLagMs = Math.max(worstLagMs, freeAt - now);
  }
  return { drawn: frames.sent / (4 * hertz), worstLagMs };
}

test.each([60, 144, 240])("a browser that tells only ten times a second loses no frame at %i Hz", async (hertz) => {
  expect((await run(hertz, 2, 100)).drawn).toBe(1);
});

test("a GPU that cannot keep up is kept busy, with no more than three frames of lag", async () => {
  const { drawn, worstLagMs } = await run(60, 25, 0.1);
  expect(drawn).toBeGreaterThan(0.64);
  expect(worstLagMs).toBeLessThanOrEqual(75);
});

test("however slowly its browser tells, a slow GPU's queue does not grow", async () => {
  expect((await run(60, 25, 100)).worstLagMs).toBeLessThan(220);
});
