import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type ViteUserConfig } from "vitest/config";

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

const PAGES = {
  // Relative addresses, so that the built page plays from any folder of a static server.
  cabinet: { root: "src", base: "./", outDir: "../dist/page" },
  // Built apart, by `--mode board`, so that it cannot change what the cabinet loads.
  board: { root: "src/board", base: "/board/", outDir: "../../dist/board" },
};

const configFor = ({ root, base, outDir }: typeof PAGES.board): ViteUserConfig => ({
  root,
  base,
  build: {
    outDir,
    emptyOutDir: true,
    target: "es2023",
    // The display face and the libraries in the bundle ask that their licences go with them.
    license: { fileName: "licences.md" },
    // The page comes from the same machine, and `npm run bench:load` watches its size.
    chunkSizeWarningLimit: 1000,
  },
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

export default defineConfig(({ mode }) => configFor(mode === "board" ? PAGES.board : PAGES.cabinet));
