import type { Locale } from "./locale.ts";
import type { Rewordable } from "./phrase.ts";

// A phrase's name is its path in its catalogue, such as `prompts.coin`. A translation and a venue's own words are both
// texts by name, laid over the English.

export type Wording = Readonly<Record<string, string>>;

/** The plain texts that stand for an English catalogue. What it leaves out stays English, and a test lists that. */
export type Translation<English> = English extends string
  ? string
  : English extends Rewordable<infer Source>
    ? Translation<Source>
    : English extends readonly (infer Item)[]
      ? readonly Translation<Item>[]
      : English extends (...given: never[]) => unknown
        ? never
        : { readonly [Key in keyof English]?: Translation<English[Key]> };

export interface Text {
  readonly text: string;
  readonly placeholders: readonly string[];
}

const isRewordable = (part: unknown): part is Rewordable<unknown> => typeof part === "function" && "reword" in part;
const under = (name: string, key: string | number): string => (name === "" ? String(key) : `${name}.${key}`);

/** Every text of a catalogue or a translation, by name. A row's empty hint is none. */
export function textsOf(part: unknown, name = "", placeholders: readonly string[] = []): [string, Text][] {
  if (typeof part === "string") return part === "" ? [] : [[name, { text: part, placeholders }]];
  if (isRewordable(part)) return textsOf(part.source, name, part.placeholders());
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, inner]) => textsOf(inner, under(name, key), placeholders));
}

/** A copy of an English catalogue, with each text that `wording` has in place of its own. */
export function reword<English>(english: English, name: string, wording: Wording, locale: Locale): English {
  const copy = (part: unknown, at: string): unknown => {
    if (typeof part === "string") return wording[at] ?? part;
    if (isRewordable(part)) return part.reword(copy(part.source, at), locale);
    if (Array.isArray(part)) return part.map((item, index) => copy(item, under(at, index)));
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, copy(inner, under(at, key))]));
  };
  return copy(english, name) as English;
}
