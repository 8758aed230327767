// Runs in the browser: counts what the page asks of WebGPU, and can take its device away.

const counts = { submits: 0, draws: 0, devices: 0, pipelines: 0, buffersAndTextures: 0 };
let device: GPUDevice;

/** Calls `after` after each call of a method. */
function watch<Owner, Name extends keyof Owner>(owner: Owner, name: Name, after: (self: Owner) => void): void {
  const original = owner[name] as (...values: unknown[]) => unknown;
  owner[name] = function (this: Owner, ...values: unknown[]) {
    const result = original.apply(this, values);
    after(this);
    return result;
  } as Owner[Name];
}

if ("gpu" in navigator) {
  watch(GPUAdapter.prototype, "requestDevice", () => counts.devices++);
  watch(GPURenderPassEncoder.prototype, "draw", () => counts.draws++);
  watch(GPURenderPassEncoder.prototype, "drawIndexed", () => counts.draws++);
  watch(GPUDevice.prototype, "createRenderPipelineAsync", () => counts.pipelines++);
  watch(GPUDevice.prototype, "createShaderModule", () => counts.pipelines++);
  watch(GPUDevice.prototype, "createCommandEncoder", (self) => (device = self));
  watch(GPUDevice.prototype, "createBuffer", () => counts.buffersAndTextures++);
  watch(GPUDevice.prototype, "createTexture", () => counts.buffersAndTextures++);
  watch(GPUBuffer.prototype, "destroy", () => counts.buffersAndTextures--);
  watch(GPUTexture.prototype, "destroy", () => counts.buffersAndTextures--);
  watch(GPUQueue.prototype, "submit", () => counts.submits++);
}

export function gpuCounts(): typeof counts {
  return counts;
}

export async function gpuIdle(): Promise<void> {
  await device?.queue.onSubmittedWorkDone();
}

/** Destroys the device that last drew, behind the renderer's back. */
export async function loseDevice(): Promise<void> {
  device.destroy();
  await device.lost;
}

/** Asks that device for more memory than it allows. */
export function causeGpuError(): void {
  device.createBuffer({ size: 2 * device.limits.maxBufferSize, usage: GPUBufferUsage.VERTEX });
  device.queue.submit([]);
}
