import fc from "fast-check";
import { expect, test } from "vitest";
import { createBatches, fillBatches, MOST_QUADS, PARTS } from "../../src/platform/render/gpu/batches.ts";
import { addInstance, createInstanceList, Field, Kind, MOST_INSTANCES } from "../../src/ui/draw-list.ts";
import { staged } from "../scene/frames.ts";

const batches = createBatches();
const list = Object.assign(createInstanceList(), { width: 400, height: 300 });
const order = (): number[] =>
  Array.from(batches.quads.subarray(0, batches.ends[batches.count - 1]), (quad) => Math.floor(quad / PARTS));

test("whatever overlaps keeps its order, and each batch is all blocks or has none", () => {
  const place = fc.integer({ min: -50, max: 400 });
  const side = fc.integer({ min: 1, max: 150 });
  const boxes = fc.array(fc.record({ x: place, y: place, width: side, height: side, solid: fc.boolean() }), {
    maxLength: 40,
    size: "max",
  });
  const keepsOrder = fc.property(boxes, (all) => {
    list.count = 0;
    for (const { x, y, width, height, solid } of all)
      addInstance(list, solid ? Kind.block : Kind.panel, x, y, width, height, -1);
    fillBatches(batches, list);
    const drawn = order();
    expect(drawn.toSorted((a, b) => a - b)).toEqual([...all.keys()]);
    return drawn.every((index, quad) => {
      const one = all[index]!;
      const overlaps = (other: typeof one): boolean =>
        one.x < other.x + other.width &&
        other.x < one.x + one.width &&
        one.y < other.y + other.height &&
        other.y < one.y + one.height;
      const inSolids = batches.ends.findIndex((end) => quad < end) % 2 === 1;
      return inSolids === one.solid && drawn.slice(quad + 1).every((later) => later > index || !overlaps(all[later]!));
    });
  });
  fc.assert(keepsOrder, { seed: 18 });
});

test("a full list of large outlines loses none", () => {
  list.count = 0;
  while (list.count < MOST_INSTANCES) list.floats[addInstance(list, Kind.panel, 0, 0, 100, 100, -1) + Field.b] = 2;
  fillBatches(batches, list);
  expect(batches.ends[0]).toBeLessThanOrEqual(MOST_QUADS);
  expect(new Set(order()).size).toBe(MOST_INSTANCES);
});

test("a game of Marathon needs few batches", () => {
  fillBatches(batches, staged("play-marathon").draw());
  expect(batches.count).toBeLessThanOrEqual(6);
});
