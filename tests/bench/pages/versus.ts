// A real Versus screen, drawn again and again.
import { displaySection } from "../../../src/config/sections/display.ts";
import { createDisplay, type Display } from "../../../src/render/display.ts";
import type { Quality } from "../../../src/render/quality.ts";
import type { InstanceList } from "../../../src/scene/instances.ts";
import { createScene, drawScene } from "../../../src/scene/scene.ts";
import { CATALOGUE } from "../../scene/catalogue/index.ts";
import { stage } from "../../scene/catalogue/staging.ts";
import { timeFrames } from "./harness.ts";

let display: Display;
let list: InstanceList;

/** Gives the number of instances. */
export async function start(renderer: Display["renderer"], quality: Quality): Promise<number> {
  const hooks = { pictureUrl: () => null, onFault: console.error, onBadPicture: console.error };
  display = await createDisplay(document.body, displaySection.parse({ renderer, quality }), hooks);
  const scene = createScene(display.metrics);
  const { cabinet } = stage(CATALOGUE.versus!, scene);
  list = drawScene(scene, cabinet, display.width, display.height, 0);
  return list.count;
}

function frame(): void {
  list.backdrop.seconds += 1 / 60;
  display.draw(list);
}

/** On WebGPU, the page thread's milliseconds for each frame. */
export function time(frames: number): Promise<number[]> {
  return timeFrames(frame, frames);
}

/** On Canvas 2D, the same. Reading a pixel back makes the browser paint now, and not after the clock has stopped. */
export async function timeCanvas(frames: number): Promise<number[]> {
  const pen = document.querySelector("canvas")!.getContext("2d")!;
  const times: number[] = [];
  while (times.length < frames) {
    await new Promise(requestAnimationFrame);
    const startedAt = performance.now();
    frame();
    pen.getImageData(0, 0, 1, 1);
    times.push(performance.now() - startedAt);
  }
  return times;
}
