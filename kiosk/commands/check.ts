import { makeConfig } from "../../src/config/schema.ts";
import { hideSecrets } from "../../src/config/secrets.ts";
import { CONFIG_NAME, findConfigFile, loadConfigFile } from "../config-file.ts";

export function check(given: string | undefined): void {
  const file = findConfigFile(given);
  if (file === null)
    console.error(`There is no ${CONFIG_NAME} here, so these are the defaults. \`stackade init\` writes one.`);
  console.log(JSON.stringify(file === null ? makeConfig() : loadConfigFile(file), hideSecrets, 2));
}
