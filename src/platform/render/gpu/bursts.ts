import { Field, type InstanceList, Kind, STRIDE } from "../../../ui/draw-list.ts";

/** The particles are a ring: a new one takes the place of the oldest. */
export const MOST_PARTICLES = 16_384;
/** Between one drawn frame and the next. A four-row clear that bursts each square, on four stations, is 160. */
const MOST_BURSTS = 256;
/** Each particle that the scene asks for is a shard and two sparks. */
const PER_SHARD = 3;

/** Where each value sits in `Bursts` and `Burst` of shaders/particle-step.wgsl, in words. */
const Header = { elapsed: 0, count: 1 } as const;
const HEADER_WORDS = 4;
const At = { box: 0, speed: 4, size: 5, life: 6, age: 7, colour: 8, first: 9, count: 10, seed: 11 } as const;
const BURST_WORDS = 12;

/** The emitters that wait for the GPU. They outlast a frame that is put off, since each is listed only once. */
export interface Bursts {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly words: Uint32Array<ArrayBuffer>;
  readonly thrownAt: Float64Array;
  count: number;
  /** How many particles have been thrown since there were none, and when the last of them dies. */
  thrown: number;
  aliveUntil: number;
  steppedAt: number;
}

export function createBursts(): Bursts {
  const floats = new Float32Array(HEADER_WORDS + MOST_BURSTS * BURST_WORDS);
  const thrownAt = new Float64Array(MOST_BURSTS);
  return { floats, words: new Uint32Array(floats.buffer), thrownAt, count: 0, thrown: 0, aliveUntil: 0, steppedAt: 0 };
}

/** Takes `share` of the burst of each emitter in a list. */
export function collectBursts(bursts: Bursts, list: InstanceList, share: number): void {
  if (list.seconds >= bursts.aliveUntil) {
    bursts.count = 0;
    bursts.thrown = 0;
  }
  const { words } = list;
  const end = list.count * STRIDE;
  for (let at = 0; at < end; at += STRIDE) {
    if (words[at + Field.kind] === Kind.emitter && bursts.count < MOST_BURSTS) addBurst(bursts, list, at, share);
  }
}

function addBurst(bursts: Bursts, list: InstanceList, from: number, share: number): void {
  const count = Math.min(MOST_PARTICLES, PER_SHARD * Math.ceil(list.floats[from + Field.a]! * share));
  const life = list.floats[from + Field.d]!;
  if (!(count > 0 && life > 0)) return;
  const { floats, words } = bursts;
  const to = HEADER_WORDS + bursts.count * BURST_WORDS;
  for (let part = 0; part < 4; part++) floats[to + At.box + part] = list.floats[from + Field.x + part]!;
  floats[to + At.speed] = list.floats[from + Field.b]!;
  floats[to + At.size] = list.floats[from + Field.c]!;
  floats[to + At.life] = life;
  words[to + At.colour] = list.words[from + Field.colour]!;
  words[to + At.first] = bursts.thrown % MOST_PARTICLES;
  words[to + At.count] = count;
  // From the scene's clock, so that the same game gives the same screenshot.
  words[to + At.seed] = Math.imul(list.seconds * 60, 2 * MOST_PARTICLES);
  bursts.thrownAt[bursts.count++] = list.seconds;
  bursts.thrown += count;
  bursts.aliveUntil = Math.max(bursts.aliveUntil, list.seconds + life);
}

/** Readies the waiting bursts for a step at the list's time, and gives how many words to send. */
export function sealBursts(bursts: Bursts, { seconds }: InstanceList): number {
  const { floats, words, count } = bursts;
  floats[Header.elapsed] = Math.max(0, seconds - bursts.steppedAt);
  words[Header.count] = count;
  for (let index = 0; index < count; index++) {
    floats[HEADER_WORDS + index * BURST_WORDS + At.age] = Math.max(0, seconds - bursts.thrownAt[index]!);
  }
  bursts.steppedAt = seconds;
  bursts.count = 0;
  return HEADER_WORDS + count * BURST_WORDS;
}
