import { expect, test } from "@playwright/test";
import { soak } from "./soak.ts";

// Too short to judge the heap, which is still filling. `npm run soak` does that.
test("a short spell of random trade brings no error, keeps exact books, and leaks no GPU object, node or listener", async () => {
  const { problems, audit } = await soak({ minutes: 0.15, gpu: "software", seed: 1 });
  expect(problems).toEqual([]);
  expect(audit.lifetime.plays).toBeGreaterThan(0);
});
