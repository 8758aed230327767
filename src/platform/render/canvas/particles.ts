import { Field, type InstanceList } from "../../../ui/draw-list.ts";
import { boundsOfGlass, SINK_SECONDS } from "../glass.ts";
import { type Pen, RGB, solid } from "./sprites.ts";

/** A new particle takes the place of the oldest. */
const MOST_PARTICLES = 512;
/** Each costs a canvas call, so bursts are thinner than on the GPU. */
const SHARE = 0.5;
/** As in shaders/particle-step.wgsl: the speed lost in a second, and the fall in screen heights a second squared. */
const DRAG = 2.2;
const GRAVITY = 0.9;

const Part = { x: 0, y: 1, speedX: 2, speedY: 3, size: 4, born: 5, life: 6, colour: 7, angle: 8 } as const;
const PARTS = 9;

export interface Particles {
  readonly values: Float64Array;
  next: number;
}

export function createParticles(): Particles {
  return { values: new Float64Array(MOST_PARTICLES * PARTS), next: 0 };
}

/** Throws `share` of the burst of the emitter at `at`. */
export function throwBurst(particles: Particles, list: InstanceList, at: number, share: number): void {
  const { floats } = list;
  const { values } = particles;
  const count = Math.min(MOST_PARTICLES, Math.ceil(floats[at + Field.a]! * share * SHARE));
  for (let thrown = 0; thrown < count; thrown++) {
    const to = particles.next * PARTS;
    particles.next = (particles.next + 1) % MOST_PARTICLES;
    const direction = Math.random() * 2 * Math.PI;
    const speed = floats[at + Field.b]! * (0.25 + 0.75 * Math.random());
    values[to + Part.x] = floats[at + Field.x]! + floats[at + Field.width]! * Math.random();
    values[to + Part.y] = floats[at + Field.y]! + floats[at + Field.height]! * Math.random();
    values[to + Part.speedX] = Math.cos(direction) * speed;
    values[to + Part.speedY] = Math.sin(direction) * speed;
    values[to + Part.size] = floats[at + Field.c]! * (0.5 + 0.7 * Math.random());
    values[to + Part.born] = list.seconds;
    values[to + Part.life] = floats[at + Field.d]! * (0.55 + 0.45 * Math.random());
    values[to + Part.colour] = list.words[at + Field.colour]!;
    values[to + Part.angle] = floats[at + Field.angle]!;
  }
}

/** Debris is a larger particle here, in a `Particles` of its own. */
export function throwDebris(particles: Particles, list: InstanceList, at: number): void {
  const { floats } = list;
  const { values } = particles;
  const to = particles.next * PARTS;
  particles.next = (particles.next + 1) % MOST_PARTICLES;
  const size = floats[at + Field.width]!;
  const angle = floats[at + Field.angle]!;
  const right = floats[at + Field.a]! * (1 + Math.random());
  const down = floats[at + Field.b]! * (0.5 + Math.random());
  values[to + Part.x] = floats[at + Field.x]! + size / 2;
  values[to + Part.y] = floats[at + Field.y]! + size / 2;
  values[to + Part.speedX] = right * Math.cos(angle) - down * Math.sin(angle);
  values[to + Part.speedY] = right * Math.sin(angle) + down * Math.cos(angle);
  values[to + Part.size] = size;
  values[to + Part.born] = list.seconds;
  values[to + Part.life] = floats[at + Field.d]!;
  values[to + Part.colour] = list.words[at + Field.colour]!;
  values[to + Part.angle] = angle;
}

/** The left and top of the particle that was last placed, and its size. */
const square = new Int32Array(3);

/** A particle's place follows from its age, so there is nothing to step. Gives false if it is not alive. */
function place(values: Float64Array, at: number, list: InstanceList, isDebris: boolean): boolean {
  const age = list.seconds - values[at + Part.born]!;
  const left = 1 - age / values[at + Part.life]!;
  if (!(left > 0 && left <= 1)) return false;
  const coasted = (1 - Math.exp(-DRAG * age)) / DRAG;
  const fallen = (GRAVITY * list.height * (age - coasted)) / DRAG;
  const share = isDebris ? (0.4 + 0.5 * Math.exp(-12 * age)) * Math.min(1, 3 * left) : 0.4 + 0.6 * left;
  const size = Math.ceil(values[at + Part.size]! * share);
  const angle = values[at + Part.angle]!;
  square[0] = Math.round(
    values[at + Part.x]! + values[at + Part.speedX]! * coasted - fallen * Math.sin(angle) - size / 2,
  );
  square[1] = Math.round(
    values[at + Part.y]! + values[at + Part.speedY]! * coasted + fallen * Math.cos(angle) - size / 2,
  );
  square[2] = size;
  return true;
}

export function drawParticles(pen: Pen, { values }: Particles, list: InstanceList): void {
  pen.globalCompositeOperation = "lighter";
  for (let at = 0; at < values.length; at += PARTS) {
    if (!place(values, at, list, false)) continue;
    const left = 1 - (list.seconds - values[at + Part.born]!) / values[at + Part.life]!;
    const colour = values[at + Part.colour]!;
    pen.globalAlpha = (Math.min(1, 2 * left) * (colour >>> 24)) / 255;
    pen.fillStyle = solid(colour & RGB);
    pen.fillRect(square[0]!, square[1]!, square[2]!, square[2]!);
  }
  pen.globalCompositeOperation = "source-over";
}

/** All of it, or with `glass` only what shows on the panel at that offset. */
export function drawDebris(pen: Pen, { values }: Particles, list: InstanceList, glass = -1): void {
  const bounds = glass < 0 ? null : boundsOfGlass(list, glass);
  for (let at = 0; at < values.length; at += PARTS) {
    if (!place(values, at, list, true)) continue;
    const age = list.seconds - values[at + Part.born]!;
    const shown = bounds === null ? 1 : Math.min(1, 1.5 * (1 - age / SINK_SECONDS));
    const left = Math.max(square[0]!, bounds?.[0] ?? 0);
    const top = Math.max(square[1]!, bounds?.[1] ?? 0);
    const right = Math.min(square[0]! + square[2]!, bounds?.[2] ?? list.width);
    const bottom = Math.min(square[1]! + square[2]!, bounds?.[3] ?? list.height);
    if (shown <= 0 || right <= left || bottom <= top) continue;
    // Any brighter, and Tetrises in quick succession would count as flashes.
    pen.globalAlpha = shown * (0.4 + 0.2 * Math.exp(-11 * age));
    pen.fillStyle = solid(values[at + Part.colour]! & RGB);
    pen.fillRect(left, top, right - left, bottom - top);
  }
}
