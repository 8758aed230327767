// Runs before the page: notes the gap before each read of the pads, and pulses two coin switches.
import { PAD } from "../../support/pads.ts";
import { playVersus, sleep } from "./customer.ts";

const STRONGEST_CPU = 5;

const gaps: number[] = [];
let counting = false;
/** The scripted player thinks on the page's thread, as no real one does. The gap in which it does so is left out. */
let playerThought = false;
let readAt = 0;
let pulses = { from: Infinity, count: 0, periodMs: 1, switches: [] as { button: number; widthMs: number }[] };

// A pulse goes by the clock alone, so that one which no read sees is lost.
const read = navigator.getGamepads;
navigator.getGamepads = () => {
  const now = performance.now();
  if (counting && !playerThought) gaps.push(now - readAt);
  playerThought = false;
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

const stalls: string[] = [];
new PerformanceObserver((list) => {
  for (const { startTime, duration, scripts } of list.getEntries().map((entry) => entry.toJSON())) {
    const causes = scripts.map(
      (script: { invoker: string; duration: number }) => `${script.invoker} ${script.duration}`,
    );
    if (startTime > pulses.from)
      stalls.push(`${duration} ms at ${Math.round(startTime)}: ${causes.join(", ") || "no script"}`);
  }
}).observe({ type: "long-animation-frame" });

/** Each frame of over 50 ms since the pulses began, and the scripts that ran long in it. */
export const listStalls = (): string[] => stalls;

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
    playerThought = true;
    if (inRound && pulses.count === 0) pulses = { ...train, from: performance.now() };
  });
  for (const ticks of player) {
    await sleep((ticks * 1000) / 60);
    if (performance.now() > pulses.from + train.count * train.periodMs + 1000) break;
  }
  return gaps;
}
