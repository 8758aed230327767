import { createPhrases, type Phrases } from "../ui/phrases/index.ts";
import type { Language } from "../ui/phrases/languages.ts";
import { overhangOf } from "../ui/phrases/overhang.ts";
import { RETIRED, type Retired } from "../ui/phrases/retired.ts";
import { BadTemplate, parseTemplate, placeholdersOf } from "../ui/phrases/template.ts";
import type { Text, Wording } from "../ui/phrases/wording.ts";
import { englishTexts } from "./phrases.ts";

// A venue's own words for phrases, from `phrases` in the config.

export const LONGEST_TEXT = 300;

/** The most characters that may stand in a phrase's place: a word's, a line's or a paragraph's. */
export function roomOf({ text, placeholders }: Text): number {
  if (text.length > 30 || placeholders.includes("detail")) return LONGEST_TEXT;
  return text.length > 12 || placeholders.length > 0 || /[a-z]{2} /.test(text) ? 80 : 24;
}

/** What is wrong with some words for a phrase, to follow its name, or null. */
export function flawIn(words: string, english: Text): string | null {
  const { placeholders } = english;
  if (words.trim() === "") return "must not be empty";
  if (words.length > roomOf(english)) return `has room for ${roomOf(english)} characters, not ${words.length}`;
  if (/[^\P{Cc}\n]|\p{Bidi_Control}/u.test(words)) return "must have no control characters but \\n";
  try {
    const unknown = placeholdersOf(parseTemplate(words)).find((name) => !placeholders.includes(name));
    if (unknown === undefined) return null;
  } catch (error) {
    if (error instanceof BadTemplate) return error.message;
    throw error;
  }
  if (placeholders.length === 0) return "has no values, so it can have nothing in { }";
  return `can have only ${placeholders.map((name) => `{${name}}`).join(" and ")} in { }`;
}

/** A phrase's name in this release, or null if it has been dropped. */
export function currentName(name: string, retired: Retired = RETIRED): string | null {
  const next = Object.hasOwn(retired, name) ? retired[name] : undefined;
  return next === undefined ? name : next && currentName(next, retired);
}

/** By the names of this release. Words for a retired name give way to any for its new one, or if they no longer fit. */
export function ownWording(own: Wording, retired: Retired = RETIRED): Wording {
  const carried = Object.entries(own).flatMap(([old, words]) => {
    const name = currentName(old, retired);
    const english = name === null ? undefined : englishTexts().get(name);
    return english && name !== old && flawIn(words, english) === null ? [[name, words]] : [];
  });
  return { ...Object.fromEntries(carried), ...own };
}

/** A language's phrases, with the venue's own words over its translation. */
export function ownPhrases(language: Language, translation: Wording, own: Wording): Phrases {
  const wording = ownWording(own);
  const rewordings = Object.entries(wording).map(
    ([name, words]) => [words, translation[name] ?? englishTexts().get(name)?.text ?? words] as const,
  );
  return createPhrases(language, { ...translation, ...wording }, overhangOf(rewordings));
}
