import { choicesOf, configJsonSchema, keysOf, optionsOf, type Path, schemasAt, valueAt } from "./json-schema.ts";
import { namePath, Refusal, validate } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";

/** A new value for one setting. With no value, the setting goes back to its default, or the item leaves its list. */
export interface Change {
  readonly path: Path;
  readonly value?: unknown;
}

/** What a menu needs to offer a setting. `other` is one that may take several forms. */
export type Setting = { readonly description: string } & (
  | { readonly kind: "flag" | "other" }
  | { readonly kind: "choice"; readonly choices: readonly (string | number)[] }
  /** The range of a number, of the length of a text, or of the length of a list. */
  | { readonly kind: "number" | "text" | "list"; readonly least: number; readonly most: number }
  | { readonly kind: "group"; readonly keys: readonly string[] }
);

function noSuchSetting(path: Path): Refusal {
  return new Refusal([{ text: `${namePath(path)} is not a setting` }]);
}

/** Describes the setting at a path such as ["coins", "slots", 0, "value"]. Throws a `Refusal` if there is none. */
export function describeSetting(path: Path): Setting {
  const schemas = schemasAt(configJsonSchema(), path);
  const options = optionsOf(schemas);
  const [schema] = options;
  if (schema === undefined) throw noSuchSetting(path);
  const description = schemas[0]!.description ?? "";
  if (options.every((option) => choicesOf([option]).length > 0))
    return { kind: "choice", choices: choicesOf(options) as (string | number)[], description };
  const ranged = (kind: "number" | "text" | "list", least = 0, most = Infinity): Setting => ({
    kind,
    least,
    most,
    description,
  });
  switch (options.length === 1 && schema.type) {
    case "boolean":
      return { kind: "flag", description };
    case "integer":
    case "number":
      return ranged("number", schema.minimum, schema.maximum);
    case "string":
      return ranged("text", schema.minLength, schema.maxLength);
    case "array":
      return ranged("list", schema.minItems, schema.maxItems);
    case "object":
      return { kind: "group", keys: keysOf(options), description };
    default:
      return { kind: "other", description };
  }
}

/** Throws a `Refusal` unless the schema has a place for the change. */
export function checkPath({ path }: Change): void {
  if (path.length === 0 || schemasAt(configJsonSchema(), path).length === 0) throw noSuchSetting(path);
}

/** A copy of `tree` with one change made. Groups and lists on the way are made as needed. */
export function withChange(tree: unknown, { path: [step, ...rest], value }: Change): unknown {
  if (step === undefined) return value;
  const before = valueAt(tree, [step]);
  if (value === undefined && before === undefined) return tree;
  const after = withChange(before, { path: rest, value });
  if (typeof step === "string") {
    const { [step]: _, ...others } = (tree ?? {}) as Record<string, unknown>;
    return after === undefined ? others : { ...(tree as object), [step]: after };
  }
  const list: unknown[] = Array.isArray(tree) ? tree : [];
  if (after === undefined) return list.toSpliced(step, 1);
  // Setting the third coin slot of none gives the first two their defaults.
  return Array.from({ length: Math.max(list.length, step + 1) }, (_, index) =>
    index === step ? after : (list[index] ?? {}),
  );
}

/** The config with the changes made, in order. Throws a `Refusal` if the result is not valid. */
export function applyChanges(config: Config, changes: readonly Change[]): Config {
  changes.forEach(checkPath);
  return validate(configSchema, changes.reduce(withChange, config));
}
