import blocksCode from "../../../../shaders/blocks.wgsl?raw";
import flatCode from "../../../../shaders/flat.wgsl?raw";
import instanceCode from "../../../../shaders/instance.wgsl?raw";
import sidesCode from "../../../../shaders/sides.wgsl?raw";
import { Field, type InstanceList, Kind, MOST_INSTANCES, STRIDE, WALL_LEAN } from "../../../ui/draw-list.ts";
import { isGlass } from "../glass.ts";
import { MOST_STROKES, PATTERNS } from "../patterns.ts";
import type { Pictures } from "../pictures.ts";
import { createBatches, fillBatches, MOST_QUADS, PARTS } from "./batches.ts";
import { createGlyphAtlas, GLYPH_CONSTANTS } from "./glyph-atlas.ts";
import { BLEND_OVER, bind, compile, type Gpu, IGNORE_DEPTH, TEST_DEPTH } from "./gpu.ts";
import type { ParticleLayer } from "./particles.ts";
import { createPictureAtlas, MOST_PICTURES } from "./picture-atlas.ts";
import { compileStage } from "./stage-code.ts";

const WORD = 4;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3] as const;

const CONSTANTS = {
  ...Object.fromEntries(Object.entries(Kind).map(([name, kind]) => [`KIND_${name.toUpperCase()}`, kind])),
  ...GLYPH_CONSTANTS,
  PATTERN_COUNT: PATTERNS.length,
  MOST_STROKES,
  PARTS,
  WALL_LEAN,
};

export interface InstanceLayer {
  /** Builds the pipeline for a stage's blocks. Until then they have the first stage's material. */
  load(stage: number): Promise<void>;
  /** Sends the list, and any glyphs and pictures that are new. */
  upload(list: InstanceList, monochrome: boolean): void;
  /** Any `debris` is drawn on each panel of glass as it is reached. */
  draw(pass: GPURenderPassEncoder, list: InstanceList, debris: ParticleLayer | undefined): void;
}

/** The list goes to the GPU just as the scene wrote it, and each vertex reads its own instance from there. */
export async function createInstanceLayer(gpu: Gpu, pictures: Pictures): Promise<InstanceLayer> {
  const { device } = gpu;
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const instances = device.createBuffer({ label: "instances", size: MOST_INSTANCES * STRIDE * WORD, usage });
  const quads = device.createBuffer({ label: "quads", size: MOST_QUADS * WORD, usage });
  const batches = createBatches();
  const patterns = createPatternTable(device);
  const glyphs = createGlyphAtlas(gpu);
  const atlas = createPictureAtlas(gpu, pictures);
  const pictureOffsets = new Int32Array(MOST_PICTURES);
  let boundAtlas: GPUTextureView | undefined;
  let flatBindings: GPUBindGroup;
  const faces: { readonly pipeline: GPURenderPipeline; readonly bindings: GPUBindGroup }[] = [];

  async function load(stage: number): Promise<void> {
    if (faces[stage] !== undefined) return;
    const module = compileStage(gpu, stage, CONSTANTS, instanceCode, blocksCode);
    const pipeline = await createPipeline(gpu, module, "Face", TEST_DEPTH);
    faces[stage] = { pipeline, bindings: bind(gpu, pipeline, [gpu.frame.buffer, null, instances, quads, patterns]) };
  }

  const building = Promise.all([
    createPipeline(gpu, compile(gpu, CONSTANTS, instanceCode, flatCode), "Flat", IGNORE_DEPTH),
    createPipeline(gpu, compile(gpu, CONSTANTS, instanceCode, sidesCode), "Side", TEST_DEPTH),
    load(0),
  ]);
  const corners = createCorners(device);
  const [flat, sides] = await building;
  const sideBindings = bind(gpu, sides, [gpu.frame.buffer, null, instances, quads]);

  function drawFlat(
    pass: GPURenderPassEncoder,
    list: InstanceList,
    debris: ParticleLayer | undefined,
    first: number,
    end: number,
  ): void {
    let from = first;
    for (let quad = first; debris !== undefined && quad < end; quad++) {
      const at = Math.floor(batches.quads[quad]! / PARTS) * STRIDE;
      if (!isGlass(list, at)) continue;
      drawQuads(pass, flat, flatBindings, from, quad + 1 - from);
      debris.drawOnGlass(pass, list, at);
      from = quad + 1;
    }
    if (from < end) drawQuads(pass, flat, flatBindings, from, end - from);
  }

  return {
    load,
    upload(list, monochrome) {
      const { floats, words } = list;
      const end = list.count * STRIDE;
      let pictureCount = 0;
      for (let at = 0; at < end; at += STRIDE) {
        const kind = words[at + Field.kind];
        if (kind === Kind.glyph) glyphs.need(floats[at + Field.a]! | 0);
        else if (kind === Kind.picture && pictureCount < MOST_PICTURES) pictureOffsets[pictureCount++] = at;
      }
      glyphs.stockUp();
      if (pictureCount > 0) atlas.need(list, pictureOffsets, pictureCount, monochrome);
      device.queue.writeBuffer(instances, 0, floats, 0, end);
      fillBatches(batches, list);
      device.queue.writeBuffer(quads, 0, batches.quads, 0, batches.ends[batches.count - 1]);
    },
    draw(pass, list, debris) {
      if (boundAtlas !== atlas.view) {
        boundAtlas = atlas.view;
        const lookups = [glyphs.lookup, glyphs.view, atlas.lookup, atlas.view];
        flatBindings = bind(gpu, flat, [gpu.frame.buffer, gpu.sampler, instances, quads, ...lookups]);
      }
      const face = faces[list.backdrop.stage] ?? faces[0]!;
      pass.setIndexBuffer(corners, "uint32");
      for (let batch = 0, first = 0; batch < batches.count; first = batches.ends[batch++]!) {
        const count = batches.ends[batch]! - first;
        if (count === 0) continue;
        if (batch % 2 === 0) drawFlat(pass, list, debris, first, first + count);
        else {
          drawQuads(pass, sides, sideBindings, 2 * first, 2 * count);
          drawQuads(pass, face.pipeline, face.bindings, first, count);
        }
      }
    },
  };
}

