import blocksCode from "../../../../shaders/blocks.wgsl?raw";
import instancesCode from "../../../../shaders/instances.wgsl?raw";
import { Field, type InstanceList, Kind, MOST_INSTANCES, STRIDE } from "../../../ui/draw-list.ts";
import { MOST_STROKES, PATTERNS } from "../patterns.ts";
import type { Pictures } from "../pictures.ts";
import { createGlyphAtlas, GLYPH_CONSTANTS } from "./glyph-atlas.ts";
import { BLEND_OVER, bind, compile, type Gpu } from "./gpu.ts";
import { createPictureAtlas, MOST_PICTURES } from "./picture-atlas.ts";

const WORD = 4;

/** The list goes to the GPU just as the scene wrote it. */
const LAYOUT: GPUVertexBufferLayout = {
  arrayStride: STRIDE * WORD,
  stepMode: "instance",
  attributes: [
    { shaderLocation: 0, offset: Field.x * WORD, format: "float32x4" },
    { shaderLocation: 1, offset: Field.colour * WORD, format: "unorm8x4" },
    { shaderLocation: 2, offset: Field.colour2 * WORD, format: "unorm8x4" },
    { shaderLocation: 3, offset: Field.kind * WORD, format: "uint32" },
    { shaderLocation: 4, offset: Field.angle * WORD, format: "float32" },
    { shaderLocation: 5, offset: Field.a * WORD, format: "float32x4" },
  ],
};

const CONSTANTS = {
  ...Object.fromEntries(Object.entries(Kind).map(([name, kind]) => [`KIND_${name.toUpperCase()}`, kind])),
  ...GLYPH_CONSTANTS,
  PATTERN_COUNT: PATTERNS.length,
  MOST_STROKES,
};

export interface InstanceLayer {
  /** Sends the list, and any glyphs and pictures that are new. */
  upload(list: InstanceList, monochrome: boolean): void;
  draw(pass: GPURenderPassEncoder, count: number): void;
}

export async function createInstanceLayer(gpu: Gpu, pictures: Pictures): Promise<InstanceLayer> {
  const { device } = gpu;
  const module = compile(gpu, CONSTANTS, blocksCode, instancesCode);
  const pipeline = await device.createRenderPipelineAsync({
    label: "instances",
    layout: "auto",
    vertex: { module, entryPoint: "placeInstance", buffers: [LAYOUT] },
    fragment: { module, entryPoint: "paintInstance", targets: [{ format: gpu.format, blend: BLEND_OVER }] },
    primitive: { topology: "triangle-strip" },
  });
  const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
  const instances = device.createBuffer({ label: "instances", size: MOST_INSTANCES * LAYOUT.arrayStride, usage });
  const patterns = createPatternTable(device);
  const glyphs = createGlyphAtlas(gpu);
  const atlas = createPictureAtlas(gpu, pictures);
  const pictureOffsets = new Int32Array(MOST_PICTURES);
  let boundAtlas: GPUTextureView | undefined;
  let bindings: GPUBindGroup;

  return {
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
    },
    draw(pass, count) {
      if (boundAtlas !== atlas.view) {
        boundAtlas = atlas.view;
        const lookups = [glyphs.lookup, glyphs.view, atlas.lookup, atlas.view, patterns];
        bindings = bind(gpu, pipeline, [gpu.frame.buffer, gpu.sampler, ...lookups]);
      }
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.setVertexBuffer(0, instances);
      pass.draw(4, count);
    },
  };
}

/** As `Pattern` in shaders/instances.wgsl. One with fewer strokes repeats them. */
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
