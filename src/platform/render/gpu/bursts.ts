import { Field, type InstanceList, Kind, STRIDE } from "../../../ui/draw-list.ts";

/** Between one drawn frame and the next. A four-row clear that bursts each square, on four stations, is 160. */
const MOST_BURSTS = 256;
/** Each particle that the scene asks for is a shard and two sparks. */
const PER_SHARD = 3;

/** Where each value sits in `Bursts` and `Burst` of shaders/bursts.wgsl, in words. A burst starts as its instance. */
const Header = { elapsed: 0, count: 1 } as const;
const HEADER_WORDS = 4;
const At = { age: STRIDE, first: STRIDE + 1, count: STRIDE + 2, seed: STRIDE + 3 } as const;
const BURST_WORDS = STRIDE + 4;

/** The emitters or the debris that wait for the GPU. They outlast a frame that is put off, since each is listed only once. */
export interface Bursts {
  readonly kind: typeof Kind.emitter | typeof Kind.debris;
  /** What they throw lives in a ring of this many, where the newest takes the place of the oldest. */
  readonly ring: number;
  readonly floats: Float32Array<ArrayBuffer>;
  readonly words: Uint32Array<ArrayBuffer>;
  readonly thrownAt: Float64Array;
  count: number;
  /** How many have been thrown since there were none, and when the last of them dies. */
  thrown: number;
  aliveUntil: number;
  steppedAt: number;
}

export function createBursts(kind: Bursts["kind"]): Bursts {
  const floats = new Float32Array(HEADER_WORDS + MOST_BURSTS * BURST_WORDS);
  return {
    kind,
    ring: kind === Kind.debris ? 512 : 16_384,
    floats,
    words: new Uint32Array(floats.buffer),
    thrownAt: new Float64Array(MOST_BURSTS),
    count: 0,
    thrown: 0,
    aliveUntil: 0,
    steppedAt: 0,
  };
}

/** Takes all the debris in a list, or `share` of the burst of each emitter. */
export function collectBursts(bursts: Bursts, list: InstanceList, share: number): void {
  if (list.seconds >= bursts.aliveUntil) {
    bursts.count = 0;
    bursts.thrown = 0;
  }
  const { words } = list;
  const end = list.count * STRIDE;
  for (let at = 0; at < end; at += STRIDE) {
    if (words[at + Field.kind] === bursts.kind && bursts.count < MOST_BURSTS) addBurst(bursts, list, at, share);
  }
}

function addBurst(bursts: Bursts, list: InstanceList, from: number, share: number): void {
  const { words, ring, kind } = bursts;
  const count = kind === Kind.debris ? 1 : Math.min(ring, PER_SHARD * Math.ceil(list.floats[from + Field.a]! * share));
  const life = list.floats[from + Field.d]!;
  if (!(count > 0 && life > 0)) return;
  const to = HEADER_WORDS + bursts.count * BURST_WORDS;
  for (let word = 0; word < STRIDE; word++) words[to + word] = list.words[from + word]!;
  words[to + At.first] = bursts.thrown % ring;
  words[to + At.count] = count;
  // From the scene's clock, so that the same game gives the same screenshot.
  words[to + At.seed] = Math.imul(list.seconds * 60, 2 * ring);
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
