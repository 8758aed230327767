import { expect, test } from "vitest";
import { createFlashWatch, SAMPLES } from "../../src/platform/render/films/flashes.ts";

/** The frame, at 60 a second, on which a film is stopped, or -1. `grey` gives each sample from 0 to 255. */
function stoppedAt(grey: (seconds: number, x: number, y: number) => number): number {
  const flashes = createFlashWatch();
  return Array.from({ length: 150 }).findIndex((_, frame) => {
    const pixels = new Uint8ClampedArray(4 * SAMPLES * SAMPLES).fill(255);
    for (let at = 0; at < SAMPLES * SAMPLES; at++)
      pixels.fill(grey(frame / 60, at % SAMPLES, Math.floor(at / SAMPLES)), 4 * at, 4 * at + 3);
    return flashes(pixels, (1000 * frame) / 60);
  });
}

const blink = (aSecond: number, seconds: number): number => Math.floor(2 * aSecond * seconds + 1e-9) % 2;

test("a strobe is stopped as its fourth flash begins, even if it is smooth or fills only a corner", () => {
  expect(stoppedAt((seconds) => 255 * blink(10, seconds))).toBe(21);
  expect(stoppedAt((seconds) => 128 + 127 * Math.sin(8 * Math.PI * seconds))).toBeGreaterThan(0);
  expect(stoppedAt((seconds, x, y) => (x < 8 && y < 8 ? 255 * blink(5, seconds) : 0))).toBeGreaterThan(0);
});

test("slow blinking, a faint flicker and a small light are let through", () => {
  expect(stoppedAt((seconds) => 255 * blink(2.5, seconds))).toBe(-1);
  expect(stoppedAt((seconds) => 100 + 15 * blink(10, seconds))).toBe(-1);
  expect(stoppedAt((seconds, x, y) => (x < 2 && y < 2 ? 255 * blink(10, seconds) : 0))).toBe(-1);
});
