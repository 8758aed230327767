import code from "../../../../shaders/post.wgsl?raw";
import type { Look } from "../renderer.ts";
import {
  BLEND_OVER,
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

/** Bloom starts from this many lines whatever the screen has, so it looks and costs the same on all. */
const BLOOM_LINES = 256;
const BLOOM_LEVELS = 4;

/** Bloom and the CRT look. */
export interface PostProcess {
  /** The texture to draw the picture into. */
  begin(width: number, height: number): GPUTextureView;
  finish(encoder: GPUCommandEncoder, screen: GPUTextureView, look: Look): void;
}

interface Step {
  readonly pipeline: GPURenderPipeline;
  readonly bindings: GPUBindGroup;
  readonly into: GPUTextureView;
  readonly loadOp: GPULoadOp;
}

interface Chain {
  readonly width: number;
  readonly height: number;
  readonly picture: Target;
  readonly levels: readonly Target[];
  readonly steps: readonly Step[];
  readonly finishBindings: GPUBindGroup;
  readonly tubeBindings: GPUBindGroup;
}

export async function createPostProcess(gpu: Gpu): Promise<PostProcess> {
  const module = compile(gpu, { CRT: 0 }, code);
  const [gather, shrink, spread, finish, finishOnTube] = await Promise.all([
    createScreenPipeline(gpu, module, "gatherLight", { format: LIGHT_FORMAT }),
    createScreenPipeline(gpu, module, "shrinkLight", { format: LIGHT_FORMAT }),
    createScreenPipeline(gpu, module, "spreadLight", { format: LIGHT_FORMAT, blend: BLEND_OVER }),
    createScreenPipeline(gpu, module, "finishPicture", { format: gpu.format }),
    createScreenPipeline(gpu, compile(gpu, { CRT: 1 }, code), "finishPicture", { format: gpu.format }),
  ]);
  let chain: Chain | undefined;

  function step(pipeline: GPURenderPipeline, from: Target, into: Target, loadOp: GPULoadOp): Step {
    return { pipeline, bindings: bind(gpu, pipeline, [null, gpu.sampler, from.view]), into: into.view, loadOp };
  }

  function createChain(width: number, height: number): Chain {
    const picture = createTarget(gpu, width, height, gpu.format);
    const scale = Math.min(1, BLOOM_LINES / Math.min(width, height));
    const levels = Array.from({ length: BLOOM_LEVELS }, (_, level) =>
      createTarget(gpu, (width * scale) / 2 ** level, (height * scale) / 2 ** level, LIGHT_FORMAT),
    );
    const steps = [
      step(gather, picture, levels[0]!, "clear"),
      ...levels.slice(1).map((smaller, index) => step(shrink, levels[index]!, smaller, "clear")),
      ...levels
        .slice(1)
        .map((smaller, index) => step(spread, smaller, levels[index]!, "load"))
        .reverse(),
    ];
    const sources = [gpu.frame.buffer, gpu.sampler, picture.view, levels[0]!.view];
    const finishBindings = bind(gpu, finish, sources);
    return { width, height, picture, levels, steps, finishBindings, tubeBindings: bind(gpu, finishOnTube, sources) };
  }

  return {
    begin(width, height) {
      if (chain?.width !== width || chain.height !== height) {
        if (chain !== undefined) for (const { texture } of [chain.picture, ...chain.levels]) texture.destroy();
        chain = createChain(width, height);
      }
      return chain.picture.view;
    },
    finish(encoder, screen, { effects, crt }) {
      const { steps, finishBindings, tubeBindings } = chain!;
      for (let index = 0; effects.bloom && index < steps.length; index++) {
        const { pipeline, bindings, into, loadOp } = steps[index]!;
        const pass = beginPass(gpu, encoder, into, loadOp);
        coverScreen(pass, pipeline, bindings);
        pass.end();
      }
      const pass = beginPass(gpu, encoder, screen);
      coverScreen(pass, crt ? finishOnTube : finish, crt ? tubeBindings : finishBindings);
      pass.end();
    },
  };
}
