import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { loadConfigFile } from "../../kiosk/config-file.ts";
import { installPlan, rollbackPlan, uninstallPlan } from "../../kiosk/install/plans.ts";
import { isSharedNode } from "../../kiosk/install/release.ts";
import type { Step } from "../../kiosk/install/steps.ts";
import { CLI } from "../support/host.ts";
import { testProgram } from "../support/programs.ts";

const ANALYZE = testProgram("systemd-analyze");
const BOOKS = "var/lib/stackade/books.db";
const CONFIG = "etc/stackade/cabinet-config.json";

let folder: string;
let root: string;

function put(base: string, files: Record<string, string | object>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(base, path)), { recursive: true });
    writeFileSync(join(base, path), typeof content === "string" ? content : JSON.stringify(content), { mode: 0o755 });
  }
}

/** A small Stackade, installed as npm would: some packages beside it, and one of another version inside it. */
function plan(version: string): Step[] {
  const modules = join(folder, version, "node_modules");
  put(modules, {
    node: `#!/bin/sh\nexec "${process.execPath}" "$@"\n`,
    "stackade/package.json": { version, dependencies: { a: "*", b: "2" }, optionalDependencies: { absent: "*" } },
    "stackade/dist/page/index.html": "",
    "stackade/dist/node/kiosk/cli.js": `console.log("${version}", require("a"), require("b"), process.argv[2]);`,
    "stackade/node_modules/b/package.json": { version: "2" },
    "stackade/node_modules/b/index.js": 'module.exports = "b2";',
    "a/package.json": { version: "1", dependencies: { b: "1" } },
    "a/index.js": 'module.exports = "a+" + require("b");',
    "b/package.json": { version: "1" },
    "b/index.js": 'module.exports = "b1";',
    "vite/package.json": { version: "1" },
  });
  return installPlan(root, { folder: join(modules, "stackade"), node: join(modules, "node") });
}

function take(steps: readonly Step[]): void {
  for (const step of steps) step.run();
}

function runInstalled(): string {
  return execFileSync(join(root, "usr/local/bin/stackade"), ["audit"], { encoding: "utf8" }).trim();
}

function filesIn(base: string): string[] {
  const paths = readdirSync(base, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => !lstatSync(join(base, path)).isDirectory()).sort();
}

