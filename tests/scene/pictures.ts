// `npm run pictures`: photographs states of the catalogue in a real browser. See --help.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Command, Option } from "commander";
import { PNG } from "pngjs";
import { LANGUAGES } from "../../src/ui/phrases/languages.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { launchBrowser } from "../support/browser.ts";
import { type OpenPage, openPage, servePage } from "../support/page.ts";
import { animatedWebp } from "./animated-webp.ts";
import { POSTER } from "./catalogue/attract.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { REEL, REEL_TICKS, STRIPS } from "./strips.ts";
import type * as Studio from "./studio.ts";

/** The states that the README and the docs show. */
const FOR_DOCS: Record<string, string> = {
  "tournament-call-6": "city",
  versus: "city",
  title: "sea",
  select: "aurora",
  howto: "desert",
  tower: "star",
};
/** The name of the README's moving picture. */
const REEL_NAME = "reel";
const SMALL = { width: 640, height: 360 };
const REEL_SIZE = { width: 512, height: 288 };
const STRIP_COLUMNS = 3;
const STAGE_IDS = STAGES.map(({ id }) => id);
/** The stills that Canvas 2D shows in place of each world. */
const WORLDS = STAGE_IDS.map((id) => `world-${id}`);
const DOCS_FOLDER = "docs/images";
const WORLDS_FOLDER = "src/platform/render/canvas/worlds";
const NAMES = [...Object.keys(CATALOGUE), ...Object.keys(STRIPS), ...WORLDS, REEL_NAME];

const command = new Command("npm run pictures --")
  .description(
    `With no states, makes the pictures in ${DOCS_FOLDER} again, Canvas 2D's worlds, and every strip of frames.`,
  )
  .argument(
    "[states...]",
    "states of tests/scene/catalogue, strips of tests/scene/strips.ts, world-* or reel; * stands for anything, as in 'play-*'",
  )
  .option("--out <folder>", "where named states and strips go", "test-results/pictures")
  .option("--size <WxH>", "the screen, in pixels (default: 1280x720, and smaller for what moves)")
  .addOption(new Option("--stage <name>", "in place of the one that the game is set in").choices(STAGE_IDS))
  .addOption(new Option("--stations <count>").choices(["1", "2", "3", "4"]).default("2"))
  .addOption(new Option("--renderer <name>").choices(["webgpu", "canvas"]).default("webgpu"))
  .addOption(new Option("--language <code>").choices(LANGUAGES).default("en"))
  .option("--display <json>", 'more display settings, such as {"palette":"monochrome"}', "{}")
  .option("--docs", `put the named states in ${DOCS_FOLDER}`)
  .option("--list", "print the names of the states")
  .parse();

