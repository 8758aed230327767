import type { InstanceList } from "../../../ui/draw-list.ts";
import type { Pictures } from "../pictures.ts";
import { causeOf, fitCanvas, type Look, type Renderer } from "../renderer.ts";
import { createBackdropLayer } from "./backdrop.ts";
import { collectBursts, createBursts } from "./bursts.ts";
import { beginPass, createGpu } from "./gpu.ts";
import { createInstanceLayer } from "./instances.ts";
import { createParticleLayer, type ParticleLayer } from "./particles.ts";
import { createPostProcess, type PostProcess } from "./post.ts";

/** With this many frames unfinished, the next is put off: queueing it would only add lag. */
const MOST_IN_FLIGHT = 3;

/**
 * The WebGPU back end, which takes over `device`. After any failure it calls `onLost`, once, and draws no more.
 * While its canvas does not yet show the last list in full, the canvas has the attribute `data-behind`.
 */
export async function createGpuRenderer(
  device: GPUDevice,
  pictures: Pictures,
  onLost: (cause: string) => void,
): Promise<Renderer> {
  const gpu = createGpu(device);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgpu")!;
  context.configure({ device, format: gpu.format, alphaMode: "opaque" });
  const [backdrop, instances] = await Promise.all([createBackdropLayer(gpu), createInstanceLayer(gpu, pictures)]);
  backdrop.resize(canvas.width, canvas.height);

  const bursts = createBursts();
  const commands: GPUCommandBuffer[] = [];
  let effects: { readonly particles: ParticleLayer; readonly post: PostProcess } | undefined;
  let effectsAsked = false;
  let lastList: InstanceList;
  let lastLook: Look;
  let inFlight = 0;
  let behind = false;
  let ended = false;

  function encode(list: InstanceList, look: Look): GPUCommandBuffer {
    const encoder = device.createCommandEncoder();
    const screen = context.getCurrentTexture().createView();
    const post = look.effects.bloom || look.crt ? effects?.post : undefined;
    effects?.particles.step(encoder, list);
    if (look.effects.livingBackdrop) backdrop.prepare(encoder);
    const pass = beginPass(gpu, encoder, post?.begin(list.width, list.height) ?? screen);
    backdrop.draw(pass);
    if (list.count > 0) instances.draw(pass, list.count);
    effects?.particles.draw(pass);
    pass.end();
    post?.finish(encoder, screen, look.effects.bloom);
    gpu.timer.resolve(encoder);
    return encoder.finish();
  }

  function submit(list: InstanceList, look: Look): void {
    if (fitCanvas(canvas, list)) backdrop.resize(list.width, list.height);
    gpu.frame.write(list, look);
    instances.upload(list, look.monochrome);
    commands[0] = encode(list, look);
    device.queue.submit(commands);
    gpu.timer.read();
    inFlight++;
    device.queue.onSubmittedWorkDone().then(onFrameDone, lose);
  }

  function drawLast(): boolean {
    if (ended) return false;
    const room = inFlight < MOST_IN_FLIGHT;
    try {
      if (room) submit(lastList, lastLook);
    } catch (error) {
      lose(error);
    }
    const incomplete = !room || effects === undefined;
    if (behind !== incomplete) behind = canvas.toggleAttribute("data-behind", incomplete);
    return room;
  }

  /** So that the screen ends on the last list even if no other follows it. */
  function catchUp(): void {
    if (behind && inFlight === 0 && effects !== undefined) drawLast();
  }

  function onFrameDone(): void {
    inFlight--;
    if (!effectsAsked) loadEffects();
    catchUp();
  }

  /** Their pipelines are compiled after the first frame, so that it does not wait for them. */
  function loadEffects(): void {
    effectsAsked = true;
    Promise.all([createParticleLayer(gpu, bursts), createPostProcess(gpu)]).then(([particles, post]) => {
      effects = { particles, post };
      catchUp();
    }, lose);
  }

  function destroy(): void {
    ended = true;
    context.unconfigure();
    device.destroy();
  }

  function lose(error: unknown): void {
    if (ended) return;
    destroy();
    onLost(causeOf(error));
  }

  // An error such as running out of memory leaves the picture wrong for good, so it counts as a loss too.
  device.addEventListener("uncapturederror", ({ error }) => lose(error.message));
  void device.lost.then(({ message, reason }) => lose(message || reason));

  return {
    name: "webgpu",
    canvas,
    get gpuMs() {
      return gpu.timer.milliseconds;
    },
    draw(list, look) {
      lastList = list;
      lastLook = look;
      collectBursts(bursts, list, look.effects.particles);
      return drawLast();
    },
    destroy,
  };
}
