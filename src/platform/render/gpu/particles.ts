import particleCode from "../../../../shaders/particle.wgsl?raw";
import drawCode from "../../../../shaders/particle-draw.wgsl?raw";
import stepCode from "../../../../shaders/particle-step.wgsl?raw";
import type { InstanceList } from "../../../ui/draw-list.ts";
import { type Bursts, MOST_PARTICLES, sealBursts } from "./bursts.ts";
import { BLEND_OVER, bind, compile, type Gpu } from "./gpu.ts";

/** The size of `Particle` in shaders/particle.wgsl. */
const PARTICLE_BYTES = 32;
const WORKGROUP = 64;

/** Particles live on the GPU, and cost nothing while there are none. */
export interface ParticleLayer {
  step(encoder: GPUCommandEncoder, list: InstanceList): void;
  draw(pass: GPURenderPassEncoder): void;
}

export async function createParticleLayer(gpu: Gpu, bursts: Bursts): Promise<ParticleLayer> {
  const { device } = gpu;
  const module = compile(gpu, {}, particleCode, drawCode);
  const [stepping, drawing] = await Promise.all([
    device.createComputePipelineAsync({
      label: "step particles",
      layout: "auto",
      compute: { module: compile(gpu, { MOST_PARTICLES, WORKGROUP }, particleCode, stepCode) },
    }),
    device.createRenderPipelineAsync({
      label: "draw particles",
      layout: "auto",
      vertex: { module, entryPoint: "placeParticle" },
      fragment: { module, entryPoint: "paintParticle", targets: [{ format: gpu.format, blend: BLEND_OVER }] },
    }),
  ]);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const particles = device.createBuffer({ label: "particles", size: MOST_PARTICLES * PARTICLE_BYTES, usage });
  const waiting = device.createBuffer({ label: "bursts", size: bursts.floats.byteLength, usage });
  const stepBindings = bind(gpu, stepping, [gpu.frame.buffer, null, particles, waiting]);
  const drawBindings = bind(gpu, drawing, [gpu.frame.buffer, null, particles]);
  const descriptor: GPUComputePassDescriptor = {};
  const inUse = (): number => Math.min(bursts.thrown, MOST_PARTICLES);

  return {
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
      if (inUse() === 0) return;
      pass.setPipeline(drawing);
      pass.setBindGroup(0, drawBindings);
      pass.draw(6 * inUse());
    },
  };
}
