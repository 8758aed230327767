import { mat4 } from "wgpu-matrix";
import type { InstanceList } from "../../../ui/draw-list.ts";
import type { Look } from "../renderer.ts";

/** After this long, every wave in the backdrop is back where it began. */
export const LOOP_SECONDS = 200 * Math.PI;

/** Where each value sits in `Frame` of shaders/frame.wgsl, after the camera. */
const At = { width: 16, height: 17, time: 18, hue: 19, saturation: 20, swell: 21, living: 22, bloom: 23, crt: 24 };
const FLOATS = 28;

/** What every shader knows of the frame. */
export interface FrameUniform {
  readonly buffer: GPUBuffer;
  write(list: InstanceList, look: Look): void;
}

export function createFrameUniform(device: GPUDevice): FrameUniform {
  const values = new Float32Array(FLOATS);
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ label: "frame", size: values.byteLength, usage });
  return {
    buffer,
    write({ width, height, backdrop }, look) {
      mat4.ortho(0, width, height, 0, -1, 1, values);
      values[At.width] = width;
      values[At.height] = height;
      values[At.time] = backdrop.seconds % LOOP_SECONDS;
      values[At.hue] = backdrop.hue;
      values[At.saturation] = backdrop.saturation;
      values[At.swell] = backdrop.swell;
      values[At.living] = Number(look.effects.livingBackdrop);
      values[At.bloom] = Number(look.effects.bloom);
      values[At.crt] = Number(look.crt);
      device.queue.writeBuffer(buffer, 0, values);
    },
  };
}
