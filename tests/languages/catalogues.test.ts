import { describe, expect, test } from "vitest";
import { describeSetting } from "../../src/config/settings.ts";
import { flawIn } from "../../src/games/own-words.ts";
import { CATALOGUES, englishTexts } from "../../src/games/phrases.ts";
import { createPhrases, ENGLISH } from "../../src/ui/phrases/index.ts";
import { createLocale } from "../../src/ui/phrases/locale.ts";
import { phrase } from "../../src/ui/phrases/phrase.ts";
import { parseTemplate, placeholdersOf } from "../../src/ui/phrases/template.ts";
import { textsOf } from "../../src/ui/phrases/wording.ts";
import { createTypeface, glyphsWidth } from "../../src/ui/typeface.ts";
import { wrap } from "../../src/ui/wrap.ts";
import { METRICS } from "../scene/frames.ts";
import { OTHER_LANGUAGES, TRANSLATIONS } from "./translations.ts";

const face = createTypeface(METRICS);
const hasWords = (text: string): boolean => /\p{L}/u.test(text.replace(/\{(?!detail)\w+\}/g, ""));
/** A new one-player mode may stay English, as a kind that names no translations may. */
const isNewMode = (name: string): boolean =>
  /^solo\.(listings|readouts)\./.test(name) && OTHER_LANGUAGES.every((language) => !(name in TRANSLATIONS[language]));

describe.each(OTHER_LANGUAGES)("%s", (language) => {
  const wording = TRANSLATIONS[language];

  test("has every phrase of each catalogue that it is in", () => {
    const missing = CATALOGUES.filter(({ translations }) => language in translations)
      .flatMap(({ prefix, english }) => textsOf(english, prefix))
      .filter(([name, { text }]) => hasWords(text) && !(name in wording) && !isNewMode(name));
    expect(missing.map(([name]) => name)).toEqual([]);
  });

  test("keeps to the rules of a venue's own words, so that a venue can start from any of it", () => {
    const flaws = Object.entries(wording).flatMap(([name, words]) => {
      const english = englishTexts().get(name);
      const flaw = english === undefined ? "is no phrase" : flawIn(words, english);
      return flaw === null ? [] : `${name} ${flaw}`;
    });
    expect(flaws).toEqual([]);
  });

  test("leaves out no value that English shows, but for a report in English and a twelve-hour clock", () => {
    const dropped = Object.entries(wording).flatMap(([name, words]) => {
      const shown = [
        ...englishTexts()
          .get(name)
          .text.matchAll(/\{(?!detail|hour12)(\w+)\}/g),
      ].map(([, value]) => value);
      const kept = placeholdersOf(parseTemplate(words));
      return shown.filter((value) => !kept.includes(value)).map((value) => `${name} {${value}}`);
    });
    expect(dropped).toEqual([]);
  });

  test.skipIf(language === "ja")("is all in the display face", () => {
    const { format } = createPhrases(language, wording);
    const figures = [format.number(1e6), format.money(150, { currency: "€", decimals: 2 }), format.rank(1)];
    const letters = new Set([...Object.values(wording), ...figures].join("").replaceAll("\n", ""));
    expect([...letters].filter((letter) => glyphsWidth(face, letter) < 0)).toEqual([]);
  });
});

test("every function in a catalogue is a phrase, since any other would stay English", () => {
  const plain = (part, name: string): string[] => {
    if (typeof part === "function") return "source" in part ? [] : [name];
    return typeof part === "object" ? Object.entries(part).flatMap(([key, it]) => plain(it, `${name}.${key}`)) : [];
  };
  expect(CATALOGUES.flatMap(({ english, prefix }) => plain(english, prefix))).toEqual([]);
});

test("each choice of a setting has a word, unless it is a name", () => {
  const { settings, choices } = ENGLISH.service;
  const unworded = Object.keys(settings).flatMap((key) => {
    const path = key.replace("*", key.includes("sides") ? "station1" : "").split(".");
    if (/slots|bonus\.|\.$|[Ll]anguage/.test(path.join("."))) return [];
    const setting = describeSetting(path);
    const names = setting.kind === "choice" ? setting.choices.filter((choice) => typeof choice === "string") : [];
    return names.filter((choice) => !(choice in { ...choices, ...settings[key].choices }));
  });
  expect(unworded).toEqual(["korobeiniki", "afterglow"]);
});

test.each([
  ["en", "1,234,567", "€1,234.50", "¥1,000", "1:23.45", "2ND", "2026-12-25 19:30", "1 COIN"],
  ["fr", "1 234 567", "1 234,50 €", "1 000 ¥", "1:23,45", "2e", "25/12/2026 19:30", "1 PIÈCE"],
  ["es", "1.234.567", "1234,50 €", "1000 ¥", "1:23,45", "2.º", "25/12/2026 19:30", "1 MONEDA"],
  ["de", "1.234.567", "1.234,50 €", "1.000 ¥", "1:23,45", "2.", "25.12.2026 19:30", "1 MÜNZE"],
  ["ja", "1,234,567", "€1,234.50", "1,000円", "1:23.45", "2位", "2026/12/25 19:30", "1コイン"],
])("%s writes its own figures", (language, ...expected) => {
  const { format } = createPhrases(language, TRANSLATIONS[language] ?? {});
  const written = [
    format.number(1_234_567),
    format.money(123_450, { currency: "€", decimals: 2 }),
    format.money(1000, { currency: "¥", decimals: 0 }),
    format.figure("time", 5007),
    format.rank(2),
    format.date("2026-12-25 19:30"),
    format.money(1, { currency: "", decimals: 2 }),
  ];
  expect(written.map((text) => text.replace(/\u00a0/g, " "))).toEqual(expected);
});

test("a phrase takes the plural of its language, and an exact form before either", () => {
  const left = phrase("{count} {count|LIFE|LIVES}");
  const said = (text: string, language) => [0, 1, 2].map((count) => left.reword(text, createLocale(language))(count));
  expect(said(left.source, "en")).toEqual(["0 LIVES", "1 LIFE", "2 LIVES"]);
  expect(said("{count} {count|VIE|VIES}", "fr")).toEqual(["0 VIE", "1 VIE", "2 VIES"]);
  expect(said("{count|0=AUS|EINS|{count} LEBEN}", "de")).toEqual(["AUS", "EINS", "2 LEBEN"]);
});

test("a value with braces in it stays text", () => {
  expect(phrase("{one}, {other}")("{other}", "$& {")).toBe("{other}, $& {");
});

test("no line of Japanese begins with a closing mark or a small kana, or ends with an opening one", () => {
  const sentences = Object.values(TRANSLATIONS.ja).filter((text) => text.length > 24 && !text.includes("{"));
  const lines = [200, 330, 520].flatMap((width) =>
    sentences.flatMap((text) => wrap(face, text, width, 9999, 20).lines),
  );
  expect(lines.length).toBeGreaterThan(4 * sentences.length);
  expect(lines.filter((line) => /^[、。」）！？：ーっゃゅょッャュョ]|[「（]$/.test(line))).toEqual([]);
});
