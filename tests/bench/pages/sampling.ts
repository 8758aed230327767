// Runs before the page: notes the gap before each read of the pads, and pulses two coin switches.
import { PAD } from "../../support/pads.ts";
import { playVersus, sleep } from "./customer.ts";

const STRONGEST_CPU = 5;

const gaps: number[] = [];
let counting = false;
let readAt = 0;
let pulses = { from: Infinity, count: 0, periodMs: 1, switches: [] as { button: number; widthMs: number }[] };

// A pulse goes by the clock alone, so that one which no read sees is lost.
const read = navigator.getGamepads;
navigator.getGamepads = () => {
  const now = performance.now();
  if (counting) gaps.push(now - readAt);
  readAt = now;
  const pads = read();
  const since = now - pulses.from;
  if (since >= 0 && since < pulses.count * pulses.periodMs) {
    for (const { button, widthMs } of pulses.switches) {
      Object.assign(pads[0]!.buttons[button]!, { pressed: since % pulses.periodMs < widthMs });
    }
  }
  return pads;
};

export async function watchBare(ms: number): Promise<number[]> {
  window.fakePads.button(0, PAD.left, false);
  await sleep(1000);
  counting = true;
  await sleep(ms);
  return gaps;
}

/** Plays the strongest CPU for as long as the pulses last. Gaps count while a round is in play. */
export async function watchVersus(train: Omit<typeof pulses, "from">): Promise<number[]> {
  const player = playVersus(STRONGEST_CPU, (inRound) => {
    counting = inRound;
    if (inRound && pulses.count === 0) pulses = { ...train, from: performance.now() };
  });
  for (const ticks of player) {
    await sleep((ticks * 1000) / 60);
    if (performance.now() > pulses.from + train.count * train.periodMs + 1000) break;
  }
  return gaps;
}
