import * as z from "zod";
import { each, section } from "../../games/common/setting-fields.ts";
import { currentName, flawIn, LONGEST_TEXT } from "../../games/own-words.ts";
import { englishTexts } from "../../games/phrases.ts";
import { LANGUAGES } from "../../ui/phrases/languages.ts";
import { editDistance } from "../edit-distance.ts";

const LONGEST_NAME = 80;
/** No more than these are reported at once, and a suggestion is slow to find. */
const MOST_FLAWS = 21;

/** The name most like `typed`, or that of the phrase whose English it is. */
function nearestName(typed: string): string {
  const wanted = typed.slice(0, LONGEST_NAME).toLowerCase();
  const distances = Array.from(englishTexts(), ([name, { text }]) => {
    const isMeant = text.toLowerCase() === wanted || name.toLowerCase().endsWith(`.${wanted}`);
    return { name, distance: isMeant ? 0 : editDistance(wanted, name.toLowerCase()) };
  });
  return distances.reduce((best, next) => (next.distance < best.distance ? next : best)).name;
}

function flawOf(name: string, words: string): string | null {
  if (currentName(name) !== name) return null;
  const english = englishTexts().get(name);
  if (english !== undefined) return flawIn(words, english);
  return `is not a phrase. The nearest is "${nearestName(name)}", and \`stackade phrases\` lists them all`;
}

const ownWords = z.record(z.string(), z.string().max(LONGEST_TEXT)).check(({ value, issues }) => {
  for (const [name, words] of Object.entries(value)) {
    const message = issues.length < MOST_FLAWS ? flawOf(name, words) : null;
    if (message !== null) issues.push({ code: "custom", message, path: [name], input: words });
  }
});

export const phrasesSection = section(
  each(LANGUAGES, (language) =>
    ownWords.default({}).describe(`Words by the name of the phrase that they replace, in "${language}".`),
  ),
  "The venue's own words for any phrase. `stackade phrases` lists the names. See [languages.md](languages.md).",
);
