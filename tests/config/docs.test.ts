import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadConfigFile } from "../../kiosk/config-file.ts";
import { valueAt } from "../../src/config/json-schema.ts";
import { readConfig } from "../../src/config/read.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { applyChanges } from "../../src/config/settings.ts";
import { EXAMPLES } from "../../src/config/starter.ts";
import { jsonSchemaText, referenceTables } from "./reference.ts";

const MARK = "<!-- `npm run docs:config` writes the rest from src/config. -->\n";
const page = readFileSync("docs/config.md", "utf8");

test("the reference page is current (npm run docs:config)", async () => {
  await expect(`${page.split(MARK)[0]}${MARK}\n${referenceTables()}`).toMatchFileSnapshot("../../docs/config.md");
});

test("the JSON Schema is current (npm run docs:config)", async () => {
  await expect(jsonSchemaText()).toMatchFileSnapshot("../../docs/cabinet-config.schema.json");
});

test("the reference page's example and the project's own config are valid", () => {
  expect(readConfig(/```jsonc\n(.*?)```/s.exec(page)![1]!).coins.perCredit).toBe(50);
  expect(loadConfigFile("cabinet-config.json").version).toBe(1);
});

test.each(Object.entries(EXAMPLES))("the starter config's example of %s is valid", (name, value) => {
  const path = name.split(".");
  expect(valueAt(applyChanges(makeConfig(), [{ path, value }]), path)).toEqual(value);
});
