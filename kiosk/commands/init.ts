import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { starterConfig } from "../../src/config/starter.ts";
import { CONFIG_NAME } from "../config-file.ts";
import { fileError } from "../files.ts";

/** Relative where the package is under the config's folder, so that the two can move together. */
function docsAddress(folder: string): string {
  const docs = join(dirname(createRequire(import.meta.url).resolve("stackade/package.json")), "docs");
  return docs.startsWith(folder + sep) ? `./${relative(folder, docs).replaceAll(sep, "/")}` : pathToFileURL(docs).href;
}

export function init(given = CONFIG_NAME): void {
  let file = resolve(given);
  try {
    if (/[\\/]$/.test(given) || statSync(file, { throwIfNoEntry: false })?.isDirectory())
      file = join(file, CONFIG_NAME);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starterConfig(docsAddress(dirname(file))), { flag: "wx" });
  } catch (error) {
    throw fileError(file, "written", error);
  }
  console.log(`Wrote ${file}. Edit it, then run \`stackade check\` on it.`);
}
