import backdropCode from "../../../../shaders/backdrop.wgsl?raw";
import worldCode from "../../../../shaders/world.wgsl?raw";
import type { InstanceList } from "../../../ui/draw-list.ts";
import type { Look } from "../renderer.ts";
import {
  beginPass,
  bind,
  compile,
  coverScreen,
  createScreenPipeline,
  createTarget,
  type Gpu,
  IGNORE_DEPTH,
  type Target,
} from "./gpu.ts";
import { compileStage, NOISE_SIZE } from "./stage-code.ts";

const FORMAT = "rgba8unorm";

/** The stage's world, which is painted small and stretched behind everything. */
export interface WorldLayer {
  /** Builds a stage's pipeline. Until then its world is black. */
  load(stage: number): Promise<void>;
  /** Builds the pipeline for a change of stage. Until then a change is a cut. */
  loadChange(): Promise<void>;
  /** Paints the world in a pass of its own, unless it is still and has been painted. */
  prepare(encoder: GPUCommandEncoder, list: InstanceList, look: Look): void;
  draw(pass: GPURenderPassEncoder, list: InstanceList): void;
}

/** A texture, with the bindings that show it, and that show it taking over from the other. */
interface Sheet extends Target {
  readonly steady: GPUBindGroup;
  changing?: GPUBindGroup;
}

export async function createWorldLayer(gpu: Gpu): Promise<WorldLayer> {
  const module = compile(gpu, {}, backdropCode);
  const steady = await createScreenPipeline(gpu, module, "paintBackdrop", { format: gpu.format }, IGNORE_DEPTH);
  let changing: GPURenderPipeline | undefined;
  const noise = createNoise(gpu);
  const repeating = gpu.device.createSampler({
    magFilter: "linear",
    minFilter: "linear",
    addressModeU: "repeat",
    addressModeV: "repeat",
  });
  const stages: { readonly pipeline: GPURenderPipeline; readonly bindings: GPUBindGroup }[] = [];
  /** The first is on show, and the second keeps the last picture of the stage before. */
  let sheets: Sheet[] = [];
  let shown = -1;
  let painted = false;
  let wasMonochrome = false;

  function resize(width: number, height: number): void {
    for (const { texture } of sheets) texture.destroy();
    const targets = [createTarget(gpu, width, height, FORMAT), createTarget(gpu, width, height, FORMAT)];
    sheets = targets.map((target) => ({
      ...target,
      steady: bind(gpu, steady, [gpu.frame.buffer, gpu.sampler, target.view]),
    }));
    painted = false;
  }

  return {
    async loadChange() {
      changing = await createScreenPipeline(gpu, module, "paintChange", { format: gpu.format }, IGNORE_DEPTH);
    },
    async load(stage) {
      if (stages[stage] !== undefined) return;
      const pipeline = await createScreenPipeline(gpu, compileStage(gpu, stage, {}, worldCode), "paintWorld", {
        format: FORMAT,
      });
      stages[stage] = { pipeline, bindings: bind(gpu, pipeline, [gpu.frame.buffer, null, noise, repeating]) };
    },
    prepare(encoder, list, { effects, monochrome }) {
      const scale = Math.min(effects.worldShare, effects.worldLines / Math.min(list.width, list.height));
      const width = Math.ceil(list.width * scale);
      const height = Math.ceil(list.height * scale);
      if (sheets[0]?.texture.width !== width || sheets[0].texture.height !== height) resize(width, height);
      const { stage, still } = list.backdrop;
      if (stage !== shown) sheets.reverse();
      if (stage !== shown || monochrome !== wasMonochrome) painted = false;
      shown = stage;
      wasMonochrome = monochrome;
      const living = effects.livingBackdrop && !still;
      const own = stages[stage];
      if (own === undefined || (painted && !living)) return;
      const pass = beginPass(gpu, encoder, sheets[0]!.view);
      coverScreen(pass, own.pipeline, own.bindings);
      pass.end();
      // The last living picture may have a clear in it, so a still one is painted afresh.
      painted = !living;
    },
    draw(pass, { backdrop }) {
      const sheet = sheets[0]!;
      if (backdrop.change >= 1 || changing === undefined) coverScreen(pass, steady, sheet.steady);
      else {
        sheet.changing ??= bind(gpu, changing, [gpu.frame.buffer, gpu.sampler, sheet.view, sheets[1]!.view]);
        coverScreen(pass, changing, sheet.changing);
      }
    },
  };
}

/** The same on every cabinet, so that a stage always has the same skyline. */
function createNoise(gpu: Gpu): GPUTextureView {
  const { texture, view } = createTarget(gpu, NOISE_SIZE, NOISE_SIZE, FORMAT);
  const texels = new Uint32Array(NOISE_SIZE * NOISE_SIZE);
  for (let index = 0, state = 0x2545f491; index < texels.length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    texels[index] = state;
  }
  gpu.device.queue.writeTexture({ texture }, texels, { bytesPerRow: 4 * NOISE_SIZE }, [NOISE_SIZE, NOISE_SIZE]);
  return view;
}
