// Runs before the browser tests, so that a missing program is one message and not a failure in each test.
import { testBrowserPath } from "./browser.ts";
import { HOW_TO_GET, testProgram } from "./programs.ts";

for (const name of Object.keys(HOW_TO_GET) as (keyof typeof HOW_TO_GET)[]) {
  if (testProgram(name) === null) console.warn(`Tests that need ${name} are skipped. To get it: ${HOW_TO_GET[name]}`);
}

try {
  testBrowserPath();
} catch (error) {
  console.error(`The browser tests cannot run. ${(error as Error).message}\nOn Debian: sudo apt install chromium`);
  process.exitCode = 1;
}
