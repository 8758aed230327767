// Makes a fresh clone ready: `install` fetches the packages, and `build` also builds. Work that is up to date is skipped.
// It is plain JavaScript with no imports but Node's, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = ["src", "kiosk", "shaders", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
/** Any other build empties that folder, and so takes this note with it. */
const BUILT_FROM = "dist/page/.built-from";

function stop(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  // These are the releases that can require() an ES module, as Vite and fastify's dependencies do.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  stop(`Stackade needs Node 20.19, or 22.12 or later. This is ${process.version}. Get one from https://nodejs.org`);
}

function npm(command) {
  // Through a shell, because on Windows npm is a batch file.
  const env = { ...process.env, STACKADE_BOOTSTRAPPING: "1" };
  if (spawnSync(`npm ${command}`, { shell: true, stdio: "inherit", env }).status !== 0) {
    stop(`"npm ${command}" failed. Its reason is above.`);
  }
}

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/** npm writes node_modules/.package-lock.json last, so an interrupted install counts as none. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : path === "" || optional,
  );
}

/** Why SQLite will not load, or "" if it will. */
function sqliteProblem() {
  const { status, stderr } = spawnSync(process.execPath, ["-e", 'new (require("better-sqlite3"))(":memory:")']);
  return status === 0 ? "" : `${stderr}.`;
}

function install() {
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    // `npm ci` would empty the folder under whoever else uses it.
    if (!isInstalled()) console.warn("node_modules is a link, and is out of date. Run npm ci where it leads.");
    return;
  }
  if (!isInstalled()) {
    console.log("Installing packages. This happens once, and takes two minutes if SQLite has to be compiled.");
    npm("ci --include=dev --no-audit");
  }
  const problem = sqliteProblem();
  if (problem.includes("NODE_MODULE_VERSION")) {
    console.log("Node has changed, so SQLite is being built again.");
    npm("rebuild better-sqlite3");
  } else if (problem !== "") {
    console.warn(
      "SQLite did not install, so the cabinet can keep no books and runs on free play.\n" +
        "Install Python, make and a C++ compiler (Debian: sudo apt install python3 make g++), then run: npm ci",
    );
  }
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function build() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const sources = hash.digest("hex");
  if (existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, "utf8") === sources) return;
  console.log("Building.");
  // Or the output of a deleted source would stay, and be packed.
  rmSync("dist", { recursive: true, force: true });
  npm("run --silent build");
  writeFileSync(BUILT_FROM, sources);
}

// Our own `npm ci` ends by running the `prepare` script, which is this one again.
if (!process.env.STACKADE_BOOTSTRAPPING) {
  checkNode();
  process.chdir(join(dirname(fileURLToPath(import.meta.url)), ".."));
  install();
  if (process.argv[2] === "build") build();
}
