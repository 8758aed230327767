// The page thread's time to move and submit a frame of squares: Stackade, PixiJS and a bare instanced draw.
import { launchBrowser } from "../support/browser.ts";
import { openPage, type Site, servePage } from "../support/page.ts";

const COUNTS = [2000, 20_000];
const WARM_UP_FRAMES = 60;
/** The pages take turns, so that a busy moment on the machine falls on all alike. */
const ROUNDS = 5;
const FRAMES_A_ROUND = 20;

interface SquaresPage {
  start(count: number, option: string): Promise<void>;
  time(frames: number): Promise<number[]>;
}

const serve = (name: string): Promise<Site> => servePage(new URL(`./pages/${name}.ts`, import.meta.url));
const sites = { bare: await serve("bare"), pixi: await serve("pixi"), squares: await serve("squares") };
const ENTRANTS = [
  { name: "bare instanced draw", site: sites.bare, option: "" },
  { name: "PixiJS sprites", site: sites.pixi, option: "sprites" },
  { name: "PixiJS ParticleContainer", site: sites.pixi, option: "particles" },
  { name: "Stackade, high", site: sites.squares, option: "high" },
  { name: "Stackade, low (no bloom or aurora)", site: sites.squares, option: "low" },
];

const browser = await launchBrowser("software");

async function medianTimes(count: number): Promise<number[]> {
  const runs = [];
  for (const { site, option } of ENTRANTS) {
    const open = await openPage<SquaresPage>(browser, site, { viewport: { width: 320, height: 240 } });
    await open.call("start", count, option);
    await open.call("time", WARM_UP_FRAMES);
    runs.push({ open, times: [] as number[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, times } of runs) times.push(...(await open.call("time", FRAMES_A_ROUND)));
  }
  for (const { open } of runs) {
    if (open.errors.length > 0) throw new Error(open.errors.join("\n"));
    await open.page.close();
  }
  return runs.map(({ times }) => times.sort((a, b) => a - b)[times.length >> 1]!);
}

try {
  for (const count of COUNTS) {
    const medians = await medianTimes(count);
    const pixi = Math.min(...medians.filter((_, index) => ENTRANTS[index]!.site === sites.pixi));
    const rows = medians.map((median, index) => [
      ENTRANTS[index]!.name,
      {
        "median ms": Number(median.toFixed(3)),
        "× faster PixiJS": Number((median / pixi).toFixed(2)),
        "× bare": Number((median / medians[0]!).toFixed(2)),
      },
    ]);
    console.log(`${count} moving squares, on software WebGPU`);
    console.table(Object.fromEntries(rows));
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(sites).map((site) => site.close()));
}
