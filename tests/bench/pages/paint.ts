// A real Versus screen on any stage and at any quality, and a count of the pixels that each pipeline shades.
import { displaySection } from "../../../src/config/sections/display.ts";
import { createDisplay, type Display } from "../../../src/platform/render/display.ts";
import type { Quality } from "../../../src/platform/render/quality.ts";
import { createScene, drawScene } from "../../../src/scene/scene.ts";
import type { InstanceList } from "../../../src/ui/draw-list.ts";
import { versus } from "../../scene/catalogue/play.ts";
import { dropIntoWell, stage } from "../../scene/catalogue/staging.ts";
import { timeFrames } from "./harness.ts";

const MOST_DRAWS = 256;

let display: Display;
let list: InstanceList;
let redraw: () => InstanceList;
let device: GPUDevice;
/** The pipeline of each draw of a frame, while they are being counted. */
let counting: { readonly querySet: GPUQuerySet; readonly labels: string[] } | null = null;
let leftOut = "";

function watchDraws(): void {
  const { createCommandEncoder } = GPUDevice.prototype;
  const { beginRenderPass } = GPUCommandEncoder.prototype;
  const passes = GPURenderPassEncoder.prototype;
  const { setPipeline } = passes;
  let label = "";
  GPUDevice.prototype.createCommandEncoder = function () {
    device = this;
    return createCommandEncoder.call(this);
  };
  GPUCommandEncoder.prototype.beginRenderPass = function (descriptor) {
    return beginRenderPass.call(this, { ...descriptor, occlusionQuerySet: counting?.querySet });
  };
  passes.setPipeline = function (pipeline) {
    label = pipeline.label;
    return setPipeline.call(this, pipeline);
  };
  for (const name of ["draw", "drawIndexed"] as const) {
    const draw = passes[name];
    passes[name] = function (this: GPURenderPassEncoder, ...values: [number]): undefined {
      if (label === leftOut) return;
      if (counting !== null) this.beginOcclusionQuery(counting.labels.push(label) - 1);
      draw.apply(this, values);
      if (counting !== null) this.endOcclusionQuery();
    };
  }
}

/** Gives the number of instances. */
export async function start(): Promise<number> {
  watchDraws();
  const hooks = { pictureUrl: () => null, onFault: console.error, onBadPicture: console.error };
  display = await createDisplay(document.body, displaySection.parse({ renderer: "webgpu", quality: "high" }), hooks);
  const scene = createScene(display.metrics);
  const { cabinet } = stage({ reach: (boot) => dropIntoWell(versus(boot)) }, scene);
  redraw = () => drawScene(scene, cabinet, display.width, display.height, 0);
  // This frame throws the Tetris's debris, and the scene's clock then stands still, so it stays in the air.
  display.draw(redraw());
  while (document.querySelector("[data-behind]") !== null) await new Promise(requestAnimationFrame);
  // One glyph of ASCII is made ahead in each frame, which a cabinet has long finished.
  display.configure(displaySection.parse({ renderer: "webgpu", quality: "low" }));
  list = { ...redraw(), count: 0, width: 16, height: 16 };
  await time(96);
  return redraw().count;
}

/** `without` names a pipeline that is not to paint. */
export function choose(stage: number, quality: Quality, without = ""): void {
  display.configure(displaySection.parse({ renderer: "webgpu", quality }));
  list = redraw();
  list.seconds += 0.15;
  Object.assign(list.backdrop, { stage, change: 1 });
  leftOut = without;
}

function frame(): void {
  list.backdrop.seconds += 1 / 60;
  display.draw(list);
}

export function time(frames: number): Promise<number[]> {
  return timeFrames(frame, frames);
}

/** The pixels that each pipeline shades in one frame, as the GPU counts them. */
export async function countPixels(): Promise<Record<string, number>> {
  const size = MOST_DRAWS * BigUint64Array.BYTES_PER_ELEMENT;
  const resolved = device.createBuffer({ size, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });
  const readable = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const querySet = device.createQuerySet({ type: "occlusion", count: MOST_DRAWS });
  const labels: string[] = [];
  counting = { querySet, labels };
  await time(1);
  counting = null;
  const encoder = device.createCommandEncoder();
  encoder.resolveQuerySet(querySet, 0, labels.length, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(GPUMapMode.READ);
  const counts = new BigUint64Array(readable.getMappedRange());
  const pixels: Record<string, number> = {};
  for (const [index, label] of labels.entries()) pixels[label] = (pixels[label] ?? 0) + Number(counts[index]);
  return pixels;
}
