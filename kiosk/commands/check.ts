import { dirname } from "node:path";
import { type Config, makeConfig } from "../../src/config/schema.ts";
import { hideSecrets } from "../../src/config/secrets.ts";
import { unknownKeysOf } from "../../src/controls/key-names.ts";
import { CONFIG_NAME, findConfigFile, readConfigFile } from "../config-file.ts";
import { readPicture } from "../picture-file.ts";
import { printable } from "../terminal.ts";

async function pictureWarnings({ attract, branding }: Config, file: string): Promise<string[]> {
  const named = attract.slides.map((name, index) => [`slide ${index + 1}`, name] as const);
  const warnings: string[] = [];
  for (const [what, name] of [...named, ["the logo", branding.logo] as const]) {
    const picture = name ? await readPicture(file, name) : null;
    if (picture === null || !("problem" in picture)) continue;
    const hint = picture.status === 404 ? ` Pictures are found from ${dirname(file)}.` : "";
    warnings.push(`${what}, "${name}", will not be shown: ${picture.problem}.${hint}`);
  }
  return warnings;
}

function keyWarnings(config: Config): string[] {
  return unknownKeysOf(config).map(
    ({ name, nearest }) =>
      `"key ${name}" is no key that we know, so it may never work. The nearest is "key ${nearest}". ` +
      "The service menu's input test shows a key's name.",
  );
}

/** A warning is for something that a cabinet starts with all the same, so it does not change the exit status. */
export async function check(given: string | undefined): Promise<void> {
  const file = findConfigFile(given);
  const { config, warnings } = file === null ? { config: makeConfig(), warnings: [] } : readConfigFile(file);
  console.log(JSON.stringify(config, hideSecrets, 2));
  // After the config, which is long enough to scroll them away.
  if (file === null)
    console.error(`There is no ${CONFIG_NAME} here, so these are the defaults. \`stackade init\` writes one.`);
  else
    for (const warning of [...warnings, ...keyWarnings(config), ...(await pictureWarnings(config, file))])
      console.error(printable(`${file}: warning: ${warning}`));
}
