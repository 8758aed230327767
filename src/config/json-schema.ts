import * as z from "zod";
import { configSchema } from "./schema.ts";

/** The keys and list indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** What a value may be, as JSON Schema. Reading, messages and docs go by this, so a new setting needs no code. */
export type JsonSchema = z.core.JSONSchema.JSONSchema;

const known = new WeakMap<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  if (!known.has(schema)) known.set(schema, z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  return known.get(schema)!;
}

export function configJsonSchema(): JsonSchema {
  return jsonSchemaOf(configSchema);
}

function isJsonSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The plain alternatives of `schemas`, with unions opened out. */
export function optionsOf(schemas: readonly JsonSchema[]): JsonSchema[] {
  return schemas.flatMap((schema) => {
    const union = schema.anyOf ?? schema.oneOf;
    if (union) return optionsOf(union);
    return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
  });
}

export function choicesOf(schemas: readonly JsonSchema[]): (string | number | boolean | null)[] {
  return [
    ...new Set(
      optionsOf(schemas).flatMap((schema) => schema.enum ?? (schema.const === undefined ? [] : [schema.const])),
    ),
  ];
}

export function keysOf(schemas: readonly JsonSchema[]): string[] {
  const keys = optionsOf(schemas).flatMap(({ properties = {}, propertyNames }) => [
    ...Object.keys(properties),
    ...choicesOf([propertyNames].filter(isJsonSchema)).map(String),
  ]);
  return [...new Set(keys)];
}

/** What may stand under one key or index. Empty if nothing may. */
export function schemasUnder(schemas: readonly JsonSchema[], step: string | number): JsonSchema[] {
  return optionsOf(schemas)
    .map(({ properties = {}, additionalProperties, prefixItems, items }): unknown => {
      if (typeof step === "number") return prefixItems?.[step] ?? items;
      return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
    })
    .filter(isJsonSchema);
}

export function schemasAt(root: JsonSchema, path: Path): JsonSchema[] {
  return path.reduce(schemasUnder, [root]);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value, step) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined,
    root,
  );
}

/** "a, b or c" */
function eitherOf(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

function countOf(least: number | undefined, most: number | undefined, unit: string): string {
  const units = (most ?? least) === 1 ? unit : `${unit}s`;
  if (most === undefined) return least ? ` of at least ${least} ${units}` : "";
  return ` of ${least === most ? "" : least ? `${least} to ` : "up to "}${most} ${units}`;
}

function rangeOf({ minimum, maximum }: JsonSchema): string {
  // zod bounds every integer by what a double holds, which nobody needs to be told.
  const [least, most] = [minimum, maximum].map((end) =>
    Math.abs(end ?? 0) < Number.MAX_SAFE_INTEGER ? end : undefined,
  );
  if (least === undefined) return most === undefined ? "" : ` up to ${most}`;
  return most === undefined ? ` from ${least} up` : ` from ${least} to ${most}`;
}

function wordsFor(schema: JsonSchema): string[] {
  const choices = choicesOf([schema]);
  if (choices.length > 0) return choices.map((choice) => JSON.stringify(choice));
  if (schema.format === "money")
    return [`a sum such as "1.50"`, `a whole number of the smallest unit${rangeOf(schema)}`];
  if (schema.format === "time-of-day") return ['a time on the 24-hour clock, such as "17:30"'];
  switch (schema.type) {
    case "boolean":
      return ["true", "false"];
    case "integer":
      return [`a whole number${rangeOf(schema)}`];
    case "number":
      return [`a number${rangeOf(schema)}`];
    case "string":
      return [`text${countOf(schema.minLength, schema.maxLength, "character")}`];
    case "array":
      return [
        `a list${countOf(schema.minItems ?? schema.prefixItems?.length, schema.maxItems ?? schema.prefixItems?.length, "item")}`,
      ];
    case "object":
      return ["a group in { }"];
    default:
      return [String(schema.type ?? "any value")];
  }
}

/** What is allowed, in words: "a whole number from 1 to 4". */
export function allowedBy(schemas: readonly JsonSchema[]): string {
  return eitherOf([...new Set(optionsOf(schemas).flatMap(wordsFor))]);
}
