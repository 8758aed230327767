import { spellOut } from "../format.ts";
import { createLocale, type Locale } from "./locale.ts";
import { fillTemplate, parseTemplate, placeholdersOf, type Value, type Values } from "./template.ts";

// What an English catalogue is made of, besides plain strings in objects and lists. A phrase with values in it is a
// function that keeps its English text, so that a translation or a venue can give it another.

const REMEMBERED = 32;
const ENGLISH_LOCALE = createLocale("en");

/** A line of the service menu: its label, and the sentence that shows below the list while the cursor is on it. */
export interface RowWords {
  readonly label: string;
  readonly hint: string;
}

/** A phrase takes up to four of these. */
type Argument = string | number | boolean | null | undefined;

export interface Rewordable<Source> {
  readonly source: Source;
  /** The placeholders that its text may use. */
  placeholders(): readonly string[];
  reword(source: Source, locale: Locale): unknown;
}

export type Phrase<Given extends Argument[], Source = string, Made = Source> = ((...given: Given) => Made) &
  Rewordable<Source>;

/** A value for each placeholder of a text, in order. */
type ValuesOf<Text, Seen = never> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) extends infer Name
    ? [Name] extends [Seen]
      ? ValuesOf<Rest, Seen>
      : [string | number, ...ValuesOf<Rest, Seen | Name>]
    : never
  : [];

export interface Remembering {
  /** What it has lately made, and from what. */
  readonly known: { readonly given: readonly unknown[]; readonly made: unknown }[];
}

/** Gives the same string for the same arguments, so that a phrase on the screen makes no garbage. */
export function remembering<Given extends unknown[], Made>(make: (...given: Given) => Made): (...given: Given) => Made {
  const known: Remembering["known"] = [];
  let oldest = 0;
  function recall(a?: unknown, b?: unknown, c?: unknown, d?: unknown): Made {
    for (let index = 0; index < known.length; index++) {
      const { given, made } = known[index]!;
      if (given[0] === a && given[1] === b && given[2] === c && given[3] === d) return made as Made;
    }
    const made = make(...([a, b, c, d] as Given));
    known[oldest] = { given: [a, b, c, d], made };
    oldest = (oldest + 1) % REMEMBERED;
    return made;
  }
  return Object.assign(recall as (...given: unknown[]) => Made, { known });
}

function templated<Source extends string | RowWords>(
  source: Source,
  valuesOf?: (...given: never[]) => Values,
): Phrase<Argument[], Source> {
  const placeholders = (): string[] =>
    valuesOf
      ? Object.keys(valuesOf())
      : placeholdersOf(parseTemplate(typeof source === "string" ? source : source.label + source.hint));
  const reword = (text: string | RowWords, locale: Locale): ((...given: Argument[]) => Source) =>
    remembering((...given: Argument[]) => {
      const values =
        valuesOf?.(...(given as never[])) ??
        Object.fromEntries(placeholders().map((name, index) => [name, given[index] as Value]));
      const fill = (part: string): string => fillTemplate(parseTemplate(part), values, locale);
      return (typeof text === "string" ? fill(text) : row(fill(text.label), fill(text.hint))) as Source;
    });
  return Object.assign(reword(source, ENGLISH_LOCALE), { source, placeholders, reword });
}

/**
 * A phrase with values in it; see `template.ts`. Its arguments are its placeholders in the order that they first
 * appear, unless `valuesOf` makes those from other arguments. That is also called with none, to learn their names.
 */
export function phrase<Text extends string>(text: Text): Phrase<ValuesOf<Text>>;
export function phrase<Given extends Argument[]>(text: string, valuesOf: (...given: Given) => Values): Phrase<Given>;
export function phrase(text: string, valuesOf?: (...given: never[]) => Values): unknown {
  return templated(text, valuesOf);
}

export function row(label: string, hint = ""): RowWords {
  return { label, hint };
}

/** A row with values in it, as `phrase` has. */
export function rowWith<Label extends string, Hint extends string = "">(
  label: Label,
  hint?: Hint,
): Phrase<ValuesOf<`${Label}${Hint}`>, RowWords>;
export function rowWith<Given extends Argument[]>(
  label: string,
  hint: string,
  valuesOf: (...given: Given) => Values,
): Phrase<Given, RowWords>;
export function rowWith(label: string, hint = "", valuesOf?: (...given: never[]) => Values): unknown {
  return templated(row(label, hint), valuesOf);
}

/** A word for each number from `first` on. */
export function numbered(source: readonly string[], first = 0): Phrase<[number], readonly string[], string> {
  const reword = (words: readonly string[]) => (number: number) => words[number - first]!;
  return Object.assign(reword(source), { source, placeholders: () => [], reword });
}

/** By a key that the program has. One that is left out is shown spelt out. */
export type Names = Readonly<Partial<Record<string, string>>>;

/** For keys whose English is only the key in capitals, so that they can be translated. */
export function speltOut(keys: string): Names {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, spellOut(key)]));
}

// Values that each language writes in its own way.

export function grouped(value: number): Value {
  return (locale) => locale.number(value);
}

export function decimal(value: number, places: number): Value {
  return (locale) => locale.decimal(value, places);
}

export function ranked(place: number): Value {
  return (locale) => locale.rank(place);
}
