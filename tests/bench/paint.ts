// The GPU's side of a Versus frame, really painted, for each stage and quality: its time beside a bare draw of flat
// squares, and the pixels that it shades. `--profile` also gives each pipeline's share on the dearest stage.
import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import { QUALITIES, type Quality } from "../../src/platform/render/quality.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import type * as Bare from "./pages/bare.ts";
import type * as Paint from "./pages/paint.ts";
import { createProcessorClock } from "./processor-time.ts";
import { beside, mean, verdict } from "./verdict.ts";

const viewport = { width: 960, height: 540 };
const SCREEN = viewport.width * viewport.height;
const SQUARES = 600;
const TARGETS: Partial<Record<Quality, number>> = { high: 10, low: 3 };

const { values: options } = parseArgs({
  options: {
    profile: { type: "boolean" },
    frames: { type: "string", default: "8" },
    quality: { type: "string", multiple: true, default: [...QUALITIES] },
  },
});
const frames = Number(options.frames);
const qualities = QUALITIES.filter((quality) => options.quality.includes(quality));
if (!(frames >= 1) || qualities.length === 0)
  throw new Error(`--frames is 1 or more, and --quality one of ${QUALITIES}.`);

const sites = await Promise.all(
  ["paint", "bare"].map((name) => servePage(new URL(`./pages/${name}.ts`, import.meta.url))),
);
const browser = await launchBrowser("software");
try {
  const clock = await createProcessorClock(browser, "GPU");
  const ours = await openPage<typeof Paint>(browser, sites[0]!, { viewport });
  const bare = await openPage<typeof Bare>(browser, sites[1]!, { viewport });
  await bare.call("start", SQUARES);
  await bare.call("time", 2);
  const empty = await openPage<typeof Bare>(browser, sites[1]!, { viewport });
  await empty.call("start", 0);
  await empty.call("time", 2);
  const emptyMs = (await clock(() => empty.call("time", 3 * frames))) / (3 * frames);
  await empty.page.close();
  const instances = await ours.call("start");
  const timeBare = async (): Promise<number> => (await clock(() => bare.call("time", frames))) / frames;

  /** A software GPU compiles a pipeline when it is first used, so two frames are drawn before the clock starts. */
  async function timeOurs(stage: number, quality: Quality, without = ""): Promise<number> {
    await ours.call("choose", stage, quality, without);
    await ours.call("time", 2);
    return (await clock(() => ours.call("time", frames))) / frames;
  }

  console.log(`Versus with a Tetris in the air, ${instances} instances, at 960 by 540 on software WebGPU.`);
  console.log(`The GPU process's time a frame, presenting included. Load average ${loadavg()[0]!.toFixed(1)}.`);
  console.log(`Of each, ${emptyMs.toFixed(0)} ms is what clearing and presenting an empty canvas takes.`);
  for (const quality of qualities) {
    const rows = [];
    const bareTimes: number[] = [];
    for (const [stage, { id }] of STAGES.entries()) {
      const ms = await timeOurs(stage, quality);
      rows.push({ stage, id, ms, pixels: await ours.call("countPixels") });
      bareTimes.push(await timeBare());
    }
    const bareMs = mean(bareTimes);
    for (const { id, ms, pixels } of rows) {
      const screens = Object.values(pixels).reduce((sum, count) => sum + count) / SCREEN;
      console.log(
        `  ${quality.padEnd(7)}${id.padEnd(7)}${beside(ms, bareMs, 0)}; ${screens.toFixed(2)} screens shaded`,
      );
    }
    const { stage, id, ms, pixels } = rows.reduce((one, other) => (other.ms > one.ms ? other : one));
    const target = TARGETS[quality];
    verdict(
      `Painting at ${quality}, on ${id}`,
      beside(ms, bareMs, 0),
      target ? `${target} times` : undefined,
      ms <= target! * bareMs,
    );
    if (!options.profile) continue;
    for (const [pipeline, count] of Object.entries(pixels)) {
      const saved = ms - (await timeOurs(stage, quality, pipeline));
      console.log(
        `    ${pipeline.padEnd(15)}${(count / SCREEN).toFixed(2)} screens; ${saved.toFixed(0)} ms less without it`,
      );
    }
  }
  if (ours.errors.length > 0) throw new Error(ours.errors.join("\n"));
} finally {
  await browser.close();
  await Promise.all(sites.map((site) => site.close()));
}
