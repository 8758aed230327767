import { choicesOf, type JsonSchema, keysOf, optionsOf, schemasUnder } from "./json-schema.ts";

/** zod spends over a kilobyte on each mistake, so it is never shown many more than this. */
export const MOST_MISTAKES = 1000;

/** Keys and choices are the same in any letter case or width. */
export function fold(word: unknown): string {
  return String(word).normalize("NFKC").trim().toLowerCase();
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}

function isWithin(amount: number, least = -Infinity, most = Infinity): boolean {
  return amount >= least && amount <= most;
}

/** What a schema allows at one place. It is worked out once, since a replay asks the same of a million items. */
export class SchemaGuide {
  readonly choices: readonly unknown[];
  /** By the folded key. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly #options: readonly JsonSchema[];
  readonly #patterns: ReadonlyMap<JsonSchema, RegExp>;
  readonly #tupleLength: number;
  readonly #under = new Map<string | number | null, SchemaGuide>();

  constructor(schemas: readonly JsonSchema[]) {
    this.#options = optionsOf(schemas);
    this.choices = choicesOf(schemas);
    this.spellings = new Map(keysOf(schemas).map((key) => [fold(key), key]));
    const texts = this.#options.filter((option) => option.type === "string" && choicesOf([option]).length === 0);
    this.#patterns = new Map(texts.map((option) => [option, new RegExp(option.pattern ?? "")]));
    this.#tupleLength = Math.max(0, ...this.#options.map(({ prefixItems }) => prefixItems?.length ?? 0));
  }

  under(step: string | number): SchemaGuide {
    const isNamed = (key: string): boolean =>
      this.#options.some(({ properties = {} }) => Object.hasOwn(properties, key));
    const place = typeof step === "number" ? Math.min(step, this.#tupleLength) : isNamed(step) ? step : null;
    if (!this.#under.has(place)) this.#under.set(place, new SchemaGuide(schemasUnder(this.#options, step)));
    return this.#under.get(place)!;
  }

  takes(...types: string[]): boolean {
    return this.#options.some(({ type }) => types.includes(String(type)));
  }

  /** Whether free text here may be this text, whatever its length. */
  matches(text: string): boolean {
    for (const pattern of this.#patterns.values()) if (pattern.test(text)) return true;
    return false;
  }

  /** False only for a value that the schema is sure to refuse. What is inside a list or a group is not looked at. */
  mayAllow(value: unknown): boolean {
    const type = typeOf(value);
    return this.#options.some((option) => {
      if (option.enum || option.const !== undefined) return this.choices.includes(value);
      if (option.type === undefined) return true;
      if (option.type !== type && !(option.type === "number" && type === "integer")) return false;
      if (typeof value === "number") return isWithin(value, option.minimum, option.maximum);
      if (typeof value === "string")
        return (
          isWithin(value.length, option.minLength, 2 * (option.maxLength ?? Infinity)) &&
          this.#patterns.get(option)!.test(value)
        );
      if (!Array.isArray(value)) return option.required?.every((key) => Object.hasOwn(value as object, key)) ?? true;
      const fixed = option.prefixItems?.length;
      return isWithin(value.length, option.minItems ?? fixed, option.maxItems ?? fixed);
    });
  }
}

const guides = new WeakMap<JsonSchema, SchemaGuide>();

export function guideTo(schema: JsonSchema): SchemaGuide {
  if (!guides.has(schema)) guides.set(schema, new SchemaGuide([schema]));
  return guides.get(schema)!;
}

/** Whether a value has so many mistakes that it must be refused without asking zod for them. */
export function hasTooManyMistakes(value: unknown, schema: JsonSchema): boolean {
  let mistakes = 0;
  function walk(value: unknown, guide: SchemaGuide): boolean {
    if (!guide.mayAllow(value) && ++mistakes > MOST_MISTAKES) return true;
    if (Array.isArray(value)) return value.some((item, index) => walk(item, guide.under(index)));
    if (typeof value !== "object" || value === null) return false;
    return Object.keys(value).some((key) => walk(Reflect.get(value, key), guide.under(key)));
  }
  return walk(value, guideTo(schema));
}
