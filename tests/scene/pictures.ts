// `npm run pictures`: photographs states of the catalogue in a real browser. See --help.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, Option } from "commander";
import { PNG } from "pngjs";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import { POSTER } from "./catalogue/attract.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import type * as Studio from "./studio.ts";

/** The states that the README and the docs show. */
const FOR_DOCS = ["versus", "title", "select", "howto", "tower"];
const DOCS_FOLDER = "docs/images";

const command = new Command("npm run pictures --")
  .description(`With no states, makes the pictures in ${DOCS_FOLDER} again.`)
  .argument("[states...]", "states of tests/scene/catalogue; * stands for anything, as in 'play-*'")
  .option("--out <folder>", "where named states go", "test-results/pictures")
  .option("--size <WxH>", "the screen, in pixels", "1280x720")
  .addOption(new Option("--stations <count>").choices(["1", "2", "3", "4"]).default("2"))
  .addOption(new Option("--renderer <name>").choices(["webgpu", "canvas"]).default("webgpu"))
  .option("--display <json>", 'more display settings, such as {"palette":"monochrome"}', "{}")
  .option("--list", "print the names of the states")
  .parse();

function statesLike(pattern: string): string[] {
  const like = new RegExp(`^${pattern.replace(/[^\w*-]/g, "\\$&").replaceAll("*", ".*")}$`);
  const names = Object.keys(CATALOGUE).filter((name) => like.test(name));
  return names.length > 0
    ? names
    : command.error(`No state is called "${pattern}". --list prints them.`, { exitCode: 2 });
}

/** A stand-in for an operator's image. */
function poster(): Buffer {
  const png = new PNG({ width: 480, height: 270 });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const inDisc = Math.hypot(x - 240, y - 135) < 90;
      png.data.set(inDisc ? [255, 220, 90, 255] : [60 + x / 3, 40, 200 - y / 2, 255], 4 * (y * png.width + x));
    }
  }
  return PNG.sync.write(png);
}

async function shoot(): Promise<void> {
  const { out, size, stations, renderer, display } = command.opts();
  const forDocs = command.args.length === 0;
  const names = forDocs ? FOR_DOCS : command.args.flatMap(statesLike);
  const folder = forDocs ? DOCS_FOLDER : out;
  const [, width, height] =
    /^(\d{3,4})x(\d{3,4})$/.exec(size) ?? command.error(`--size is like 1280x720, not "${size}".`, { exitCode: 2 });
  const settings = { ...JSON.parse(display), renderer };

  await mkdir(folder, { recursive: true });
  const site = await servePage(new URL("./studio.ts", import.meta.url));
  await writeFile(join(site.folder, POSTER), poster());
  const browser = await launchBrowser(renderer === "webgpu" ? "software" : "off");
  try {
    const { page, call, errors } = await openPage<typeof Studio>(browser, site, {
      viewport: { width: Number(width), height: Number(height) },
    });
    page.setDefaultTimeout(300_000);
    const used = await call("open", settings);
    if (used !== renderer) throw new Error(`This browser would not give ${renderer}.`);
    for (const name of names) {
      const faults = [...(await call("show", name, Number(stations))), ...errors.splice(0)];
      if (faults.length > 0) throw new Error(`${name}: ${faults.join("; ")}`);
      const path = join(folder, `${name}.${forDocs ? "jpg" : "png"}`);
      await page.locator("canvas:not([data-behind])").waitFor();
      await page.screenshot({ path, ...(forDocs && { quality: 88 }) });
      console.log(path);
    }
  } finally {
    await browser.close();
    await site.close();
  }
}

if (command.opts().list) console.log(Object.keys(CATALOGUE).join("\n"));
else await shoot();
