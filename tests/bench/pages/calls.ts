// The limit for garbage: a page that reads the pads as often as ours, and makes a frame of as many empty passes.

const PASSES = 10;
const SAMPLE_MS = 4;

const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
const context = document.body.appendChild(document.createElement("canvas")).getContext("webgpu")!;
context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
const attachment = { loadOp: "clear", storeOp: "store" } as GPURenderPassColorAttachment;
const descriptor = { colorAttachments: [attachment] };
const commands: GPUCommandBuffer[] = [];

setInterval(() => navigator.getGamepads(), SAMPLE_MS);
requestAnimationFrame(function draw() {
  requestAnimationFrame(draw);
  navigator.getGamepads();
  const encoder = device.createCommandEncoder();
  attachment.view = context.getCurrentTexture().createView();
  for (let pass = 0; pass < PASSES; pass++) encoder.beginRenderPass(descriptor).end();
  commands[0] = encoder.finish();
  device.queue.submit(commands);
  void device.queue.onSubmittedWorkDone();
});

export {};
