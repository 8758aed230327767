import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "src",
  // Relative addresses, so that the built page plays from any folder of a static server.
  base: "./",
  // The display face and the libraries in the bundle ask that their licences go with them.
  build: { outDir: "../dist/page", emptyOutDir: true, target: "es2023", license: { fileName: "licences.md" } },
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  test: { root: ".", include: ["tests/**/*.test.ts"], maxWorkers: "100%", testTimeout: 120_000, hookTimeout: 120_000 },
});
