import { expect, test } from "@playwright/test";
import { soak } from "./soak.ts";

test("a short spell of random trade brings no error, keeps exact books and leaks nothing", async () => {
  const { problems, audit } = await soak({ minutes: 0.15, gpu: "software", seed: 1 });
  expect(problems).toEqual([]);
  expect(audit.lifetime.plays).toBeGreaterThan(0);
});
