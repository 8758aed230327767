import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build, type Rolldown } from "vite";

/** Runs a module in `page` before the page's own script, with its exports in the global `name`. Call before `goto`. */
export async function addScript(page: Page, module: URL, name: string): Promise<void> {
  const lib = { entry: fileURLToPath(module), name, formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { lib, write: false, minify: false } });
  const { code } = (built as Rolldown.RolldownOutput[])[0]!.output[0];
  await page.addInitScript(`${code}\nwindow.${name} = ${name};\n//# sourceURL=test-${name}.js`);
}
