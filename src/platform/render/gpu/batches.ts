import { Field, type InstanceList, Kind, MOST_INSTANCES, STRIDE } from "../../../ui/draw-list.ts";

/** A quad is its instance's number times this, plus 0 for the whole of it or 1 to 4 for a side. */
export const PARTS = 8;
export const MOST_QUADS = 2 * MOST_INSTANCES;
/** Whatever would need a later batch goes in the last of its sort. */
const MOST_BATCHES = 64;
/** Overlaps are judged on a grid of this many tiles each way. */
const TILES = 96;
/** An outline of fewer pixels is not worth cutting in four. */
const HOLLOW_PIXELS = 4096;

/**
 * The list, sorted into as few draws as keep its order wherever instances overlap. Even batches are flat things and
 * odd ones are blocks, so that a panel does not pay for a block's material.
 */
export interface Batches {
  readonly quads: Uint32Array<ArrayBuffer>;
  /** Where each batch ends in `quads`. The first may be empty. */
  readonly ends: Int32Array;
  count: number;
}

export function createBatches(): Batches {
  return { quads: new Uint32Array(MOST_QUADS), ends: new Int32Array(MOST_BATCHES), count: 0 };
}

/** The last batch that has touched each tile. */
const tiles = new Uint8Array(TILES * TILES);
const batchOf = new Uint8Array(MOST_INSTANCES);
const quadsOf = new Uint8Array(MOST_INSTANCES);
/** The first and last column and row of tiles under an instance. */
const span = new Int32Array(4);

export function fillBatches(batches: Batches, list: InstanceList): void {
  const { quads, ends } = batches;
  tiles.fill(0);
  ends.fill(0);
  let last = 0;
  let spare = MOST_QUADS - list.count;
  for (let index = 0; index < list.count; index++) {
    const at = index * STRIDE;
    const kind = list.words[at + Field.kind];
    let parts = quadsFor(list, at);
    if (parts > 1 && spare < parts) parts = kind === Kind.walls ? 0 : 1;
    spare -= parts - 1;
    quadsOf[index] = parts;
    if (parts === 0) continue;
    const sort = kind === Kind.block || kind === Kind.ghost ? 1 : 0;
    // Until there has been a block, nothing can be in the way.
    const batch = last === 0 && sort === 0 ? 0 : claimTiles(list, at, sort);
    batchOf[index] = batch;
    ends[batch]! += parts;
    last = Math.max(last, batch);
  }
  for (let batch = 0, start = 0; batch <= last; batch++) {
    const size = ends[batch]!;
    ends[batch] = start;
    start += size;
  }
  for (let index = 0; index < list.count; index++) {
    const parts = quadsOf[index]!;
    for (let part = 1; part <= parts; part++)
      quads[ends[batchOf[index]!]!++] = index * PARTS + (parts === 1 ? 0 : part);
  }
  batches.count = last + 1;
}

function quadsFor({ floats, words }: InstanceList, at: number): number {
  const kind = words[at + Field.kind];
  const width = floats[at + Field.width]!;
  const height = floats[at + Field.height]!;
  if (kind === Kind.emitter || kind === Kind.debris || !(width > 0 && height > 0)) return 0;
  const hollow = kind === Kind.panel && floats[at + Field.b]! > 0 && width * height > HOLLOW_PIXELS;
  return hollow || kind === Kind.walls ? 4 : 1;
}

/** Gives the first batch of a sort that comes after all that is under an instance, and marks its tiles with it. */
function claimTiles(list: InstanceList, at: number, sort: number): number {
  findSpan(list, at);
  const left = span[0]!;
  const right = span[1]!;
  const end = span[3]! * TILES;
  let batch = 0;
  for (let row = span[2]! * TILES; row <= end; row += TILES) {
    for (let tile = row + left; tile <= row + right; tile++) if (tiles[tile]! > batch) batch = tiles[tile]!;
  }
  batch = Math.min(MOST_BATCHES - 2 + sort, batch + ((batch ^ sort) & 1));
  if (batch === 0) return 0;
  for (let row = span[2]! * TILES; row <= end; row += TILES) {
    for (let tile = row + left; tile <= row + right; tile++) tiles[tile] = batch;
  }
  return batch;
}

function findSpan({ floats, words, width, height }: InstanceList, at: number): void {
  const kind = words[at + Field.kind];
  const halfWidth = floats[at + Field.width]! / 2;
  const halfHeight = floats[at + Field.height]! / 2;
  // A glow and a glyph's accent or tail reach beyond the box.
  const margin = kind === Kind.panel ? Math.max(0, floats[at + Field.c]!) : kind === Kind.glyph ? halfHeight / 2 : 0;
  let across = halfWidth;
  let down = halfHeight;
  const angle = floats[at + Field.angle]!;
  if (angle !== 0) {
    const cosine = Math.abs(Math.cos(angle));
    const sine = Math.abs(Math.sin(angle));
    across = halfWidth * cosine + halfHeight * sine;
    down = halfWidth * sine + halfHeight * cosine;
  }
  const x = floats[at + Field.x]! + halfWidth;
  const y = floats[at + Field.y]! + halfHeight;
  span[0] = Math.max(0, Math.min(TILES - 1, ((x - across - margin) * TILES) / width));
  span[1] = Math.max(0, Math.min(TILES - 1, ((x + across + margin) * TILES) / width));
  span[2] = Math.max(0, Math.min(TILES - 1, ((y - down - margin) * TILES) / height));
  span[3] = Math.max(0, Math.min(TILES - 1, ((y + down + margin) * TILES) / height));
}
