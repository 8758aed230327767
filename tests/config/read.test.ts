import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/config/problems.ts";
import { readConfig } from "../../src/config/read.ts";
import { configSchema, makeConfig } from "../../src/config/schema.ts";
import { mistyped, misvalued, refusalOf } from "./support.ts";

const CLEAN = `{
  "version": 1,
  "cabinet": { "name": "Front // door", "stations": 3 },
  "coins": { "freePlay": true, "slots": [{ "value": 25 }] },
  "display": { "renderer": "canvas", "rotation": 90 },
  "rules": { "bag": "IOT" },
  "books": { "dayStartsAt": 5 },
  "service": { "pin": "0123" }
}`;

function refusalWith(from: string, to: string): string {
  return refusalOf(() => readConfig(CLEAN.replace(from, to)));
}

test("every key is optional but version", () => {
  expect(readConfig('{ "version": 1 }')).toEqual(makeConfig());
  expect(refusalOf(() => readConfig("{}"))).toBe("file, line 1: version is missing: it must be 1");
});

test("a clean file gives its values, and defaults for the rest", () => {
  expect(readConfig(CLEAN)).toMatchObject({
    cabinet: { name: "Front // door", stations: 3 },
    coins: { freePlay: true, perCredit: 1, slots: [{ value: 25 }] },
    service: { pin: "0123" },
  });
});

test.each([
  ["CRLF", "\n", "\r\n"],
  ["line comments", "\n", ' // "a": True, {\n'],
  ["block comments", ":", "/* }\n */:"],
  ["trailing commas", " }", ", }"],
  ["a number in quotes", ": 3", ': "3"'],
  ["a numbered choice in quotes", "90", '" 90 "'],
  ['"True"', "true", '"True"'],
  ["a bare TRUE", "true", "TRUE"],
  ['"yes"', "true", '"yes"'],
  ["keys in another case", '"coins": { "freePlay"', '"COINS": { "freeplay"'],
  ["a key in a list in another case", '"value"', '"Value"'],
  ["a choice in another case", "canvas", "Canvas"],
  ["a choice in full-width letters", "canvas", "ｃａｎｖａｓ"],
  ["letters in lower case", "IOT", "iot"],
  ["an hour with a leading zero", ": 5", ": 05"],
  ["a PIN without quotes", '"0123"', "0123"],
  ["no-break spaces", ": ", ":\u00a0"],
])("a file with %s reads as the clean one does", (_, from, to) => {
  expect(CLEAN).toContain(from);
  expect(readConfig(CLEAN.replaceAll(from, to))).toEqual(readConfig(CLEAN));
});

test("text that looks like a number or a truth stays as it was typed", () => {
  const { attract } = readConfig('{ "version": 1, "attract": { "messages": ["007", "True", " 3 "] } }');
  expect(attract.messages).toEqual(["007", "True", " 3 "]);
});

describe("a mistake is named with its line", () => {
  test.each([
    [": 3", ": 9", "line 3: cabinet.stations must be a whole number from 1 to 4 (it is 9)"],
    [": 3", ': "1.000"', 'line 3: cabinet.stations must be a whole number from 1 to 4 (it is "1.000")'],
    [
      "25",
      "0",
      'line 4: coins.slots[0].value must be a sum such as "1.50" or a whole number of the smallest unit from 1',
    ],
    ["canvas", "webgl", 'line 5: display.renderer must be "auto", "webgpu" or "canvas" (it is "webgl")'],
    ["true", '"maybe"', 'line 4: coins.freePlay must be true or false (it is "maybe")'],
    ['"rules"', '"Cabinet"', "line 6: cabinet is a duplicate key: it is also on line 3"],
    [
      "stations",
      "statoins",
      'line 3: cabinet.statoins is not a known key. The nearest is "stations". Allowed here: name,',
    ],
    ['"bag"', '"freeplay"', "line 6: rules.freeplay is not a known key. Did you mean coins.freePlay?"],
    ['"books"', '"__proto__"', "line 7: __proto__ is not a known key"],
    ['"version": 1', '"version": 2', "line 2: version 2 is for a newer Stackade"],
    ["90 },", "90 }", "line 6: column 3: a comma is missing before this"],
    ['"canvas"', "“canvas”", "line 5: column 28: this is not a number, true or false; keys and text go in straight"],
    ["Front", "C:\\games", "line 3: column 24: in text, write \\\\ for each \\"],
    ['"rules": { "bag": "IOT"', '"branding": { "logo": "art\\title.png"', "line 6: branding.logo must have / or \\\\"],
  ])("%s as %s", (from, to, message) => {
    expect(refusalWith(from, to)).toContain(`file, ${message}`);
  });

  test("in a file with CRLF too", () => {
    expect(refusalOf(() => readConfig(CLEAN.replace("90", "45").replaceAll("\n", "\r\n")))).toContain("line 5:");
  });
});

test("all the mistakes are listed at once, in the file's order", () => {
  const refusal = refusalOf(() => readConfig(CLEAN.replace(": 5", ": 24").replace(": 3", ": 0").replace("bag", "bog")));
  expect(refusal.match(/line \d/g)).toEqual(["line 3", "line 6", "line 7"]);
});

test("the list of mistakes stops at twenty", () => {
  const keys = Array.from({ length: 500 }, (_, index) => `"k${index}": 1`);
  const lines = refusalOf(() => readConfig(`{ "version": 1, ${keys} }`)).split("\n");
  expect(lines.slice(20)).toEqual(["file: there are more; fix these first"]);
});

test("more than 32 levels deep is refused", () => {
  const nested = (levels: number): string => refusalOf(() => readConfig("[".repeat(levels) + "]".repeat(levels)));
  expect(nested(32)).not.toContain("deep");
  expect(nested(33)).toBe("file, line 1: nested more than 32 levels deep");
  expect(nested(500_000)).toBe("file, line 1: nested more than 32 levels deep");
});

test("a refusal cannot send control codes to the terminal", () => {
  expect(refusalWith("canvas", "\\u001b[2J\\u009b")).toContain('"\\u001b[2J\\u009b"');
});

test.each([
  '"venue": { "broker": ["mqtt://bar:hunter2@host"] }',
  '"venue": { "broker": "mqtt://host", "pasword": "hunter2" }',
  '"venue": { "broker": "mqtt://host", "password": hunter2 }',
  '"venue": { "broker": "mqtt://host", "password": "hunter2\\q" }',
  '"venue": "mqtt://bar:hunter2@host"',
  '"password": "hunter2"',
  '"coins": { "perCredit": "mqtt://bar:hunter2@host" }',
  '"mqtt://bar:hunter2@host": true',
])("a refusal of %s does not repeat the password", (setting) => {
  expect(refusalOf(() => readConfig(`{ "version": 1, ${setting} }`))).not.toContain("hunter2");
});

test("any text gives a valid config or a refusal", () => {
  const full = JSON.stringify(readConfig(CLEAN));
  const outcomes = new Set<string>();
  const texts = fc.oneof(mistyped(CLEAN), misvalued(full), fc.json(), fc.string({ unit: "binary" }));
  const check = (text: string): void => {
    try {
      const config = readConfig(text);
      expect(configSchema.parse(config)).toEqual(config);
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/\w+ \w+/);
      expect(error.message).not.toMatch(/must be $|must be \(|undefined|stock/m);
      outcomes.add("refused");
    }
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
