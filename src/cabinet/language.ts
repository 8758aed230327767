import type { Config } from "../config/schema.ts";
import { ownPhrases } from "../games/own-words.ts";
import { ENGLISH, type Phrases } from "../ui/phrases/index.ts";
import type { Language } from "../ui/phrases/languages.ts";
import type { Wording } from "../ui/phrases/wording.ts";

/** Those that the page has loaded. They change only the words: until one has come, English stands in for it. */
export type Translations = Readonly<Partial<Record<Language, Wording>>>;

/** The languages that the cabinet speaks. */
export interface Speech {
  translations: Translations;
  /** Players have switched to the venue's second language. */
  isSecond: boolean;
  /** Since anybody was last at the cabinet. */
  idleTicks: number;
  /** The phrases of each language that has been spoken, and what they were made from. */
  readonly made: Map<Language, { readonly translation?: Wording; readonly own: Wording; readonly phrases: Phrases }>;
}

export function createSpeech(translations: Translations): Speech {
  return { translations, isSecond: false, idleTicks: 0, made: new Map() };
}

export function secondLanguageOf({ cabinet: { language, secondLanguage } }: Config): Language | null {
  return secondLanguage === "none" || secondLanguage === language ? null : secondLanguage;
}

/** A language's phrases with the venue's own words, which stay the same object for as long as those do. */
export function phrasesIn({ translations, made }: Speech, config: Config, language: Language): Phrases {
  const translation = translations[language];
  const own = config.phrases[language];
  const known = made.get(language);
  if (known !== undefined && known.translation === translation && known.own === own) return known.phrases;
  const isSame = known?.translation === translation && JSON.stringify(known?.own) === JSON.stringify(own);
  const isPlain = language === "en" && Object.keys(own).length === 0;
  const phrases = isSame ? known!.phrases : isPlain ? ENGLISH : ownPhrases(language, translation ?? {}, own);
  made.set(language, { translation, own, phrases });
  return phrases;
}