function createPipeline(
  { device, format }: Gpu,
  module: GPUShaderModule,
  name: string,
  depthStencil: GPUDepthStencilState,
): Promise<GPURenderPipeline> {
  return device.createRenderPipelineAsync({
    label: `paint${name}`,
    layout: "auto",
    vertex: { module, entryPoint: `place${name}` },
    fragment: { module, entryPoint: `paint${name}`, targets: [{ format, blend: BLEND_OVER }] },
    depthStencil,
  });
}

/** As one long mesh. A draw of many four-vertex instances is slower on some GPUs, and far slower in software. */
function drawQuads(
  pass: GPURenderPassEncoder,
  pipeline: GPURenderPipeline,
  bindings: GPUBindGroup,
  first: number,
  count: number,
): void {
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, bindings);
  pass.drawIndexed(QUAD_CORNERS.length * count, 1, 0, 4 * first);
}

function createCorners(device: GPUDevice): GPUBuffer {
  const size = MOST_QUADS * QUAD_CORNERS.length * WORD;
  const buffer = device.createBuffer({ label: "corners", size, usage: GPUBufferUsage.INDEX, mappedAtCreation: true });
  const indices = new Uint32Array(buffer.getMappedRange());
  indices.set(QUAD_CORNERS);
  for (let at = QUAD_CORNERS.length; at < indices.length; at++) indices[at] = indices[at - QUAD_CORNERS.length]! + 4;
  buffer.unmap();
  return buffer;
}

/** As `Pattern` in shaders/blocks.wgsl. One with fewer strokes repeats them. */
function createPatternTable(device: GPUDevice): GPUBuffer {
  const values = Float32Array.from(
    PATTERNS.flatMap(({ strokes, radius }) => [
      ...Array.from({ length: MOST_STROKES }, (_, index) => strokes[index % strokes.length]!).flat(),
      ...[radius, 0, 0, 0],
    ]),
  );
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const lookup = device.createBuffer({ label: "patterns", size: values.byteLength, usage });
  device.queue.writeBuffer(lookup, 0, values);
  return lookup;
}
