// Runs in the browser: what every drawing benchmark shares, so that all are timed alike.

export const WIDTH = window.innerWidth;
export const HEIGHT = window.innerHeight;
/** On a screen of 540 lines, as large as a square of the matrix. On a smaller one, small enough for thousands. */
export const SQUARE = HEIGHT >= 540 ? 22 : 4;

/** Moves every square and submits one frame. */
export type Frame = (tick: number) => void;

export const xOf = (index: number, tick: number): number => (index * 7 + tick) % WIDTH;
export const yOf = (index: number, tick: number): number => (index * 13 + 2 * tick) % HEIGHT;
/** Six hex digits. */
export const colourOf = (index: number): number => (Math.imul(index % 7, 0x3a5f27) & 0xffffff) | 0x404040;

let queue: GPUQueue | undefined;
let submits = 0;
const { submit } = GPUQueue.prototype;
GPUQueue.prototype.submit = function (commands) {
  queue = this;
  submits++;
  return submit.call(this, commands);
};

let tick = 0;

/** The page thread's milliseconds for each of `count` frames. The GPU is let finish between them. */
export async function timeFrames(frame: Frame, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await queue?.onSubmittedWorkDone();
    await new Promise(requestAnimationFrame);
    const submitsBefore = submits;
    const start = performance.now();
    frame(tick++);
    times.push(performance.now() - start);
    if (submits === submitsBefore) throw new Error("A frame was timed that submitted nothing to WebGPU.");
  }
  await queue?.onSubmittedWorkDone();
  return times;
}

/** The exports of a page that draws moving squares: `start` it once, and `time` it as often as needed. */
export function squaresPage<Options extends unknown[]>(create: (count: number, ...options: Options) => Promise<Frame>) {
  let frame: Frame;
  return {
    async start(count: number, ...options: Options): Promise<void> {
      frame = await create(count, ...options);
    },
    time: (frames: number): Promise<number[]> => timeFrames(frame, frames),
  };
}
