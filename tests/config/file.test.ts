import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BadInput } from "../../kiosk/bad-input.ts";
import { loadConfigFile, openConfig, saveSettings } from "../../kiosk/config-file.ts";
import { folderWith } from "./support.ts";

const TEXT = '{ "version": 1, // ours\r\n "cabinet": { "name": "Café" }, "sound": { "music": 10 } }';
const QUIETER = [{ path: ["sound", "music"], value: 5 }];
const onUnix = test.skipIf(process.platform === "win32");

const ENCODINGS: [string, (text: string) => Buffer][] = [
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 with no BOM", (text) => Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
];

function fileWith(content: string | Buffer): { file: string; folder: string } {
  const folder = folderWith({ "c.json": content });
  return { file: join(folder, "c.json"), folder };
}

test.each(ENCODINGS)("a file in %s is read, and saved the same way", (_, encode) => {
  const { file } = fileWith(encode(TEXT));
  expect(loadConfigFile(file).cabinet.name).toBe("Café");
  expect(saveSettings(file, QUIETER).sound.music).toBe(5);
  expect(readFileSync(file)).toEqual(encode(TEXT.replace("10", "5")));
  saveSettings(file, [{ path: ["cabinet", "name"], value: "€ 遊 🎮" }]);
  expect(loadConfigFile(file).cabinet.name).toBe("€ 遊 🎮");
});

test("a file over 1 MB is refused", () => {
  expect(loadConfigFile(fileWith(TEXT.padEnd(2 ** 20 - 1)).file).sound.music).toBe(10);
  expect(() => loadConfigFile(fileWith(TEXT.padEnd(2 ** 20 + 1)).file)).toThrow("is too large: the limit is 1 MB");
});

test("a missing file and a folder are bad input", () => {
  const folder = folderWith();
  expect(() => loadConfigFile(join(folder, "none.json"))).toThrow(/none.json cannot be read: there is no such file/);
  expect(() => loadConfigFile(folder)).toThrow("is a folder, not a file");
});

onUnix("saving puts a whole new file in place, with the old one's mode, behind any link", () => {
  const { file, folder } = fileWith(TEXT);
  const link = join(folder, "link.json");
  symlinkSync(file, link);
  chmodSync(file, 0o640);
  const before = statSync(file);
  saveSettings(link, QUIETER);
  expect(statSync(file).ino).not.toBe(before.ino);
  expect(statSync(file).mode).toBe(before.mode);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test("a draft left by a power cut is ignored, and goes at the next save", () => {
  const { file, folder } = fileWith(TEXT);
  writeFileSync(`${file}.saving`, '{ "vers');
  expect(saveSettings(file, QUIETER).cabinet.name).toBe("Café");
  expect(readdirSync(folder)).toEqual(["c.json"]);
});

test("a save that fails leaves the file as it was", () => {
  const { file } = fileWith(TEXT);
  expect(() => saveSettings(file, [{ path: ["sound", "music"], value: 500 }])).toThrow(BadInput);
  mkdirSync(`${file}.saving`);
  expect(() => saveSettings(file, QUIETER)).toThrow(/c.json cannot be written/);
  expect(readFileSync(file, "utf8")).toBe(TEXT);
});

test("saving makes the file if there is none", () => {
  const file = join(folderWith(), "new", "c.json");
  saveSettings(file, QUIETER);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ version: 1, sound: { music: 5 } });
});

test.each([
  ["mistyped", TEXT.replace("10", "ten"), "line 2"],
  ["emptied", "", "the file is empty"],
  ["zeroed", "\0".repeat(64), "line 1"],
])("with its file %s, the cabinet runs on the last good one and says why", (_, broken, cause) => {
  const { file, folder } = fileWith(TEXT);
  const good = openConfig(file, join(folder, "data"));
  expect(good.problem).toBeNull();
  writeFileSync(file, broken);
  expect(openConfig(file, join(folder, "data"))).toEqual({
    warnings: [],
    config: good.config,
    problem: expect.stringContaining(cause),
  });
  expect(readFileSync(file, "utf8")).toBe(broken);
});

test("a broken file with no good one before it is bad input", () => {
  const { file, folder } = fileWith("{");
  expect(() => openConfig(file, folder)).toThrow(/c.json, line 1: .*closing } is missing/);
});

onUnix("only its owner can read the last good config, which may hold a password", () => {
  const { file, folder } = fileWith(TEXT);
  openConfig(file, folder);
  expect(statSync(join(folder, "last-good-config.json")).mode & 0o777).toBe(0o600);
});

test("a file that has gone gives way to the last good one, but a mistyped name is bad input", () => {
  const { file, folder } = fileWith(TEXT);
  const { config } = openConfig(file, folder);
  expect(() => openConfig(`${file}n`, folder)).toThrow(/c.jsonn cannot be read: there is no such file/);
  rmSync(file);
  expect(openConfig(file, folder)).toEqual({ config, warnings: [], problem: expect.stringContaining("no such file") });
});

test("a certificate's path with a lone backslash is refused by name", () => {
  const { file } = fileWith('{ "version": 1, "venue": { "broker": "mqtts://office", "ca": "certs\\broker.crt" } }');
  expect(() => loadConfigFile(file)).toThrow(/venue.ca must have \/ or/);
});
