import fc from "fast-check";
import { expect, test } from "vitest";
import { createCache } from "../../src/platform/render/canvas/cache.ts";
import { createAtlasPacker, type Place } from "../../src/platform/render/gpu/atlas-packer.ts";

test("places in an atlas are inside it and never overlap", () => {
  const side = fc.integer({ min: 1, max: 300 });
  const apart = (a: Place, b: Place): boolean => a.x + a.width <= b.x || a.y + a.height <= b.y;
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { maxLength: 60, size: "max" }), (sizes) => {
      const pack = createAtlasPacker(256, 512);
      const places = sizes.flatMap(([width, height]) => pack(width, height) ?? []);
      expect(places.length > 0).toBe(sizes.some(([width]) => width <= 256));
      expect(places.filter(({ x, y, width, height }) => x + width > 256 || y + height > 512)).toEqual([]);
      expect(places.filter((a) => places.some((b) => a !== b && !apart(a, b) && !apart(b, a)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a sprite cache keeps what every frame uses, and lets go of what passed through", () => {
  const made: string[] = [];
  const cache = createCache((first, second) => made.push(`${first} ${second}`), 10);
  for (let frame = 0; frame < 1000; frame++) {
    cache(-1, 7);
    cache(frame, 0);
  }
  cache(970, 0);
  expect(made.filter((name) => name === "-1 7")).toHaveLength(1);
  expect(made.filter((name) => name === "970 0")).toHaveLength(2);
});
