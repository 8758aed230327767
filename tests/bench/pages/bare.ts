// The limit that other pages are set beside: one upload and one instanced draw of flat squares.
import { colourOf, type Frame, HEIGHT, SQUARE, squaresPage, WIDTH, xOf, yOf } from "./harness.ts";

const CODE = `
struct Fragment { @builtin(position) position: vec4f, @location(0) colour: vec4f }
@vertex fn place(@builtin(vertex_index) index: u32, @location(0) at: vec2f, @location(1) colour: vec4f) -> Fragment {
  let pixel = at + vec2f(f32(index & 1u), f32(index >> 1u)) * ${SQUARE};
  return Fragment(vec4f(pixel / vec2f(${WIDTH}, -${HEIGHT}) * 2 + vec2f(-1, 1), 0, 1), colour);
}
@fragment fn paint(fragment: Fragment) -> @location(0) vec4f { return fragment.colour; }`;

/** With a count of 0, its frames only clear the canvas. */
export async function createBareDraw(count: number): Promise<Frame> {
  const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("webgpu")!;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const pipeline = count > 0 ? await createPipeline(device, format) : null;
  const floats = new Float32Array(3 * count);
  const words = new Uint32Array(floats.buffer);
  const buffer = device.createBuffer({
    size: floats.byteLength,
    usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST,
  });

  return (tick) => {
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
    if (pipeline !== null) {
      for (let index = 0; index < count; index++) {
        floats[3 * index] = xOf(index, tick);
        floats[3 * index + 1] = yOf(index, tick);
        words[3 * index + 2] = colourOf(index) | (255 << 24);
      }
      device.queue.writeBuffer(buffer, 0, floats);
      pass.setPipeline(pipeline);
      pass.setVertexBuffer(0, buffer);
      pass.draw(4, count);
    }
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}

function createPipeline(device: GPUDevice, format: GPUTextureFormat): Promise<GPURenderPipeline> {
  const module = device.createShaderModule({ code: CODE });
  const attributes: GPUVertexAttribute[] = [
    { shaderLocation: 0, offset: 0, format: "float32x2" },
    { shaderLocation: 1, offset: 8, format: "unorm8x4" },
  ];
  return device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module, buffers: [{ arrayStride: 12, stepMode: "instance", attributes }] },
    fragment: { module, targets: [{ format }] },
    primitive: { topology: "triangle-strip" },
  });
}

export const { start, time } = squaresPage(createBareDraw);
