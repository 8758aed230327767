import { afterAll, beforeAll, expect, test } from "vitest";
import { startHost, type TestHost } from "../support/host.ts";
import { freePort } from "./mosquitto.ts";

let host: TestHost;
let outside: string;

async function scrape(origin: string): Promise<string[]> {
  return (await (await fetch(`${origin}/metrics`)).text()).split("\n");
}

beforeAll(async () => {
  const port = await freePort();
  outside = `http://127.0.0.1:${port}`;
  host = await startHost({ config: { metrics: { address: "127.0.0.1", port } } });
});

afterAll(() => host.stop());

test("coins, faults, restarts and frame time are served, and the counts run on over a restart", async () => {
  const page = await host.link();
  const coin = {
    type: "coin",
    slot: 0,
    value: 25,
    wallet: 0,
    bought: 1,
    bonus: 0,
    change: 0,
    towardsBonus: 0,
  } as const;
  page.send([coin, coin, { type: "fault", code: "page-frozen", detail: "" }], []);
  page.heartbeat({ tick: 1, frameMs: 3, renderer: "webgpu" });
  const counts = ["stackade_coins_total 2", "stackade_cash_total 50", "stackade_plays_total 0", "stackade_credits 2"];
  const frames = ['stackade_frame_seconds_bucket{le="0.002"} 0', 'stackade_frame_seconds_bucket{le="0.004"} 1'];
  await expect
    .poll(() => scrape(host.url), { timeout: 50_000 })
    .toEqual(expect.arrayContaining([...counts, ...frames, "stackade_faults_total 1"]));
  await host.restart();
  const restarts = ["host", "browser"].map((part) => `stackade_restarts_total{part="${part}"} 1`);
  expect(await scrape(outside)).toEqual(expect.arrayContaining([...counts, ...restarts, "stackade_faults_total 2"]));
});

test("the named address serves nothing else", async () => {
  const answers = await Promise.all(["/", "/index.html", "/link", "/metrics/x"].map((path) => fetch(outside + path)));
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  expect((await fetch(`${outside}/metrics`, { method: "POST" })).status).toBe(405);
});

test("a port that is taken is a fault, and the cabinet still runs", async () => {
  const other = await startHost({ config: { metrics: { address: "127.0.0.1", port: Number(new URL(outside).port) } } });
  try {
    await expect
      .poll(() => scrape(other.url), { timeout: 50_000 })
      .toContain('stackade_code_faults_total{code="metrics"} 1');
  } finally {
    await other.stop();
  }
});
