import burstsCode from "../../../../shaders/bursts.wgsl?raw";
import debrisCode from "../../../../shaders/debris.wgsl?raw";
import debrisDrawCode from "../../../../shaders/debris-draw.wgsl?raw";
import debrisStepCode from "../../../../shaders/debris-step.wgsl?raw";
import particleCode from "../../../../shaders/particle.wgsl?raw";
import particleDrawCode from "../../../../shaders/particle-draw.wgsl?raw";
import particleStepCode from "../../../../shaders/particle-step.wgsl?raw";
import { type InstanceList, Kind } from "../../../ui/draw-list.ts";
import { boundsOfGlass, SINK_SECONDS } from "../glass.ts";
import { type Bursts, sealBursts } from "./bursts.ts";
import { BLEND_OVER, bind, compile, type Gpu, IGNORE_DEPTH, TEST_DEPTH } from "./gpu.ts";

const WORKGROUP = 64;
const ADD: GPUBlendComponent = { srcFactor: "one", dstFactor: "one" };

/** `bytes` is the size of the struct in `shared`. */
const SORTS = {
  [Kind.emitter]: {
    name: "particles",
    bytes: 40,
    vertices: 6,
    shared: particleCode,
    step: particleStepCode,
    draw: particleDrawCode,
    blend: { color: ADD, alpha: ADD },
    depthStencil: IGNORE_DEPTH,
  },
  [Kind.debris]: {
    name: "debris",
    bytes: 80,
    vertices: 18,
    shared: debrisCode,
    step: debrisStepCode,
    draw: debrisDrawCode,
    blend: BLEND_OVER,
    depthStencil: TEST_DEPTH,
  },
};

/** Sparks or debris. They live on the GPU, and cost nothing while there are none. */
export interface ParticleLayer {
  readonly isAlive: () => boolean;
  step(encoder: GPUCommandEncoder, list: InstanceList): void;
  draw(pass: GPURenderPassEncoder): void;
  /** Draws them again, within the panel of glass at `at`. */
  drawOnGlass(pass: GPURenderPassEncoder, list: InstanceList, at: number): void;
}

export async function createParticleLayer(gpu: Gpu, bursts: Bursts): Promise<ParticleLayer> {
  const { device } = gpu;
  const { name, bytes, vertices, shared, step, draw, blend, depthStencil } = SORTS[bursts.kind];
  const module = compile(gpu, { SINK_SECONDS }, shared, draw);
  const [stepping, drawing] = await Promise.all([
    device.createComputePipelineAsync({
      label: `step ${name}`,
      layout: "auto",
      compute: { module: compile(gpu, { RING: bursts.ring, WORKGROUP }, burstsCode, shared, step) },
    }),
    device.createRenderPipelineAsync({
      label: name,
      layout: "auto",
      vertex: { module, entryPoint: "placeParticle" },
      fragment: { module, targets: [{ format: gpu.format, blend }] },
      depthStencil,
    }),
  ]);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const particles = device.createBuffer({ label: name, size: bursts.ring * bytes, usage });
  const waiting = device.createBuffer({ label: "bursts", size: bursts.floats.byteLength, usage });
  const stepBindings = bind(gpu, stepping, [
    bursts.kind === Kind.debris ? null : gpu.frame.buffer,
    null,
    particles,
    waiting,
  ]);
  const drawBindings = bind(gpu, drawing, [gpu.frame.buffer, null, particles]);
  const descriptor: GPUComputePassDescriptor = {};
  const inUse = (): number => Math.min(bursts.thrown, bursts.ring);

  function drawAs(pass: GPURenderPassEncoder, instance: number): void {
    pass.setPipeline(drawing);
    pass.setBindGroup(0, drawBindings);
    pass.draw(vertices * inUse(), 1, 0, instance);
  }

  return {
    isAlive: () => inUse() > 0,
    step(encoder, list) {
      if (inUse() === 0) return;
      device.queue.writeBuffer(waiting, 0, bursts.floats, 0, sealBursts(bursts, list));
      descriptor.timestampWrites = gpu.timer.nextPass();
      const pass = encoder.beginComputePass(descriptor);
      pass.setPipeline(stepping);
      pass.setBindGroup(0, stepBindings);
      pass.dispatchWorkgroups(Math.ceil(inUse() / WORKGROUP));
      pass.end();
    },
    draw(pass) {
      if (inUse() > 0) drawAs(pass, 0);
    },
    drawOnGlass(pass, list, at) {
      const bounds = boundsOfGlass(list, at);
      pass.setScissorRect(bounds[0]!, bounds[1]!, bounds[2]! - bounds[0]!, bounds[3]! - bounds[1]!);
      drawAs(pass, 1);
      pass.setScissorRect(0, 0, list.width, list.height);
    },
  };
}
