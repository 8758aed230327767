import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadConfigFile, saveSettings } from "../../kiosk/config-file.ts";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { readConfig } from "../../src/config/read.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { currentName, ownWording } from "../../src/games/own-words.ts";
import { englishTexts } from "../../src/games/phrases.ts";
import { pageMessageSchema } from "../../src/protocol/messages.ts";
import { createRig } from "../cabinet/rig.ts";
import { choose, enter, openMenu, pressKeys, shown } from "../cabinet/service.ts";
import { folderWith, stackade } from "../config/support.ts";
import { staged } from "../scene/frames.ts";
import { TRANSLATIONS } from "./translations.ts";

const configWith = (phrases) => JSON.stringify({ version: 1, phrases }, null, 1);

test("a venue rewords a plain phrase, one with values and a kind's own, in one language only", () => {
  const phrases = {
    fr: {
      "hints.leave": "<b>$&</b>",
      "money.balance": "{count} {count|JETON|JETONS}",
      "tower.listing.name": "Gratte-ciel",
    },
  };
  const textIn = (language) =>
    staged((boot) => boot({ cabinet: { language }, phrases }).coin(3).press(0, "start")).text();
  expect(textIn("fr")).toEqual(expect.arrayContaining(["<b>$&</b>", "2 JETONS", "GRATTE-CIEL", "CHOIX DU JEU"]));
  expect(textIn("en")).toEqual(expect.arrayContaining(["LEAVE", "CREDIT 2", "TOWER"]));
});

test.each([
  [{ "prompts.coim": "X" }, 'line 5: phrases.en."prompts.coim" is not a phrase. The nearest is "prompts.coin"'],
  [{ "insert coin": "X" }, 'The nearest is "prompts.coin"'],
  [{ constructor: "X" }, "is not a phrase"],
  [{ "money.balance": "{credits}" }, "can have only {count} in { }"],
  [{ "money.balance": "{count" }, "has a { with no } after it"],
  [{ "money.balance": "{count|A|B|C}" }, "has more forms than a singular and a plural"],
  [{ "prompts.coin": "{count}" }, "has no values"],
  [{ "prompts.coin": "X".repeat(25) }, "has room for 24 characters, not 25"],
  [{ "prompts.coin": " " }, "must not be empty"],
  [{ "prompts.coin": "\u202eX" }, "must have no control characters"],
  [{ prompts: { coin: "X" } }, "must be text"],
])("%j is refused", (en, cause) => {
  let message = "";
  try {
    readConfig(configWith({ en }));
  } catch (refusal) {
    message = refusal.inFile("c.json");
  }
  expect(message).toContain(cause);
});

describe("a later release", () => {
  test("opens the words that were written for each released phrase", () => {
    const released = readFileSync("tests/languages/released-phrases.txt", "utf8").trim().split("\n");
    const words = released.map((line) => {
      const [, name, room, values] = /^(.+)\t(\d+)\t?(.*)$/.exec(line);
      return [name, values.replace(/\w+/g, "{$&}").padEnd(Number(room), "x")];
    });
    // If this fails, put the old name in RETIRED, and give the changed phrase a new one.
    expect(Object.keys(makeConfig({ phrases: { en: Object.fromEntries(words) } }).phrases.en).length).toBeGreaterThan(
      1500,
    );
  });

  test("carries words over to a phrase's new name if they still fit it, and passes over a dropped one's", () => {
    const retired = { "a.old": "a.older", "a.older": "prompts.coin", "b.old": "prompts.start", gone: null };
    const own = { "a.old": "PAY", "b.old": "{count}", gone: "X" };
    expect([currentName("a.old", retired), currentName("gone", retired)]).toEqual(["prompts.coin", null]);
    expect(ownWording(own, retired)).toEqual({ ...own, "prompts.coin": "PAY" });
    expect(ownWording({ ...own, "prompts.coin": "NEW" }, retired)["prompts.coin"]).toBe("NEW");
  });
});

