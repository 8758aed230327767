import { mat4, vec3 } from "wgpu-matrix";
import type { InstanceList } from "../../../ui/draw-list.ts";
import { STAGES } from "../../../ui/stages.ts";
import type { Look } from "../renderer.ts";

/** After this long, every wave in a world is back where it began. */
export const LOOP_SECONDS = 2000 * Math.PI;
/** From the eye at rest to the picture, in the picture's longer sides. */
const DISTANCE = 0.85;
const UP = vec3.create(0, -1, 0);

/** Where each value sits in `Frame` of shaders/frame.wgsl, after the camera. */
// biome-ignore format: four floats a row
const At = {
  eye: 16, distance: 19,
  light: 20, time: 23,
  lightColour: 24, saturation: 27,
  size: 28, origin: 30,
  pan: 32, push: 34, change: 35,
  swell: 36, ripple: 37, beat: 38, heat: 39,
  danger: 40, brightness: 41, still: 42, bloom: 43,
  crt: 44,
} as const;
const FLOATS = 48;

/** What every shader knows of the frame. */
export interface FrameUniform {
  readonly buffer: GPUBuffer;
  write(list: InstanceList, look: Look): void;
}

export function createFrameUniform(device: GPUDevice): FrameUniform {
  const values = new Float32Array(FLOATS);
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ label: "frame", size: values.byteLength, usage });
  const eye = values.subarray(At.eye, At.eye + 3);
  const target = vec3.create();
  const view = mat4.create();
  const lens = mat4.create();

  /** At rest, the plane z = 0 falls exactly on the pixels. */
  function aim({ width, height, camera }: InstanceList): void {
    const distance = DISTANCE * Math.max(width, height);
    if (values[At.size] !== width || values[At.size + 1] !== height) {
      mat4.perspective(2 * Math.atan(height / 2 / distance), width / height, 1, 4 * distance, lens);
    }
    const away = distance * (1 + camera.back);
    target[0] = width / 2;
    target[1] = height / 2;
    eye[0] = width / 2 + away * Math.sin(camera.yaw) * Math.cos(camera.pitch);
    eye[1] = height / 2 - away * Math.sin(camera.pitch);
    eye[2] = -away * Math.cos(camera.yaw) * Math.cos(camera.pitch);
    mat4.multiply(lens, mat4.lookAt(eye, target, UP, view), values);
    values[At.distance] = distance;
    values[At.size] = width;
    values[At.size + 1] = height;
  }

  function light({ backdrop }: InstanceList, monochrome: boolean): void {
    const { lightFrom, light } = STAGES[backdrop.stage]!;
    for (let part = 0; part < 3; part++) {
      values[At.light + part] = lightFrom[part]!;
      values[At.lightColour + part] = monochrome ? 0.85 : ((light >> (8 * part)) & 255) / 255;
    }
  }

  function setWorld({ backdrop, camera }: InstanceList, look: Look): void {
    // A world that is painted once must not be caught in the middle of an answer.
    const living = look.effects.livingBackdrop && !backdrop.still ? 1 : 0;
    const arriving = (1 - backdrop.change) ** 3;
    values[At.time] = living * (backdrop.seconds % LOOP_SECONDS);
    values[At.pan] = living * 0.5 * camera.yaw;
    values[At.pan + 1] = living * 0.3 * camera.pitch;
    values[At.push] = living * (1.2 * arriving - 0.3 * camera.back);
    values[At.swell] = living * backdrop.swell;
    values[At.beat] = living * backdrop.beat;
    values[At.heat] = living * backdrop.heat;
    values[At.danger] = living * backdrop.danger;
    values[At.origin] = backdrop.originX;
    values[At.origin + 1] = backdrop.originY;
    values[At.ripple] = backdrop.ripple;
    values[At.change] = backdrop.change;
    values[At.brightness] = backdrop.brightness;
    values[At.still] = Number(backdrop.still);
  }

  return {
    buffer,
    write(list, look) {
      aim(list);
      light(list, look.monochrome);
      setWorld(list, look);
      values[At.saturation] = Number(!look.monochrome);
      values[At.bloom] = Number(look.effects.bloom);
      values[At.crt] = Number(look.crt);
      device.queue.writeBuffer(buffer, 0, values);
    },
  };
}
