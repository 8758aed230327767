// `npm run recordings -- FOLDER`: writes each stage's arrangement as a WAV file, to listen to or to measure.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { STAGES } from "../../src/ui/stages.ts";
import { launchBrowser } from "../support/browser.ts";
import { openPage, servePage } from "../support/page.ts";
import type { Step } from "./studio.ts";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Name a folder to write into: npm run recordings -- FOLDER");
await mkdir(folder, { recursive: true });
const [browser, site] = await Promise.all([launchBrowser("off"), servePage(new URL("./studio.ts", import.meta.url))]);
const studio = await openPage<typeof import("./studio.ts")>(browser, site);
for (const [stage, { id }] of STAGES.entries()) {
  // The layers build, danger comes and goes, and the next stage arrives.
  const steps: Step[] = [
    { at: 0, musicState: { music: "play", stage, layer: 0 } },
    { at: 1, musicState: { layer: 3 } },
    { at: 40, musicState: { danger: true } },
    { at: 48, musicState: { danger: false, stage: (stage + 1) % STAGES.length } },
  ];
  const file = join(folder, `${id}.wav`);
  await writeFile(file, await studio.call("wavOf", { seconds: 60, steps }), "base64");
  console.log(file);
}
await Promise.all([browser.close(), site.close()]);