describe("from the panel", () => {
  const find = (rig, letters) => enter(choose(openMenu(rig), "LANGUAGE", "YOUR OWN WORDS", "FIND A PHRASE"), letters);
  const retype = (rig, text) => {
    const keys = [...Array(40).fill("Backspace"), ...text];
    return rig.signal(...keys.map((key) => ({ type: "typed", key }))).press(0, "a");
  };

  test("a phrase is found by its letters, changed wherever it is said, and put back", () => {
    const rig = choose(find(createRig(), "INSERT"), "INSERT COIN");
    enter(rig.hold(0, "hold", 1).hold(0, "hold", 1).hold(0, "hold", 1).hold(0, "hold", 1), "TOKEN").step(30);
    expect(shown(rig)).toMatchObject({ row: "INSERT TOKEN", value: "CHANGED" });
    expect(rig.cabinet.config.phrases.en).toMatchObject({
      "prompts.coin": "INSERT TOKEN",
      "select.needsCoin": "INSERT TOKEN",
    });
    expect(rig.cabinet.phrases.prompts.coin).toBe("INSERT TOKEN");
    expect(shown(retype(rig.press(0, "a"), "")).message).toBe("The original is back.");
    expect(rig.cabinet.config.phrases.en).toEqual({});
  });

  const rigIn = (language) => createRig({ cabinet: { language } }, { translations: TRANSLATIONS });
  const rowsOf = ({ cabinet }) => itemsOf(cabinet, cabinet.service, cabinet.service.pages.at(-1));

  test("a phrase of the menu's is told from one of the players' that reads the same", () => {
    expect(rowsOf(find(rigIn("fr"), "INSEREZ")).filter(({ label }) => label === "INSÉREZ UNE PIÈCE")).toMatchObject([
      { value: "" },
      { value: "CE MENU" },
    ]);
  });

  test("Japanese begins on kana, with one key between their two pages, and either kind finds both", () => {
    const rig = choose(openMenu(rigIn("ja")), "LANGUAGE", "YOUR OWN WORDS", "FIND A PHRASE");
    pressKeys(rig, ["かな", "こ", "い", "るがぱ", "ん", "カナ", "ヲ", "アイウ", "DONE"]);
    expect(rowsOf(rig).map(({ label }) => label)).toContain("コインを入れてね");
    pressKeys(rig.press(0, "a"), ["ア", "?&£", "ABC", "Q"]);
    expect(shown(rig).value).toMatch(/^コインを.*アQ$/);
    const message = choose(openMenu(rigIn("ja")), "ATTRACT", "MESSAGES", "ADD A MESSAGE");
    expect(shown(pressKeys(message, "ア")).value).toBe("ア");
  });

  test("wrong braces are refused in plain words, and nothing is lost", () => {
    const rig = retype(choose(find(createRig(), "NEEDS"), "BONUS {tier} NEEDS"), "{tear}");
    expect(shown(rig)).toMatchObject({
      value: "{tear}",
      message: "Curly brackets go in pairs, and can hold only {tier}.",
    });
  });

  test("what it saves goes into the config file under the phrase's whole name, and comes out again", () => {
    const file = join(folderWith({ "c.json": '{ "version": 1 } // ours' }), "c.json");
    const path = ["phrases", "ja", "solo.readouts.LINES LEFT"];
    saveSettings(file, [{ path, value: 'あと"\\' }]);
    expect(loadConfigFile(file).phrases.ja).toEqual({ [path[2]]: 'あと"\\' });
    saveSettings(file, [{ path }]);
    expect([loadConfigFile(file).phrases.ja, readFileSync(file, "utf8")]).toEqual([
      {},
      expect.stringContaining("// ours"),
    ]);
  });

  test("the longest name can be sent to the host", () => {
    const changes = [...englishTexts().keys()].sort((a, b) => b.length - a.length).slice(0, 1);
    const request = {
      type: "save-settings",
      changes: changes.map((name) => ({ path: ["phrases", "en", name], value: "X" })),
    };
    expect(pageMessageSchema.safeParse(request).success).toBe(true);
  });
});

test("`stackade phrases` prints lines that a config takes as they are", () => {
  const folder = folderWith({ "cabinet-config.json": configWith({ de: { "prompts.coin": "MARKE REIN" } }) });
  const { stdout } = stackade(folder, "phrases", "--language", "de");
  expect(stdout).toContain('"prompts.coin": "MARKE REIN", // yours, room for 24\n');
  expect(stdout).toContain('"money.balance": "KREDIT {count}", // room for 80, {count}\n');
  const { phrases } = readConfig(`{ "version": 1, "phrases": { "de": {\n${stdout}} } }`);
  expect(phrases.de["tower.listing.name"]).toBe("Turm");
});

test("`stackade phrases` finds words that are typed without their accents", () => {
  expect(stackade(folderWith({}), "phrases", "--language", "fr", "inserez").stdout).toContain('"prompts.coin"');
});