function statesLike(pattern: string): string[] {
  const like = new RegExp(`^${pattern.replace(/[^\w*-]/g, "\\$&").replaceAll("*", ".*")}$`);
  const names = NAMES.filter((name) => like.test(name));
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

/** Frames side by side, in rows. */
function stripOf(frames: Buffer[]): Buffer {
  const pictures = frames.map((frame) => PNG.sync.read(frame));
  const { width, height } = pictures[0]!;
  const strip = new PNG({ width: STRIP_COLUMNS * width, height: Math.ceil(frames.length / STRIP_COLUMNS) * height });
  for (const [index, picture] of pictures.entries()) {
    PNG.bitblt(
      picture,
      strip,
      0,
      0,
      width,
      height,
      (index % STRIP_COLUMNS) * width,
      Math.floor(index / STRIP_COLUMNS) * height,
    );
  }
  return PNG.sync.write(strip);
}

function sizeFor(name: string): { width: number; height: number } {
  const { size } = command.opts();
  if (size === undefined && name === REEL_NAME) return REEL_SIZE;
  if (size === undefined) return name in CATALOGUE || WORLDS.includes(name) ? { width: 1280, height: 720 } : SMALL;
  const [, width, height] =
    /^(\d{3,4})x(\d{3,4})$/.exec(size) ?? command.error(`--size is like 1280x720, not "${size}".`, { exitCode: 2 });
  return { width: Number(width), height: Number(height) };
}

type Format = "png" | "jpeg" | "webp";

async function capture(page: Page, format: Format, quality: number): Promise<Buffer> {
  await page.locator("canvas:not([data-behind])").waitFor();
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send("Page.captureScreenshot", { format, quality });
  await devTools.detach();
  return Buffer.from(data, "base64");
}

async function framesOf(
  { page, call, errors }: OpenPage<typeof Studio>,
  name: string | number,
  stage: string | undefined,
  format: Format,
): Promise<Buffer[]> {
  const onStage = stage === undefined ? undefined : STAGE_IDS.indexOf(stage);
  const { count, faults } = await call("prepare", name, Number(command.opts().stations), onStage);
  const frames: Buffer[] = [];
  while (frames.length < count) {
    faults.push(...(await call("show", frames.length)), ...errors.splice(0));
    if (faults.length > 0) throw new Error(`${name}: ${faults.join("; ")}`);
    frames.push(await capture(page, format, format === "webp" ? 30 : 85));
  }
  return frames;
}

/** Gives the file's path, and what goes in it. */
async function photograph(studio: OpenPage<typeof Studio>, name: string, forDocs: boolean): Promise<[string, Buffer]> {
  const { out, stage } = command.opts();
  const folder = forDocs ? DOCS_FOLDER : out;
  const { width, height } = sizeFor(name);
  await studio.page.setViewportSize({ width, height });
  await studio.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  if (WORLDS.includes(name)) {
    const world = WORLDS.indexOf(name);
    await studio.call("prepareWorld", world);
    const faults = await studio.call("show", 0);
    if (faults.length > 0 || command.opts().renderer !== "webgpu") throw new Error(`${name} needs WebGPU. ${faults}`);
    return [join(WORLDS_FOLDER, `${STAGE_IDS[world]}.webp`), await capture(studio.page, "webp", 88)];
  }
  if (name in STRIPS) return [join(out, `${name}.png`), stripOf(await framesOf(studio, name, stage, "png"))];
  if (name !== REEL_NAME) {
    const [still] = await framesOf(studio, name, forDocs ? FOR_DOCS[name] : stage, forDocs ? "jpeg" : "png");
    return [join(folder, `${name}.${forDocs ? "jpg" : "png"}`), still!];
  }
  const frames: Buffer[] = [];
  for (const part of REEL.keys()) frames.push(...(await framesOf(studio, part, stage, "webp")));
  return [join(folder, `${name}.webp`), animatedWebp(frames, width, height, (1000 * REEL_TICKS) / 60)];
}

async function shoot(): Promise<void> {
  const { out, renderer, display, docs } = command.opts();
  const all = command.args.length === 0;
  const names = all
    ? [...WORLDS, ...Object.keys(FOR_DOCS), REEL_NAME, ...Object.keys(STRIPS)]
    : command.args.flatMap(statesLike);
  const settings = { ...JSON.parse(display), renderer };
  const viewport = sizeFor(names[0]!);

  await mkdir(out, { recursive: true });
  const site = await servePage(new URL("./studio.ts", import.meta.url));
  await writeFile(join(site.folder, POSTER), poster());
  const browser = await launchBrowser(renderer === "webgpu" ? "software" : "off");
  try {
    const studio = await openPage<typeof Studio>(browser, site, { viewport });
    studio.page.setDefaultTimeout(300_000);
    const used = await studio.call("open", settings, command.opts().language);
    if (used !== renderer) throw new Error(`This browser would not give ${renderer}.`);
    for (const name of names) {
      const [path, file] = await photograph(studio, name, all || docs === true);
      await writeFile(path, file);
      console.log(path);
    }
  } finally {
    await browser.close();
    await site.close();
  }
}

if (command.opts().list) console.log(NAMES.join("\n"));
else await shoot();
