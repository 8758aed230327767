import { hoursPhrases } from "../ui/phrases/hours/index.ts";
import { CABINET_CATALOGUE, type Catalogue } from "../ui/phrases/index.ts";
import type { Language } from "../ui/phrases/languages.ts";
import { type Text, textsOf, type Wording } from "../ui/phrases/wording.ts";
import { KINDS } from "./index.ts";

/** The cabinet's own phrases, and each kind's. */
export const CATALOGUES: readonly Catalogue[] = [
  CABINET_CATALOGUE,
  hoursPhrases,
  ...new Set(KINDS.map(({ phrases }) => phrases)),
];

let texts: ReadonlyMap<string, Text> | undefined;

/** Every phrase in English, by name. */
export function englishTexts(): ReadonlyMap<string, Text> {
  texts ??= new Map(CATALOGUES.flatMap(({ prefix, english }) => textsOf(english, prefix)));
  return texts;
}

/** All of a language's texts, for `createPhrases`. */
export async function loadTranslation(language: Language): Promise<Wording> {
  if (language === "en") return {};
  const parts = await Promise.all(CATALOGUES.map(({ translations }) => translations[language]?.()));
  const named = CATALOGUES.flatMap(({ prefix }, index) =>
    [parts[index]?.translation].flat().flatMap((part) => textsOf(part, prefix)),
  );
  return Object.fromEntries(named.map(([name, { text }]) => [name, text]));
}
