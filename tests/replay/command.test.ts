import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI, folderWith, stackade } from "../config/support.ts";

const page = readFileSync("docs/replays.md", "utf8");
const [SINGLE, TOWER] = [...page.matchAll(/```json\n(.*?)```/gs)].map((match) => match[1]) as [string, string];

function oneLine(json: string): string {
  return JSON.stringify(JSON.parse(json));
}

function replay(name: string, content: string | Buffer, ...options: string[]): ReturnType<typeof stackade> {
  return stackade(folderWith({ [name]: content }), "replay", name, ...options);
}

test("the summary is the one in the manual", () => {
  const { status, stdout } = replay("single.json", SINGLE);
  expect(status).toBe(0);
  expect(page).toContain(`$ stackade replay single.json\n${stdout}\`\`\``);
});

test("the manual's example of the engine prints what it says", () => {
  const code = /```js\n(.*?)```/s.exec(page)![1]!;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" });
  expect(code.split("// ").at(-1)).toBe(stdout);
});

test("a .jsonl file saved by Notepad gives one result a line", () => {
  const saved = Buffer.from(`\ufeff${oneLine(SINGLE)}\r\n\r\n${oneLine(TOWER)}\r\n`, "utf16le");
  const results = replay("GAMES.JSONL", saved, "--json").stdout.trim().split("\n");
  expect(results.map((line) => JSON.parse(line))).toMatchObject([
    { ticks: 11, players: [{ lines: 1 }] },
    { rounds: 1 },
  ]);
});

test("a bad line is named by its place in the file, after the results before it", () => {
  const { status, stdout, stderr } = replay(
    "a.jsonl",
    `${oneLine(SINGLE)}\n\n${oneLine(SINGLE).replace("hard", "jump")}`,
    "--json",
  );
  expect(status).toBe(2);
  expect(JSON.parse(stdout).ticks).toBe(11);
  expect(stderr).toMatch(/^a.jsonl, line 3: players\[0].inputs\[1]\[1] must be buttons .* \(it is "jump"\)\n$/);
});

test.each([
  [
    "an illegal turn",
    "a.json",
    TOWER.replace('"column": 0', '"column": 40'),
    "a.json: round 1, seat 1: the O does not fit",
  ],
  ["a list named .json", "a.json", `${oneLine(TOWER)}\n${oneLine(TOWER)}`, "name this one .jsonl"],
  ["a laid-out replay named .jsonl", "a.jsonl", TOWER, "name a single replay .json"],
  ["an empty list", "a.jsonl", "\n", "a.jsonl: the file holds no replay"],
  [
    "a replay over 4 MB",
    "a.json",
    TOWER.padEnd(4 * 2 ** 20 + 1),
    "a.json: this replay is too large: the limit is 4 MB",
  ],
])("%s is bad input", (_, name, content, message) => {
  expect(replay(name, content)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16, big end first", (text) => Buffer.from(text, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("in %s, a replay is found and its line named among millions of blank lines, in little memory", (_, encode) => {
  const filler = `${"\r\n".repeat(1_000_000)}${"\u00a0 // café\r\n".repeat(50_000)}${"\n".repeat(3_000_000)}`;
  const folder = folderWith({ "a.jsonl": encode(`${filler}\u00a0${oneLine(SINGLE)}\r${filler}/`) });
  const command = ["--max-old-space-size=48", CLI, "replay", "a.jsonl"];
  expect(spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^Line 4050001: /),
    stderr: expect.stringMatching(/^a.jsonl, line 8100002: /),
  });
});

const MANY = { "many.jsonl": `${oneLine(SINGLE)}\n`.repeat(2000) };

test("a long output comes through a pipe whole, even before an error", () => {
  const { status, stdout } = replay("many.jsonl", `${MANY["many.jsonl"]}{}`, "--json");
  expect(status).toBe(2);
  expect(stdout.length).toBeGreaterThan(500_000);
  expect(stdout.match(/^{"ticks":11,.*}$/gm)).toHaveLength(2000);
});

test("it stops quietly when its reader leaves", async () => {
  const child = spawn(process.execPath, [CLI, "replay", "many.jsonl", "--json"], { cwd: folderWith(MANY) });
  child.stdout.once("data", () => child.stdout.destroy());
  const [complaints, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ complaints, status }).toEqual({ complaints: "", status: 0 });
});
