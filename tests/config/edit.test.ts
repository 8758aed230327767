import fc from "fast-check";
import { expect, test } from "vitest";
import { editConfig } from "../../src/config/edit.ts";
import { readConfig } from "../../src/config/read.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { applyChanges, type Change, describeSetting } from "../../src/config/settings.ts";
import { starterConfig } from "../../src/config/starter.ts";
import { refusalOf } from "./support.ts";

const TYPED = `// Bar cabinet
{
\t"version": 1,
\t"Coins": {
\t\t"PerCredit": "2", // since March
\t\t"slots": [ /* left */ { "value": 25 }, { "value": 100 } /* notes */ ]
\t}, // money
\t"sound": { "music": 010 /* neighbours */ } // last
}
`;

test("a change touches only its value, in whatever case the key was typed", () => {
  expect(editConfig(TYPED, [{ path: ["coins", "perCredit"], value: 4 }])).toBe(TYPED.replace('"2"', "4"));
});

test("a new group follows the file's own indent and line ends", () => {
  const windows = (text: string): string => text.replaceAll("\n", "\r\n");
  expect(editConfig(windows(TYPED), [{ path: ["display", "crt"], value: true }])).toBe(
    windows(TYPED.replace(" // last\n", ', // last\n\t"display": { "crt": true }\n')),
  );
});

test("plain JSON stays plain JSON", () => {
  const plain = JSON.stringify({ version: 1, sound: { music: 1, effects: 2 } }, null, 2);
  const edited = editConfig(plain, [{ path: ["sound", "effects"] }, { path: ["cabinet", "name"], value: 'A "B"' }]);
  expect(JSON.parse(edited)).toEqual({ version: 1, sound: { music: 1 }, cabinet: { name: 'A "B"' } });
});

test("a change to no setting, or to a wrong value, is refused", () => {
  expect(refusalOf(() => editConfig(TYPED, [{ path: ["__proto__", "a"], value: 1 }]))).toContain("is not a setting");
  expect(refusalOf(() => applyChanges(makeConfig(), [{ path: ["sound", "music"], value: 101 }]))).toContain(
    "sound.music must be a whole number from 0 to 100",
  );
});

test("a menu gets each setting's kind and range from the schema", () => {
  expect(describeSetting(["cabinet", "stations"])).toMatchObject({ kind: "number", least: 1, most: 4 });
  expect(describeSetting(["coins", "slots", 3, "value"])).toMatchObject({ kind: "number", least: 1 });
  expect(describeSetting(["display", "rotation"])).toMatchObject({ kind: "choice", choices: [0, 90, 180, 270] });
  expect(describeSetting(["coins", "freePlay"])).toMatchObject({ kind: "flag" });
  expect(describeSetting(["attract", "messages"])).toMatchObject({ kind: "list", most: 100 });
});

const CHANGES: Change[] = [
  { path: ["coins", "perCredit"], value: 7 },
  { path: ["coins", "perCredit"] },
  { path: ["coins", "slots", 0, "value"], value: 5 },
  { path: ["coins", "slots", 3, "value"], value: 50 },
  { path: ["coins", "slots", 1, "value"] },
  { path: ["coins", "slots", 0] },
  { path: ["coins", "slots"], value: [{ value: 9 }] },
  { path: ["coins", "slots"] },
  { path: ["coins", "prices", "tower"], value: 2 },
  { path: ["coins"] },
  { path: ["sound", "music"], value: 0 },
  { path: ["sound", "music"] },
  { path: ["sound", "effects"], value: 5 },
  { path: ["sound"] },
  { path: ["attract", "order", 1], value: "title" },
  { path: ["attract", "order", 7] },
  { path: ["attract", "messages"], value: ['$& "/* ', "ハッピーアワー".repeat(20)] },
];

test("any changes give the file the config that they give in memory, and every comment stays", () => {
  const files = fc.constantFrom(TYPED, TYPED.replaceAll("\n", "\r\n"), '{"version":1,}', starterConfig("docs"));
  const check = (text: string, changes: Change[]): void => {
    const edited = editConfig(text, changes);
    const expected = changes.reduce((config, change) => applyChanges(config, [change]), readConfig(text));
    expect(readConfig(edited)).toEqual(expected);
    for (const comment of text.match(/\/\/[^\r\n]*|\/\*.*?\*\//g) ?? []) expect(edited).toContain(comment);
  };
  fc.assert(fc.property(files, fc.array(fc.constantFrom(...CHANGES), { maxLength: 6 }), check), {
    seed: 1,
    numRuns: 400,
  });
});
