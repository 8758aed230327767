// `npm run image`: builds the disk that an operator writes to an SSD. See docs/image.md.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { BadInput } from "../bad-input.ts";
import { MEGABYTE } from "../files.ts";
import { isSharedNode } from "../install/release.ts";
import { execute } from "../install/steps.ts";
import { findProgram } from "../programs.ts";
import { debianSystem, findMirrors, removeSystem } from "./debian.ts";
import { writeDisk } from "./disk.ts";
import { makeCabinet } from "./system.ts";

interface ImageOptions {
  readonly out: string;
  readonly cache: string;
  readonly mirror?: string;
  readonly securityMirror?: string;
}

/** Each program that the build runs, and its Debian package. */
const TOOLS = { mmdebstrap: "mmdebstrap", sfdisk: "fdisk", "mkfs.ext4": "e2fsprogs", mformat: "mtools" };

function checkMachine(): void {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new BadInput("The image is built on a PC that runs Debian 12 or later.");
  }
  const path = `${process.env.PATH}:/usr/sbin:/sbin`;
  const missing = Object.entries(TOOLS).flatMap(([program, name]) => (findProgram(program, path) ? [] : [name]));
  if (missing.length > 0) throw new BadInput(`Packages are missing: sudo apt install ${missing.join(" ")}`);
}

function build({ out, cache, mirror, securityMirror }: ImageOptions): void {
  process.umask(0o022);
  const debian = debianSystem(cache, findMirrors(mirror, securityMirror), isSharedNode() ? ["nodejs"] : []);
  console.log("Installing Stackade.");
  const root = join(cache, "root");
  const rootId = randomUUID();
  removeSystem(root);
  execute("cp", "--archive", "--link", debian, root);
  makeCabinet(root, { folder: fileURLToPath(new URL("../..", import.meta.url)), node: process.execPath }, rootId);
  console.log("Writing the disk.");
  writeDisk(`${out}.making`, root, rootId);
  renameSync(`${out}.making`, out);
  removeSystem(root);
  if (process.env.SUDO_UID) chownSync(out, Number(process.env.SUDO_UID), Number(process.env.SUDO_GID));
  console.log(`Wrote ${out}: ${Math.ceil(statSync(out).size / MEGABYTE)} MB. docs/image.md says what to do with it.`);
}

const options = new Command("npm run image --")
  .description("Build a disk image of a cabinet, from Debian 13's packages")
  .option("--out <file>", "where to write it", (file) => resolve(file), resolve("data/stackade.img"))
  .option("--cache <dir>", "where Debian is kept between builds", (dir) => resolve(dir), "/var/cache/stackade-image")
  .option("--mirror <url>", "Debian's packages (default: the mirror that apt uses here)")
  .option("--security-mirror <url>", "Debian's security updates (default: the mirror that apt uses here)")
  .parse()
  .opts<ImageOptions>();

try {
  checkMachine();
  mkdirSync(dirname(options.out), { recursive: true });
  if (process.getuid?.() === 0) build(options);
  else {
    console.log("The image's files belong to root, so this runs again under sudo.");
    const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    process.exitCode = spawnSync("sudo", again, { stdio: "inherit" }).status ?? 1;
  }
} catch (error) {
  if (!(error instanceof BadInput)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
