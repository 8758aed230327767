import { sampleControls, takeTick } from "../../src/controls/controls.ts";
import { TestPanel } from "../controls/test-panel.ts";
import { ENCODERS, PAD } from "../support/pads.ts";

// The garbage and processor time that the input layer costs a frame: five samples of two pads, and a tick.

const FRAMES = 4000;
const SAMPLES_A_FRAME = 5;
const FRAMES_A_PRESS = 6;

const panel = new TestPanel({}, [ENCODERS.zeroDelay, ENCODERS.zeroDelayOnWindows]);

function play(frames: number): void {
  for (let frame = 0; frame < frames; frame++) {
    const isDown = frame % FRAMES_A_PRESS < FRAMES_A_PRESS / 2;
    panel.button(PAD.left, isDown, 0);
    panel.axis(0, isDown ? 1 : 0.004, 1);
    for (let sample = 0; sample < SAMPLES_A_FRAME; sample++) {
      panel.now += 1000 / 60 / SAMPLES_A_FRAME;
      sampleControls(panel.controls, panel.pads, panel.now);
    }
    takeTick(panel.controls);
  }
}

play(10 * FRAMES);
// The script gives the young heap room enough that nothing is collected while we count.
gc!();
const [heap, cpu] = [process.memoryUsage().heapUsed, process.cpuUsage()];
play(FRAMES);
const { user, system } = process.cpuUsage(cpu);
const bytes = (process.memoryUsage().heapUsed - heap) / FRAMES;
console.log(
  `A frame: ${bytes.toFixed(0)} bytes of garbage, ${((user + system) / FRAMES).toFixed(1)} µs of processor time`,
);
