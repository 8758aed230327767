// Runs before the page: presses the stick at chosen instants, and watches what is sent to the GPU for the answer.
import { Field, Kind, STRIDE } from "../../../src/ui/draw-list.ts";
import { PAD } from "../../support/pads.ts";
import { begin, inRealTime, sleep, station, tap } from "./customer.ts";

const HOLD_MS = 50;
const REST_MS = 40;
const PATIENCE_MS = 1000;
/** Less than a column, and more than the picture drifts. */
const LEAST_MOVE = 3;
/** Of the uploads in a frame, only the list of squares is this long. */
const LEAST_LIST_FLOATS = 1000;
/** A Tetrimino is dropped from here, so that it never locks during a press. */
const LOWEST_ROW = 10;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const isProduct = (): boolean => "stackade" in window;

/** Where the ghost stands in our list, or the first square in the bare page's. */
function placeIn(floats: Float32Array, length: number): number {
  if (!isProduct()) return floats[0]!;
  const words = new Uint32Array(floats.buffer);
  for (let at = 0; at < length; at += STRIDE) if (words[at + Field.kind] === Kind.ghost) return floats[at + Field.x]!;
  return Number.NaN;
}

let place = 0;
let press = { at: Infinity, button: 0, from: 0, shownAt: 0 };

const { writeBuffer, submit } = GPUQueue.prototype;
GPUQueue.prototype.writeBuffer = function (...values) {
  const [buffer, , data, , length = (data as Float32Array).length] = values;
  if (buffer.label !== "bursts" && data instanceof Float32Array && length >= LEAST_LIST_FLOATS)
    place = placeIn(data, length);
  return writeBuffer.apply(this, values);
};
GPUQueue.prototype.submit = function (commands) {
  submit.call(this, commands);
  if (press.shownAt === 0 && Math.abs(place - press.from) >= LEAST_MOVE) press.shownAt = performance.now();
};

// The switch goes by the clock alone, as a real one does, whatever the page's thread is busy with.
const read = navigator.getGamepads;
navigator.getGamepads = () => {
  const pads = read();
  const since = performance.now() - press.at;
  const isDown = since >= 0 && (since < HOLD_MS || press.shownAt === 0);
  if (isDown) Object.assign(pads[0]!.buttons[press.button]!, { pressed: true });
  return pads;
};

async function readyTetrimino(): Promise<void> {
  for (;;) {
    await inRealTime(begin("marathon"));
    const falling = station().falling as { cells: number[][] } | null;
    if (falling !== null && falling.cells[0]![1]! > LOWEST_ROW) return;
    if (falling !== null) await inRealTime(tap("up"));
    await sleep(PATIENCE_MS);
  }
}

/** The milliseconds from each of `count` presses to the submit that shows it. */
export async function measure(count: number): Promise<number[]> {
  window.fakePads.button(0, PAD.left, false);
  const lags: number[] = [];
  while (lags.length < count) {
    if (isProduct()) await readyTetrimino();
    // Presses are spread evenly over the frame's period.
    const frameAt = await new Promise<number>(requestAnimationFrame);
    const at = Math.max(frameAt + REST_MS, performance.now()) + ((lags.length * GOLDEN) % 1) * (1000 / 60);
    press = { at, button: lags.length % 2 ? PAD.left : PAD.right, from: place, shownAt: 0 };
    do await sleep(at + HOLD_MS - performance.now());
    while (press.shownAt === 0 && performance.now() < at + PATIENCE_MS);
    if (press.shownAt < at) throw new Error("A press never showed, or the picture moved without one.");
    lags.push(press.shownAt - at);
  }
  return lags;
}
