// Installs Stackade from a tarball and from a git URL, and runs each outside the checkout. `npm run test:package`
// It fetches packages and may compile SQLite three times, so it is not part of `npm test`. The git URL gives the last commit.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const CHECKOUT = resolve(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "stackade-package-"));
// A user's shell has none of what `npm run` adds, and SQLite need not be fast here.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name));
const env = { ...Object.fromEntries(inherited), CFLAGS: "-O0", CXXFLAGS: "-O0" };

const USE_ENGINE = `import { Button, createGame, type Game, soloMode, step } from "stackade/engine";
const game: Game = createGame({ mode: soloMode("marathon"), seed: 7 });
for (let tick = 0; tick < 60; tick++) step(game, tick === 30 ? Button.hard : 0);
// @ts-expect-error The types are real ones.
game.score satisfies string;
console.log(game.stats.pieces);
`;

function shell(command: string, cwd: string): string {
  return execSync(command, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function runsCabinet(app: string): Promise<void> {
  const words = "node_modules/stackade/dist/node/kiosk/cli.js start --no-browser --port 0 --data data".split(" ");
  const host = spawn(process.execPath, words, { cwd: app, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(host, "exit");
  try {
    const [said] = await Promise.race([once(host.stdout, "data"), ended]);
    const url = /Listening on (\S+)/.exec(String(said))?.[1] ?? assert.fail("The host did not start");
    const script = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text())?.[1] ?? assert.fail("No page");
    assert.match(await (await fetch(new URL(script, url))).text(), /stackade/);
  } finally {
    host.kill();
    await ended;
  }
}

async function tryOut(name: string, source: string): Promise<void> {
  console.log(`Installing from ${source}`);
  const app = join(folder, name);
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  shell(`npm install --no-audit --no-fund "${source}"`, app);
  const stackade = (words: string): string => shell(`npx --no -- stackade ${words}`, app);

  stackade("init");
  assert.equal(JSON.parse(stackade("check")).version, 1);
  await runsCabinet(app);
  assert.equal(JSON.parse(stackade("audit --data data --json")).credits, 0, "the books were made");

  writeFileSync(join(app, "engine.ts"), USE_ENGINE);
  shell(`"${join(CHECKOUT, "node_modules/.bin/tsc")}" --strict --module nodenext --target es2023 engine.ts`, app);
  assert.equal(shell("node engine.js", app).trim(), "1");

  if (process.platform === "linux") {
    stackade("install --root root");
    rmSync(join(app, "node_modules"), { recursive: true });
    assert.equal(JSON.parse(shell("root/usr/local/bin/stackade audit --data data --json", app)).credits, 0);
  }
  console.log(`The ${name} works.`);
}

try {
  shell(`npm pack --pack-destination "${folder}"`, CHECKOUT);
  await tryOut("tarball", join(folder, readdirSync(folder)[0]!));
  await tryOut("git-url", `git+${pathToFileURL(CHECKOUT)}#${shell("git rev-parse HEAD", CHECKOUT).trim()}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
