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

/** The milliseconds from each frame to the next. */
export async function pace(frames: number): Promise<number[]> {
  if (display.renderer === "webgpu") return timeFrames(frame, frames);
  const gaps: number[] = [];
  for (let last = await new Promise<number>(requestAnimationFrame); gaps.length < frames; ) {
    frame();
    const now = await new Promise<number>(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}
