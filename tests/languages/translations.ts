import type { Translations } from "../../src/cabinet/language.ts";
import { loadTranslation } from "../../src/games/phrases.ts";
import { LANGUAGES } from "../../src/ui/phrases/languages.ts";

export const OTHER_LANGUAGES = LANGUAGES.filter((language) => language !== "en");

/** All of them, as a page that has loaded them gives them to its cabinet. */
export const TRANSLATIONS: Translations = Object.fromEntries(
  await Promise.all(OTHER_LANGUAGES.map(async (language) => [language, await loadTranslation(language)])),
);
