import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { BadInput } from "../bad-input.ts";
import { SCRIPTS } from "./system-files.ts";

// A release is a whole copy: the build, the packages it runs on, and Node. The cabinet's user may not be able to read
// the originals, and an update of either must not change a cabinet that works.

/** What a release is copied from. */
export interface Source {
  /** The folder that holds Stackade's package.json. */
  readonly folder: string;
  readonly node: string;
}

interface Manifest {
  version: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

const PARTS = ["package.json", "dist", "docs"];
/** Packages are laid out afresh, and a compiler's leavings are most of SQLite's size. */
const LEFT_OUT = new Set(["node_modules", "obj", "obj.target"]);

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Where Node looks for a package from a folder, nearest first. */
function placesFor(name: string, from: string): string[] {
  return [join(from, "node_modules", name), ...(dirname(from) === from ? [] : placesFor(name, dirname(from)))];
}

/** The packages that Stackade runs on, and no others: the source of each, by its place in a release at "/". */
function layOutPackages(root: string): Map<string, string> {
  const sources = new Map([["/", root]]);
  // The loop reaches what it adds.
  for (const [place, source] of sources) {
    const { dependencies, optionalDependencies, peerDependencies } = manifestOf(source);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      const found = placesFor(name, source).find((folder) => existsSync(join(folder, "package.json")));
      if (found === undefined) continue;
      const places = placesFor(name, place);
      const taken = places.find((candidate) => sources.has(candidate));
      if (taken === undefined) sources.set(places.at(-1)!, realpathSync(found));
      else if (sources.get(taken) !== realpathSync(found)) sources.set(places[0]!, realpathSync(found));
    }
  }
  sources.delete("/");
  return sources;
}

/** The version, and a hash that differs whenever the copy would. */
export function releaseName({ folder }: Source): string {
  if (!existsSync(join(folder, "dist/page/index.html"))) {
    throw new BadInput(`${folder} has not been built. Run \`npm run build\` there first.`);
  }
  const hash = createHash("sha256").update(process.version + JSON.stringify(SCRIPTS));
  const built = readdirSync(join(folder, "dist"), { recursive: true, withFileTypes: true });
  const files = built.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  for (const file of files.sort()) hash.update(relative(folder, file)).update(readFileSync(file));
  for (const [place, source] of layOutPackages(folder)) hash.update(place + manifestOf(source).version);
  return `${manifestOf(folder).version}-${hash.digest("hex").slice(0, 8)}`;
}

/** Debian's own Node is a stub for a shared library, so a copy of it would break at its next update. */
export function isSharedNode(): boolean {
  return Reflect.get(process.config.variables, "node_shared") === true;
}

/** Copies a release to `target`, which appears only once it is whole. */
export function copyRelease(source: Source, target: string, finish: (draft: string) => void): void {
  const draft = `${target}.copying`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const parts = PARTS.map((part) => [part, join(source.folder, part)] as const).filter(([, from]) => existsSync(from));
  for (const [place, from] of [...parts, ...layOutPackages(source.folder)]) {
    const filter = (path: string): boolean => path === from || !LEFT_OUT.has(basename(path));
    cpSync(from, join(draft, place), { recursive: true, dereference: true, filter });
  }
  if (isSharedNode()) symlinkSync(source.node, join(draft, "node"));
  else copyFileSync(source.node, join(draft, "node"));
  for (const [name, text] of Object.entries(SCRIPTS)) writeFileSync(join(draft, name), text, { mode: 0o755 });
  finish(draft);
  renameSync(draft, target);
}
