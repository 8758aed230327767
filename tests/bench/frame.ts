// The page thread's time to move and submit a frame of squares: Stackade, PixiJS and a bare instanced draw.
import { launchBrowser } from "../support/browser.ts";
import { openPage, type Site, servePage } from "../support/page.ts";
import { PAINTS, SKIP_PAINTING } from "./product.ts";
import { beside, verdict } from "./verdict.ts";

/** A software GPU takes about a second to paint a frame of 20,000, so with `--paint` there are fewer. */
const SIZES = [
  { count: 2000, warmUpFrames: PAINTS ? 60 : 240, framesARound: PAINTS ? 15 : 40 },
  { count: 20_000, warmUpFrames: PAINTS ? 10 : 120, framesARound: PAINTS ? 5 : 40 },
];
/** The pages take turns, so that a busy moment on the machine falls on all alike. */
const ROUNDS = 4;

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
  { name: "Stackade, high quality", site: sites.squares, option: "high" },
];

const browser = await launchBrowser("software");

async function medianTimes({ count, warmUpFrames, framesARound }: (typeof SIZES)[number]): Promise<number[]> {
  const runs = [];
  for (const { site, option } of ENTRANTS) {
    const open = await openPage<SquaresPage>(browser, site, { viewport: { width: 320, height: 240 } });
    if (!PAINTS) await open.page.evaluate(SKIP_PAINTING);
    await open.call("start", count, option);
    await open.call("time", warmUpFrames);
    runs.push({ open, times: [] as number[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, times } of runs) times.push(...(await open.call("time", framesARound)));
  }
  for (const { open } of runs) {
    if (open.errors.length > 0) throw new Error(open.errors.join("\n"));
    await open.page.close();
  }
  return runs.map(({ times }) => times.sort((a, b) => a - b)[times.length >> 1]!);
}

try {
  for (const size of SIZES) {
    const medians = await medianTimes(size);
    const pixi = Math.min(...medians.filter((_, index) => ENTRANTS[index]!.site === sites.pixi));
    const rows = medians.map((median, index) => [
      ENTRANTS[index]!.name,
      {
        "median ms": Number(median.toFixed(3)),
        "× faster PixiJS": Number((median / pixi).toFixed(2)),
        "× bare": Number((median / medians[0]!).toFixed(2)),
      },
    ]);
    console.log(`${size.count} moving squares, on software WebGPU`);
    console.table(Object.fromEntries(rows));
    const ours = medians[ENTRANTS.findIndex(({ option }) => option === "high")]!;
    const parts = size.count < 20_000 ? 3 : 2;
    verdict(`${size.count} squares, beside PixiJS`, beside(ours, pixi, 3), `1/${parts}`, ours <= pixi / parts);
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(sites).map((site) => site.close()));
}
