import { ENGLISH } from "../../ui/phrases/index.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../ui/phrases/languages.ts";
import { chime } from "../context.ts";
import { secondLanguageOf } from "../language.ts";
import type { Machine } from "../machine.ts";
import { changeSettings, listPage, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { ownWordsItems } from "./own-words-pages.ts";
import { setting } from "./setting-items.ts";

export function setLanguage(cabinet: Machine, menu: ServiceMenu, language: Language): void {
  if (changeSettings(cabinet, menu, { path: ["cabinet", "language"], value: language })) chime(cabinet, "confirm");
}

/** The languages in use, and any other that the venue has words for. */
function wordedLanguages({ config }: Machine): Language[] {
  const worded = LANGUAGES.filter((language) => Object.keys(config.phrases[language]).length > 0);
  return [...new Set([config.cabinet.language, secondLanguageOf(config) ?? config.cabinet.language, ...worded])];
}

/** Choosing a language leaves the cursor in this list, so that a wrong choice is undone without reading a word. */
const languageItems: Items = (cabinet, menu) => {
  const { language: words, inUse } = cabinet.phrases.service;
  return [
    ...LANGUAGES.map((language) => ({
      label: LANGUAGE_NAMES[language],
      hint: words.pick,
      value: language === cabinet.config.cabinet.language ? inUse : "",
      choose: () => setLanguage(cabinet, menu, language),
    })),
    setting(cabinet, menu, ["cabinet", "secondLanguage"]),
    ...wordedLanguages(cabinet).map((language) => ({
      ...submenu(menu, words.own, ownWordsItems(language)),
      value: LANGUAGE_NAMES[language],
    })),
  ];
};

/** The main page's line. It is in English too, whatever the language and the venue's words, as the way back. */
export function languageItem(cabinet: Machine, menu: ServiceMenu): Item {
  const { label, hint } = cabinet.phrases.service.language.open;
  const { language } = cabinet.config.cabinet;
  return {
    label: [...new Set([label, ENGLISH.service.language.open.label])].join(" / "),
    hint,
    value: LANGUAGE_NAMES[language],
    choose: () => menu.pages.push({ ...listPage(label, languageItems), row: LANGUAGES.indexOf(language) }),
  };
}
