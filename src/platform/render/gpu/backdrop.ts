import code from "../../../../shaders/backdrop.wgsl?raw";
import { LOOP_SECONDS } from "./frame.ts";
import {
  beginPass,
  bind,
  compile,
  coverScreen,
  createScreenPipeline,
  createTarget,
  type Gpu,
  LIGHT_FORMAT,
  type Target,
} from "./gpu.ts";

/** The aurora is worked out at half the picture's size, and at no more than this on its shorter side. */
const MOST_LINES = 540;

export interface BackdropLayer {
  resize(width: number, height: number): void;
  /** Works out the aurora, in a pass of its own. A still backdrop does without. */
  prepare(encoder: GPUCommandEncoder): void;
  draw(pass: GPURenderPassEncoder): void;
}

export async function createBackdropLayer(gpu: Gpu): Promise<BackdropLayer> {
  const module = compile(gpu, { LOOP_SECONDS }, code);
  const [paintAurora, paintBackdrop] = await Promise.all([
    createScreenPipeline(gpu, module, "paintAurora", { format: LIGHT_FORMAT }),
    createScreenPipeline(gpu, module, "paintBackdrop", { format: gpu.format }),
  ]);
  const auroraBindings = bind(gpu, paintAurora, [gpu.frame.buffer]);
  let aurora: Target | undefined;
  let bindings: GPUBindGroup;

  return {
    resize(width, height) {
      const scale = Math.min(0.5, MOST_LINES / Math.min(width, height));
      aurora?.texture.destroy();
      aurora = createTarget(gpu, width * scale, height * scale, LIGHT_FORMAT);
      bindings = bind(gpu, paintBackdrop, [gpu.frame.buffer, gpu.sampler, aurora.view]);
    },
    prepare(encoder) {
      const pass = beginPass(gpu, encoder, aurora!.view);
      coverScreen(pass, paintAurora, auroraBindings);
      pass.end();
    },
    draw: (pass) => coverScreen(pass, paintBackdrop, bindings),
  };
}
