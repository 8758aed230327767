// Runs before the built page, and takes over its clock: each frame is then four samples, one tick and one submit,
// however long a software GPU takes over it.
import { playVersus } from "./customer.ts";

const TICK_MS = 1000 / 60;
const SAMPLES_A_FRAME = 4;
const SAMPLE_MS = 4;
const CPU_STRENGTH = 2;

const realNow = performance.now.bind(performance);
const realFrame = requestAnimationFrame.bind(window);
const realInterval = setInterval.bind(window);
let now = 0;
let onFrame: FrameRequestCallback;
let onSample: () => void;
performance.now = () => now;
window.requestAnimationFrame = (callback) => {
  onFrame = callback;
  return 0;
};
window.setInterval = ((callback: () => void, ms: number) => {
  if (ms !== SAMPLE_MS) return realInterval(callback, ms);
  onSample = callback;
  return 0;
}) as typeof setInterval;

// Music goes by the sound card's clock, so slow frames would each be given more than their share of notes.
let audioSeconds = 0;
const realAudioClock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "currentTime")!.get!;
Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
  get() {
    if (hurrying) audioSeconds = realAudioClock.call(this);
    return audioSeconds;
  },
});

let queue: GPUQueue | undefined;
let submits = 0;
let hurrying = false;
const { submit } = GPUQueue.prototype;
GPUQueue.prototype.submit = function (commands) {
  queue = this;
  submits++;
  return submit.call(this, commands);
};

// The faked pads make a copy for each read, which is not the page's doing. So they are read between frames, and
// the browser's own call is made in their place.
const readFaked = navigator.getGamepads;
let pads = readFaked();
navigator.getGamepads = () => {
  Navigator.prototype.getGamepads.call(navigator);
  return pads;
};

let inRound = false;
let wait = 0;
const player = playVersus(CPU_STRENGTH, (playing) => {
  inRound = playing;
});

function movePlayer(): void {
  if (--wait <= 0) wait = player.next().value!;
  window.fakePads.rumbles.length = 0;
  pads = readFaked();
}

/** Gives the milliseconds of the frame's callback: its sample, tick, scene and submit. */
function stepFrame(): number {
  movePlayer();
  const frameAt = now + TICK_MS;
  for (let sample = 0; sample < SAMPLES_A_FRAME; sample++) {
    now += SAMPLE_MS;
    onSample();
  }
  now = frameAt;
  audioSeconds += TICK_MS / 1000;
  const start = realNow();
  onFrame(frameAt);
  return realNow() - start;
}

/** Plays at full speed, so that the code is compiled as on a cabinet that has been on for a while. */
export async function hurry(frames: number): Promise<void> {
  hurrying = true;
  for (let frame = 0; frame < frames || !inRound; frame++) {
    stepFrame();
    if (frame % 12 === 0) await queue?.onSubmittedWorkDone();
  }
  hurrying = false;
}

/** Each frame's time, with the GPU let finish in between. Null if the round ended meanwhile. */
export async function time(frames: number): Promise<number[] | null> {
  await hurry(0);
  const { tick } = window.stackade.inspect();
  const times: number[] = [];
  while (times.length < frames) {
    await queue?.onSubmittedWorkDone();
    await new Promise(realFrame);
    const before = submits;
    times.push(stepFrame());
    if (!inRound) return null;
    if (submits !== before + 1) throw new Error("A frame was timed that did not submit once.");
  }
  if (window.stackade.inspect().tick !== tick + frames) throw new Error("The frames did not run one tick each.");
  return times;
}

/** For a page with no game on it. */
export async function stepBare(frames: number): Promise<boolean> {
  wait = Infinity;
  for (let frame = 0; frame < frames; frame++) {
    await queue?.onSubmittedWorkDone();
    stepFrame();
  }
  return true;
}

/** The draws and quads of one frame, by the labels of their pipelines. */
export async function listDraws(): Promise<{ pipeline: string; instances: number }[]> {
  const passes = GPURenderPassEncoder.prototype;
  const { setPipeline, draw, drawIndexed } = passes;
  const draws: { pipeline: string; instances: number }[] = [];
  let pipeline = "";
  passes.setPipeline = function (next) {
    pipeline = next.label;
    return setPipeline.call(this, next);
  };
  passes.draw = function (vertices, instances = 1, ...rest) {
    draws.push({ pipeline, instances });
    return draw.call(this, vertices, instances, ...rest);
  };
  passes.drawIndexed = function (indices, ...rest) {
    draws.push({ pipeline, instances: indices / 6 });
    return drawIndexed.call(this, indices, ...rest);
  };
  await queue?.onSubmittedWorkDone();
  stepFrame();
  Object.assign(passes, { setPipeline, draw, drawIndexed });
  return draws;
}