describe.skipIf(process.platform !== "linux")("stackade install, under --root", () => {
  beforeEach(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "install-")));
    root = join(folder, "a root");
  });

  afterEach(() => rmSync(folder, { recursive: true }));

  test("the installed command runs with its source gone, on only the packages that it needs", () => {
    take(plan("1.0.0"));
    // A Node that is a stub for a shared library is linked to, not copied.
    const gone = isSharedNode() ? ["stackade", "a", "b"] : [""];
    for (const name of gone) rmSync(join(folder, "1.0.0/node_modules", name), { recursive: true });
    expect(runInstalled()).toBe("1.0.0 a+b1 b2 audit");
    expect(readdirSync(join(root, "opt/stackade/current/node_modules"))).toEqual(["a", "b"]);
    expect(loadConfigFile(join(root, CONFIG)).version).toBe(1);
    expect(lstatSync(join(root, CONFIG)).mode & 0o007).toBe(0);
  });

  test("a second install changes no file", () => {
    take(plan("1.0.0"));
    expect(plan("1.0.0").filter(({ says }) => !says.startsWith("Run systemd-sysusers --root="))).toEqual([]);
  });

  test("an update can be gone back on, and only the release before it is kept", () => {
    take(plan("1.0.0"));
    expect(() => rollbackPlan(root)).toThrow("no earlier release");
    take(plan("2.0.0"));
    take(plan("3.0.0"));
    expect(runInstalled()).toMatch(/^3/);
    take(rollbackPlan(root));
    expect(runInstalled()).toMatch(/^2/);
    expect(readdirSync(join(root, "opt/stackade/releases")).map((name) => name[0])).toEqual(["2", "3"]);
  });

  test("going back to a release brings back the unit that ran it", () => {
    const unit = join(root, "etc/systemd/system/stackade.service");
    take(plan("1.0.0"));
    const newer = readFileSync(unit, "utf8");
    writeFileSync(unit, "ExecStart=cage -- stackade start");
    take(plan("2.0.0"));
    expect(readFileSync(unit, "utf8")).toBe(newer);
    take(rollbackPlan(root));
    expect(readFileSync(unit, "utf8")).toBe("ExecStart=cage -- stackade start");
    take(rollbackPlan(root));
    expect(readFileSync(unit, "utf8")).toBe(newer);
  });

  test("an update that would refuse the cabinet's config changes nothing", () => {
    take(plan("1.0.0"));
    put(root, { [CONFIG]: { version: 1, cabinet: { stations: 9 } } });
    expect(() => plan("2.0.0")).toThrow(/cabinet\.stations/);
  });

  test("books, a config and someone else's command come through install, update and uninstall untouched", () => {
    const theirs = { [BOOKS]: "books", [CONFIG]: '{ "version": 1 } // mine', "usr/local/bin/stackade": "npm's" };
    put(root, theirs);
    for (const version of ["1.0.0", "2.0.0"]) take(plan(version));
    take(uninstallPlan(root));
    const left = filesIn(root).filter((path) => !/^etc\/(\.pwd\.lock|passwd|group|g?shadow)-?$/.test(path));
    expect(Object.fromEntries(left.map((path) => [path, readFileSync(join(root, path), "utf8")]))).toEqual(theirs);
    expect(uninstallPlan(root)).toEqual([]);
  });

  test.skipIf(!ANALYZE)("systemd finds nothing wrong with the unit, which starts at boot", () => {
    take(plan("1.0.0"));
    const unit = "[Unit]\nDefaultDependencies=no\n";
    put(root, {
      "usr/bin/chown": "",
      "usr/bin/chvt": "",
      "usr/bin/udevadm": "",
      "usr/lib/systemd/system/sysinit.target": unit,
    });
    chmodSync(join(root, "usr/lib/systemd/system/sysinit.target"), 0o644);
    const { status, stderr } = spawnSync(ANALYZE!, ["verify", `--root=${root}`, "stackade.service"], {
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(realpathSync(join(root, "etc/systemd/system/multi-user.target.wants/stackade.service"))).toBe(
      join(root, "etc/systemd/system/stackade.service"),
    );
  });

  test("a host that keeps failing is started ever more slowly, and one that ran a while at once", () => {
    take(plan("1.0.0"));
    put(folder, { "bin/sleep": '#!/bin/sh\necho "$1"\n' });
    const env = { PATH: `${join(folder, "bin")}:${process.env.PATH}`, RUNTIME_DIRECTORY: join(folder, "bin") };
    const wait = (): number => Number(execFileSync(join(root, "opt/stackade/current/back-off"), { env }));
    expect(Array.from({ length: 11 }, wait)).toEqual([0, 0, 0, 0, 2, 4, 8, 16, 32, 60, 60]);
    for (const name of readdirSync(join(folder, "bin"))) utimesSync(join(folder, "bin", name), 1000, 1000);
    expect(wait()).toBe(0);
  });

  test("under Debian 12's cage a second screen is turned off, and under a later one it is left to cage", () => {
    take(plan("1.0.0"));
    const sockets = { "card0-DP-1": "disconnected", "card0-DP-2": "connected", "card0-HDMI-A-1": "connected" };
    const after = (version: string): string[] => {
      put(folder, { "bin/cage": `#!/bin/sh\necho Cage version ${version}\n` });
      for (const [name, status] of Object.entries(sockets)) put(folder, { [`drm/${name}/status`]: `${status}\n` });
      const env = { PATH: `${join(folder, "bin")}:${process.env.PATH}` };
      execFileSync(join(root, "opt/stackade/current/one-screen"), [join(folder, "drm")], { env });
      return Object.keys(sockets).map((name) => readFileSync(join(folder, "drm", name, "status"), "utf8").trim());
    };
    expect(after("0.2.0")).toEqual(Object.values(sockets));
    expect(after("0.1.4")).toEqual(["disconnected", "connected", "off"]);
  });

  test("a dry run says each step and takes none", () => {
    const said = execFileSync(process.execPath, [CLI, "install", "--root", root, "--dry-run"], { encoding: "utf8" });
    expect(said).toContain(`Write ${root}/etc/systemd/system/stackade.service`);
    expect(said).not.toContain("systemctl");
    expect(existsSync(root)).toBe(false);
  });

  test("an empty --root does not come to mean this machine", () => {
    const { status, stderr } = spawnSync(process.execPath, [CLI, "install", "--root", "", "--dry-run"], {
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: "--root needs a folder.\n" });
  });
});
