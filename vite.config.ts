import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const UNIT_TESTS = "tests/**/*.test.ts";

/** The test files that replace a module, a global or the clock. */
function testsThatFake(): string[] {
  const folder = join(import.meta.dirname, "tests");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .filter((name) => /\bvi\.(mock|doMock|stub|spyOn|useFake)/.test(readFileSync(join(folder, name), "utf8")))
    .map((name) => `tests/${name.replaceAll("\\", "/")}`);
}

// The other files share their workers, since loading the source again for each takes a minute in all.
const faking = process.env.VITEST ? testsThatFake() : [];
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  root: "src",
  // Relative addresses, so that the built page plays from any folder of a static server.
  base: "./",
  // The display face and the libraries in the bundle ask that their licences go with them.
  build: { outDir: "../dist/page", emptyOutDir: true, target: "es2023", license: { fileName: "licences.md" } },
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  test: {
    root: ".",
    maxWorkers: "100%",
    projects: [
      { test: { ...limits, name: "unit", include: [UNIT_TESTS], exclude: faking, isolate: false } },
      { test: { ...limits, name: "isolated", include: faking } },
    ],
  },
});
