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

test("init writes a commented config of defaults, which points to the JSON Schema", () => {
  const folder = folderWith();
  expect(stackade(folder, "init").status).toBe(0);
  expect(readFileSync(join(folder, "cabinet-config.json"), "utf8")).toContain("// Places at the panel.");
  const { $schema, ...settings } = JSON.parse(stackade(folder, "check").stdout);
  expect(settings).toEqual(makeConfig());
  expect(existsSync(new URL($schema))).toBe(true);
});

test("init never overwrites", () => {
  const folder = folderWith({ "cabinet-config.json": "mine" });
  expect(stackade(folder, "init", ".")).toMatchObject({ status: 2, stderr: expect.stringContaining("already there") });
  expect(readFileSync(join(folder, "cabinet-config.json"), "utf8")).toBe("mine");
});
