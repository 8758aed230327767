// A frame of moving squares over a still picture, really painted and with no post-processing: Stackade, PixiJS and a
// bare instanced draw. The time is the whole browser's processor time, of which the page's thread is given apart.
import { launchBrowser } from "../support/browser.ts";
import { openPage, type Site, servePage } from "../support/page.ts";
import { createProcessorClock } from "./processor-time.ts";
import { beside, median, verdict } from "./verdict.ts";

const SIZES = [
  { count: 2000, warmUpFrames: 100, framesARound: 15 },
  { count: 20_000, warmUpFrames: 100, framesARound: 5 },
];
/** The pages take turns, so that a busy moment on the machine falls on all alike. */
const ROUNDS = 4;

interface SquaresPage {
  start(count: number, ...options: string[]): Promise<void>;
  time(frames: number): Promise<number[]>;
}

const serve = (name: string): Promise<Site> => servePage(new URL(`./pages/${name}.ts`, import.meta.url));
const sites = { bare: await serve("bare"), pixi: await serve("pixi"), squares: await serve("squares") };
const OURS = "Stackade, flat squares";
const LIT = "Stackade, lit blocks";
const ENTRANTS = [
  { name: "bare instanced draw, no picture", site: sites.bare, options: [] },
  { name: "PixiJS sprites", site: sites.pixi, options: ["sprites"] },
  { name: "PixiJS ParticleContainer", site: sites.pixi, options: ["particles"] },
  { name: OURS, site: sites.squares, options: ["low", "panel"] },
  { name: LIT, site: sites.squares, options: ["low", "block"] },
];

const browser = await launchBrowser("software");
const clock = await createProcessorClock(browser, "all");

async function measure({ count, warmUpFrames, framesARound }: (typeof SIZES)[number]) {
  const runs = [];
  for (const { name, site, options } of ENTRANTS) {
    const open = await openPage<SquaresPage>(browser, site, { viewport: { width: 320, height: 240 } });
    await open.call("start", count, ...options);
    // Long enough for Stackade to have built its pipelines and its glyphs, which is done once.
    await open.call("time", site === sites.squares ? warmUpFrames : framesARound);
    await open.page.locator("canvas:not([data-behind])").waitFor({ timeout: 120_000 });
    await open.call("time", 2);
    runs.push({ name, site, open, whole: [] as number[], thread: [] as number[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, whole, thread } of runs) {
      whole.push((await clock(async () => thread.push(...(await open.call("time", framesARound))))) / framesARound);
    }
  }
  for (const { open } of runs) {
    if (open.errors.length > 0) throw new Error(open.errors.join("\n"));
    await open.page.close();
  }
  return runs.map(({ name, site, whole, thread }) => ({ name, site, whole: median(whole), thread: median(thread) }));
}

try {
  for (const size of SIZES) {
    const results = await measure(size);
    console.log(`${size.count} moving squares, on software WebGPU`);
    const rows = results.map(({ name, whole, thread }) => [
      name,
      { "whole ms": +whole.toFixed(1), "page's thread ms": +thread.toFixed(2) },
    ]);
    console.table(Object.fromEntries(rows));
    const pixi = Math.min(...results.filter(({ site }) => site === sites.pixi).map(({ whole }) => whole));
    const [ours, lit] = [OURS, LIT].map((wanted) => results.find(({ name }) => name === wanted)!.whole);
    verdict(`${size.count} squares, painted, beside PixiJS`, beside(ours!, pixi), "no slower", ours! <= pixi);
    verdict(`${size.count} lit blocks, beside its flat squares`, beside(lit!, pixi));
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(sites).map((site) => site.close()));
}
