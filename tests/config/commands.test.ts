import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { folderWith, stackade } from "./support.ts";

test("check prints the config with every default filled in", () => {
  const { status, stdout } = stackade(
    folderWith({ "c.json": '{ "Version": 1, "coins": { "perCredit": "3" }, }' }),
    "check",
    "c.json",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(makeConfig({ coins: { perCredit: 3 } }));
});

test("check exits with 2 and names the file, the line and the cause", () => {
  const folder = folderWith({ "cabinet-config.json": '{ "version": 1,\n"cabinet": { "stations": 5 } }' });
  expect(stackade(folder, "check")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("cabinet-config.json, line 2: cabinet.stations must be a whole number from 1 to 4"),
  });
});

test.each([
  { broker: "mqtt://bar:hunter2@127.0.0.1" },
  { broker: "mqtt://127.0.0.1", username: "bar", password: "hunter2" },
])("check never prints the password of %j", (venue) => {
  const { stdout, stderr } = stackade(
    folderWith({ "c.json": JSON.stringify({ version: 1, venue }) }),
    "check",
    "c.json",
  );
  expect(stdout).toContain("127.0.0.1");
  expect(stdout + stderr).not.toContain("hunter2");
});

test("check says in words which pictures will not be shown, whatever their names end in", () => {
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  const slides = ["good.png", "IMG_1.heic", "lost.png", "renamed.jpg"];
  const folder = folderWith({
    "c.json": JSON.stringify({ version: 1, attract: { slides }, branding: { logo: "logo.svg" } }),
    "good.png": Buffer.from("89504e470d0a1a0a", "hex"),
    "IMG_1.heic": heic,
    "renamed.jpg": heic,
    "logo.svg": '<?xml version="1.0"?><svg/>',
  });
  const { status, stdout, stderr } = stackade(folder, "check", "c.json");
  expect([status, JSON.parse(stdout).attract.slides]).toEqual([0, slides]);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/slide 2, "IMG_1.heic", will not be shown: it is a HEIC photo.*Save it as a PNG or a JPEG/),
    expect.stringMatching(/slide 3, "lost.png", will not be shown: there is no such file/),
    expect.stringMatching(/slide 4, "renamed.jpg", .*HEIC/),
    expect.stringMatching(/the logo, "logo.svg", .*SVG/),
  ]);
});

test("check warns of a binding to a key that does not exist, and names the nearest", () => {
  const stations = [{ cw: "key Contrl", ccw: "key Ctrl, key z, key 7, key Slash, key F11, key ChannelUp" }];
  const controls = { stations, testSwitch: "button 3, key Escpe" };
  const { status, stderr } = stackade(
    folderWith({ "c.json": JSON.stringify({ version: 1, controls }) }),
    "check",
    "c.json",
  );
  expect([status, ...stderr.trim().split("\n")]).toEqual([
    0,
    expect.stringContaining('"key Contrl" is no key that we know, so it may never work. The nearest is "key Control".'),
    expect.stringMatching(/"key Escpe".*"key Escape"/),
  ]);
});

test("init writes a commented config of defaults and a normal play time, which points to the JSON Schema", () => {
  const folder = folderWith();
  expect(stackade(folder, "init").status).toBe(0);
  expect(readFileSync(join(folder, "cabinet-config.json"), "utf8")).toContain("// Places at the panel.");
  const { $schema, ...settings } = JSON.parse(stackade(folder, "check").stdout);
  expect(settings).toEqual(makeConfig({ coins: { playTime: "normal" } }));
  expect(existsSync(new URL($schema))).toBe(true);
});

test("init never overwrites", () => {
  const folder = folderWith({ "cabinet-config.json": "mine" });
  expect(stackade(folder, "init", ".")).toMatchObject({ status: 2, stderr: expect.stringContaining("already there") });
  expect(readFileSync(join(folder, "cabinet-config.json"), "utf8")).toBe("mine");
});
