// `npm run test:cabinet`: takes the disk image from power-on to paid games in an emulated PC. See docs/image.md.
import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { missingPackages, Pc } from "./pc.ts";
import { STAGES } from "./stages.ts";

const FOLDER = resolve("data/cabinet-test");

const command = new Command("npm run test:cabinet --")
  .option("--image <file>", "the disk image", "data/stackade.img")
  .parse();
const image = resolve(command.opts().image);
const missing = missingPackages({ tesseract: "tesseract-ocr" });
if (missing.length > 0) command.error(`Packages are missing: sudo apt install ${missing.join(" ")}`, { exitCode: 2 });
if (!existsSync(image)) command.error(`${image} is missing. Run: npm run image`, { exitCode: 2 });

rmSync(FOLDER, { recursive: true, force: true });
const pc = new Pc(image, FOLDER);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void pc.close().then(() => process.exit(1)));
console.log(pc.usesKvm ? "Running with KVM." : "KVM cannot be used here, so the processor is emulated, which is slow.");
let passed = 0;
try {
  await pc.powerOn();
  for (const [name, stage] of Object.entries(STAGES)) {
    const began = Date.now();
    await stage(pc).catch((error) => Promise.reject(new Error(`FAILED: ${name}`, { cause: error })));
    console.log(`ok ${++passed}: ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
  }
} catch (error) {
  console.error(error);
  console.error(`The last screen is ${FOLDER}/screen.png. To look further: npm run emulator -- --folder ${FOLDER}`);
  process.exitCode = 1;
} finally {
  await pc.close();
}
console.log(`${passed} passed, ${process.exitCode ? 1 : 0} failed`);
