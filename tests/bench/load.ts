// From the start of navigation to the first frame, each time in a new browser with an empty cache, as a cabinet starts.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../../src/ui/phrases/languages.ts";
import { launchBrowser } from "../support/browser.ts";
import { servePage } from "../support/page.ts";
import type { Load } from "./pages/load.ts";
import { openProbed, probeOf, startFreeHost } from "./product.ts";
import { beside, median, verdict } from "./verdict.ts";

const ROUNDS = 9;
const ASSETS = new URL("../../dist/page/assets/", import.meta.url);

async function load(url: string): Promise<Load> {
  const browser = await launchBrowser("software");
  try {
    return await probeOf<typeof import("./pages/load.ts")>(await openProbed(browser, url, "load", true))("firstFrame");
  } finally {
    await browser.close();
  }
}

const site = await servePage(new URL("./pages/clear.ts", import.meta.url));
const host = await startFreeHost({ display: { renderer: "webgpu" } });
try {
  const rounds: [Load, Load][] = [];
  while (rounds.length < ROUNDS) rounds.push([await load(host.url), await load(site.url)]);
  for (const moment of ["submitted", "finished"] as const) {
    const [ours, theirs] = [
      median(rounds.map(([load]) => load[moment])),
      median(rounds.map(([, load]) => load[moment])),
    ];
    verdict(`Page load to the first frame, ${moment}`, beside(ours, theirs, 0), "3 times", ours <= 3 * theirs);
  }
} finally {
  await Promise.all([host.stop(), site.close()]);
}

const scripts = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
const languageOf = (name: string): string => LANGUAGES.find((language) => name.startsWith(`${language}-`)) ?? "en";
const bytesOf = (language: string): number =>
  scripts
    .filter((name) => languageOf(name) === language)
    .reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, ASSETS))).length, 0);
const kilobytes = (language: string): string => `${(bytesOf(language) / 1000).toFixed(0)} KB`;
verdict("Gzipped script in English, the CPU's worker included", kilobytes("en"), "250 KB", bytesOf("en") < 250_000);
const others = LANGUAGES.filter((language) => language !== "en");
console.log(`Loaded only when needed: ${others.map((language) => `${language} ${kilobytes(language)}`).join(", ")}`);
