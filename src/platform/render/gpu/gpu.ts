import frameCode from "../../../../shaders/frame.wgsl?raw";
import { createFrameUniform, type FrameUniform } from "./frame.ts";
import { createTimer, type Timer } from "./timer.ts";

/** For soft light, which would show bands in 8 bits. */
export const LIGHT_FORMAT = "rgba16float";

/** Premultiplied "over". A shader that gives an alpha of 0 adds its light. */
const OVER: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };
export const BLEND_OVER: GPUBlendState = { color: OVER, alpha: OVER };

export const DEPTH_FORMAT = "depth16unorm";
export const IGNORE_DEPTH: GPUDepthStencilState = {
  format: DEPTH_FORMAT,
  depthWriteEnabled: false,
  depthCompare: "always",
};
export const TEST_DEPTH: GPUDepthStencilState = {
  format: DEPTH_FORMAT,
  depthWriteEnabled: true,
  depthCompare: "less-equal",
};

/** What every layer of the picture is built with. */
export interface Gpu {
  readonly device: GPUDevice;
  /** The canvas's format. */
  readonly format: GPUTextureFormat;
  readonly frame: FrameUniform;
  readonly sampler: GPUSampler;
  readonly timer: Timer;
}

export function createGpu(device: GPUDevice): Gpu {
  return {
    device,
    format: navigator.gpu.getPreferredCanvasFormat(),
    frame: createFrameUniform(device),
    sampler: device.createSampler({ minFilter: "linear", magFilter: "linear" }),
    timer: createTimer(device),
  };
}

/** Joins WGSL files behind frame.wgsl, with the constants that they share with the page, so each is written once. */
export function compile({ device }: Gpu, constants: Record<string, number>, ...files: string[]): GPUShaderModule {
  const declarations = Object.entries(constants).map(([name, value]) => `const ${name} = ${value};`);
  return device.createShaderModule({ code: [...declarations, frameCode, ...files].join("\n") });
}

/** A pipeline that runs one fragment shader over its whole target. */
export function createScreenPipeline(
  { device }: Gpu,
  module: GPUShaderModule,
  entryPoint: string,
  target: GPUColorTargetState,
  depthStencil?: GPUDepthStencilState,
): Promise<GPURenderPipeline> {
  return device.createRenderPipelineAsync({
    label: entryPoint,
    layout: "auto",
    vertex: { module, entryPoint: "coverScreen" },
    fragment: { module, entryPoint, targets: [target] },
    depthStencil,
  });
}

/** Binds resources by their place in the list. Null stands for one that the pipeline does not use. */
export function bind(
  { device }: Gpu,
  pipeline: GPUPipelineBase,
  resources: readonly (GPUBuffer | GPUSampler | GPUTextureView | null)[],
): GPUBindGroup {
  const entries = resources.flatMap((resource, binding) =>
    resource === null ? [] : [{ binding, resource: resource instanceof GPUBuffer ? { buffer: resource } : resource }],
  );
  return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
}

/** A texture to draw into and then read. */
export interface Target {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
}

export function createTarget({ device }: Gpu, width: number, height: number, format: GPUTextureFormat): Target {
  const texture = device.createTexture({
    size: [Math.ceil(width), Math.ceil(height)],
    format,
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  return { texture, view: texture.createView() };
}

// One descriptor serves every pass, so that beginning one makes no garbage of ours.
const attachment = { loadOp: "clear", storeOp: "store" } as GPURenderPassColorAttachment;
const depthAttachment = {
  depthClearValue: 1,
  depthLoadOp: "clear",
  depthStoreOp: "discard",
} as GPURenderPassDepthStencilAttachment;
const descriptor: GPURenderPassDescriptor = { colorAttachments: [attachment] };

export function beginPass(
  { timer }: Gpu,
  encoder: GPUCommandEncoder,
  view: GPUTextureView,
  loadOp: GPULoadOp = "clear",
  depth?: GPUTextureView,
): GPURenderPassEncoder {
  attachment.view = view;
  attachment.loadOp = loadOp;
  if (depth !== undefined) depthAttachment.view = depth;
  descriptor.depthStencilAttachment = depth && depthAttachment;
  descriptor.timestampWrites = timer.nextPass();
  return encoder.beginRenderPass(descriptor);
}

/** Draws with a pipeline from `createScreenPipeline`. */
export function coverScreen(pass: GPURenderPassEncoder, pipeline: GPURenderPipeline, bindings: GPUBindGroup): void {
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, bindings);
  pass.draw(3);
}

const SOFTWARE = /swiftshader|llvmpipe|lavapipe|basic render|warp/i;

/** A WebGPU device. It rejects with the reason if there is none, or only a software one that was not asked for. */
export async function openDevice(acceptSoftware: boolean): Promise<GPUDevice> {
  if (navigator.gpu === undefined) throw new Error("this browser has no WebGPU");
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (adapter === null) throw new Error("the browser offers no WebGPU adapter");
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const name = `${vendor} ${architecture} ${description}`.trim();
  if (!acceptSoftware && (isFallbackAdapter || SOFTWARE.test(name))) {
    throw new Error(`the only WebGPU adapter is software (${name})`);
  }
  return adapter.requestDevice({
    requiredFeatures: adapter.features.has("timestamp-query") ? ["timestamp-query"] : [],
  });
}
