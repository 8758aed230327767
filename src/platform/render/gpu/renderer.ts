import { type InstanceList, Kind } from "../../../ui/draw-list.ts";
import { STAGES } from "../../../ui/stages.ts";
import type { Pictures } from "../pictures.ts";
import { causeOf, fitCanvas, type Look, type Renderer } from "../renderer.ts";
import { collectBursts, createBursts } from "./bursts.ts";
import { createFramesInFlight, hasRoom, learnDelay, noteSent } from "./frames-in-flight.ts";
import { beginPass, createGpu, createTarget, DEPTH_FORMAT, type Target } from "./gpu.ts";
import { createInstanceLayer } from "./instances.ts";
import { createParticleLayer, type ParticleLayer } from "./particles.ts";
import { createPostProcess, type PostProcess } from "./post.ts";
import { createWorldLayer } from "./world.ts";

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
  const flight = createFramesInFlight();
  learnDelay(
    flight,
    () => device.queue.onSubmittedWorkDone(),
    () => performance.now(),
  ).catch(() => {});
  const [world, instances] = await Promise.all([createWorldLayer(gpu), createInstanceLayer(gpu, pictures)]);

  const sparks = createBursts(Kind.emitter);
  const debris = createBursts(Kind.debris);
  const commands: GPUCommandBuffer[] = [];
  let depth: Target | undefined;
  let effects:
    | { readonly sparks: ParticleLayer; readonly debris: ParticleLayer; readonly post: PostProcess }
    | undefined;
  let effectsAsked = false;
  let lastList: InstanceList;
  let lastLook: Look;
  let behind = false;
  let ended = false;

  function encode(list: InstanceList, look: Look): GPUCommandBuffer {
    const encoder = device.createCommandEncoder();
    const screen = context.getCurrentTexture().createView();
    const post = look.effects.bloom || look.crt ? effects?.post : undefined;
    effects?.sparks.step(encoder, list);
    effects?.debris.step(encoder, list);
    world.prepare(encoder, list, look);
    const pass = beginPass(gpu, encoder, post?.begin(list.width, list.height) ?? screen, "clear", depth!.view);
    world.draw(pass, list);
    effects?.debris.draw(pass);
    instances.draw(pass, list, effects?.debris.isAlive() ? effects.debris : undefined);
    effects?.sparks.draw(pass);
    pass.end();
    post?.finish(encoder, screen, look);
    gpu.timer.resolve(encoder);
    return encoder.finish();
  }

  function submit(list: InstanceList, look: Look): void {
    if (fitCanvas(canvas, list) || depth === undefined) {
      depth?.texture.destroy();
      depth = createTarget(gpu, list.width, list.height, DEPTH_FORMAT);
    }
    gpu.frame.write(list, look);
    instances.upload(list, look.monochrome);
    commands[0] = encode(list, look);
    device.queue.submit(commands);
    gpu.timer.read();
    device.queue.onSubmittedWorkDone().then(onFrameDone, lose);
  }

  function drawLast(): boolean {
    if (ended) return false;
    const now = performance.now();
    const room = hasRoom(flight, now);
    if (room) noteSent(flight, now);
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
    if (behind && flight.sent === flight.done && effects !== undefined) drawLast();
  }

  function onFrameDone(): void {
    flight.done++;
    if (!effectsAsked) loadEffects().catch(lose);
    catchUp();
  }

  /** These are compiled after the first frame, so that it does not wait for them, and so that no later frame does. */
  async function loadEffects(): Promise<void> {
    effectsAsked = true;
    await world.load(lastList.backdrop.stage);
    const [sparksLayer, debrisLayer, post] = await Promise.all([
      createParticleLayer(gpu, sparks),
      createParticleLayer(gpu, debris),
      createPostProcess(gpu),
      world.loadChange(),
      ...STAGES.flatMap((_, stage) => [world.load(stage), instances.load(stage)]),
    ]);
    effects = { sparks: sparksLayer, debris: debrisLayer, post };
    catchUp();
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
      collectBursts(sparks, list, look.effects.particles);
      collectBursts(debris, list, 1);
      return drawLast();
    },
    destroy,
  };
}
