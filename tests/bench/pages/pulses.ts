// Runs before the page: pulses the coin switch by the clock alone, so that a pulse which no read sees is lost.
import { PAD } from "../../support/pads.ts";
import { sleep } from "./customer.ts";

let train = { from: Infinity, count: 0, periodMs: 1, widthMs: 0 };
const seen = new Set<number>();
let frames = 0;

const read = navigator.getGamepads;
navigator.getGamepads = () => {
  const pads = read();
  const since = performance.now() - train.from;
  if (since >= 0 && since < train.count * train.periodMs && since % train.periodMs < train.widthMs) {
    Object.assign(pads[0]!.buttons[PAD.coin]!, { pressed: true });
    seen.add(Math.floor(since / train.periodMs));
  }
  return pads;
};

const { fillRect } = CanvasRenderingContext2D.prototype;
let countedAt = -1;
CanvasRenderingContext2D.prototype.fillRect = function (...box) {
  if (countedAt !== document.timeline.currentTime) frames++;
  countedAt = Number(document.timeline.currentTime);
  fillRect.apply(this, box);
};

/** Gives how many pulses a read saw, and the frames a second that were drawn meanwhile. */
export async function pulse(wanted: Omit<typeof train, "from">): Promise<{ seen: number; fps: number }> {
  train = { ...wanted, from: performance.now() };
  seen.clear();
  frames = 0;
  await sleep(train.count * train.periodMs + 1000);
  return { seen: seen.size, fps: (frames * 1000) / (performance.now() - train.from) };
}

/** All that the bare page does. */
export function sampleOnly(): void {
  setInterval(() => navigator.getGamepads(), 4);
}
