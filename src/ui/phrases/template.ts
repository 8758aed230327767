import type { Locale } from "./locale.ts";

// The text of a phrase that has values in it, in English, a translation or a venue's own words:
//   {count}                       the value
//   {count|CREDIT|CREDITS}        the singular or the plural
//   {count|0=NONE|{count} LEFT}   a form for one exact value, and one for the rest

/** A value, or a way to write one in the language at hand. */
export type Value = string | number | ((locale: Locale) => string);
export type Values = Readonly<Record<string, Value>>;

export type Template = readonly (string | Placeholder)[];

interface Placeholder {
  readonly name: string;
  readonly exact: Map<string, Template>;
  readonly forms: Template[];
}

export class BadTemplate extends Error {}

/** Throws `BadTemplate`, whose message follows the name of the phrase. */
export function parseTemplate(text: string): Template {
  let at = 0;
  const take = (pattern: RegExp): string => {
    const found = pattern.exec(text.slice(at))?.[0] ?? "";
    at += found.length;
    return found;
  };

  function readParts(words: RegExp): Template {
    const parts: (string | Placeholder)[] = [take(words)];
    while (take(/^\{/)) parts.push(readPlaceholder(), take(words));
    return parts;
  }

  function readPlaceholder(): Placeholder {
    const placeholder: Placeholder = { name: take(/^[^{|}]*/).trim(), exact: new Map(), forms: [] };
    while (take(/^\|/)) {
      const label = take(/^\d*=/);
      const form = readParts(/^[^{|}]*/);
      if (label === "") placeholder.forms.push(form);
      else placeholder.exact.set(label.slice(0, -1), form);
    }
    if (!take(/^\}/)) throw new BadTemplate("has a { with no } after it");
    if (placeholder.forms.length > 2) throw new BadTemplate("has more forms than a singular and a plural");
    return placeholder;
  }

  const template = readParts(/^[^{}]*/);
  if (at < text.length) throw new BadTemplate("has a } with no { before it");
  return template;
}

/** In the order that they first appear. */
export function placeholdersOf(template: Template): string[] {
  const names = template.flatMap((part) =>
    typeof part === "string" ? [] : [part.name, ...[...part.exact.values(), ...part.forms].flatMap(placeholdersOf)],
  );
  return [...new Set(names)];
}

/** A value is put in as it is, so braces in a name or a message mean nothing. */
export function fillTemplate(template: Template, values: Values, locale: Locale): string {
  const fill = (part: string | Placeholder): string => {
    if (typeof part === "string") return part;
    const value = values[part.name] ?? "";
    const written = typeof value === "function" ? value(locale) : String(value);
    const form = part.exact.get(written) ?? part.forms.at(locale.isOne(Number(written)) ? 0 : -1);
    return form === undefined ? written : fillTemplate(form, values, locale);
  };
  return template.map(fill).join("");
}
