// A real Versus screen, drawn again and again.
import { displaySection } from "../../../src/config/sections/display.ts";
import { createDisplay, type Display } from "../../../src/platform/render/display.ts";
import type { Quality } from "../../../src/platform/render/quality.ts";
import { createScene, drawScene } from "../../../src/scene/scene.ts";
import type { InstanceList } from "../../../src/ui/draw-list.ts";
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

/** Draws in each of so many frames, with either back end. */
export async function run(frames: number): Promise<void> {
  for (let left = frames; left > 0; left--) {
    await new Promise(requestAnimationFrame);
    frame();
  }
}
