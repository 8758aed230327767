#!/usr/bin/env node
// Stands in for cage on a display with no 3D: it crashes unless it is told to draw with pixman.
const { writeFileSync } = require("node:fs");
const { createServer } = require("node:net");

if (process.argv.includes("-v")) {
  console.log("Cage version 0.1.4");
  process.exit();
}
// That version also crashes on -m last.
if (process.env.WLR_RENDERER !== "pixman" || process.argv.includes("last")) process.kill(process.pid, "SIGSEGV");
const name = `wayland-${process.pid}`;
writeFileSync(`${process.env.XDG_RUNTIME_DIR}/cage.pid`, String(process.pid));
createServer((client) => client.on("error", () => {}).pipe(client)).listen(
  `${process.env.XDG_RUNTIME_DIR}/${name}`,
  () => console.log(`screen ${name} :9`),
);
process.stdin.on("end", () => process.exit()).resume();
