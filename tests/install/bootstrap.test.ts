import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";

const CHECKOUT = join(import.meta.dirname, "../..");
/** Notes what it is asked, and leaves what the real one would. */
const FAKE_NPM = `#!/bin/sh
echo "$1" >> asked
if [ "$1" = ci ]; then mkdir -p node_modules && cp package-lock.json node_modules/.package-lock.json; else mkdir -p dist/page; fi
`;

let clone: string;

function lock(version: string): void {
  writeFileSync(
    join(clone, "package-lock.json"),
    JSON.stringify({ packages: { "": {}, "node_modules/a": { version } } }),
  );
}

/** What npm is asked to do on the way to `npm start`. */
function start(): string {
  writeFileSync(join(clone, "asked"), "");
  const env = { PATH: clone + delimiter + process.env.PATH };
  execFileSync(process.execPath, [join(clone, ".ci/bootstrap.mjs"), "build"], { env, stdio: "ignore" });
  return readFileSync(join(clone, "asked"), "utf8").trim().replaceAll("\n", " ");
}

describe.skipIf(process.platform === "win32")("npm start", () => {
  beforeEach(() => {
    clone = mkdtempSync(join(tmpdir(), "clone-"));
    cpSync(join(CHECKOUT, ".ci"), join(clone, ".ci"), { recursive: true });
    writeFileSync(join(clone, "npm"), FAKE_NPM, { mode: 0o755 });
    mkdirSync(join(clone, "src"));
    lock("1");
  });

  afterEach(() => rmSync(clone, { recursive: true }));

  test("installs and builds the first time, and after that only what has changed", () => {
    expect([start(), start()]).toEqual(["ci run", ""]);
    writeFileSync(join(clone, "src/main.ts"), "");
    expect(start()).toBe("run");
    lock("2");
    expect(start()).toBe("ci run");
  });

  test("never installs into a node_modules that is a link", () => {
    symlinkSync(join(clone, "src"), join(clone, "node_modules"));
    expect(start()).toBe("run");
  });
});

test("the lock file names no registry", () => {
  expect(readFileSync(join(CHECKOUT, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});
