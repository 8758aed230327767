import * as z from "zod";
import { configSchema } from "./schema.ts";

/** The keys and list indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** What a value may be, as JSON Schema. Reading, messages and docs go by this, so a new setting needs no code. */
export type Shape = z.core.JSONSchema.JSONSchema;

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

let known: Shape | undefined;

export function configShape(): Shape {
  known ??= shapeOf(configSchema);
  return known;
}

function isShape(value: unknown): value is Shape {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The plain alternatives of `shapes`, with unions opened out. */
export function optionsOf(shapes: readonly Shape[]): Shape[] {
  return shapes.flatMap((shape) => {
    const union = shape.anyOf ?? shape.oneOf;
    if (union) return optionsOf(union);
    return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : [shape];
  });
}

export function choicesOf(shapes: readonly Shape[]): (string | number | boolean | null)[] {
  return [
    ...new Set(optionsOf(shapes).flatMap((shape) => shape.enum ?? (shape.const === undefined ? [] : [shape.const]))),
  ];
}

export function keysOf(shapes: readonly Shape[]): string[] {
  const keys = optionsOf(shapes).flatMap(({ properties = {}, propertyNames }) => [
    ...Object.keys(properties),
    ...choicesOf([propertyNames].filter(isShape)).map(String),
  ]);
  return [...new Set(keys)];
}

/** What may stand under one key or index. Empty if nothing may. */
export function shapesUnder(shapes: readonly Shape[], step: string | number): Shape[] {
  return optionsOf(shapes)
    .map(({ properties = {}, additionalProperties, prefixItems, items }): unknown => {
      if (typeof step === "number") return prefixItems?.[step] ?? items;
      return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
    })
    .filter(isShape);
}

export function shapesAt(root: Shape, path: Path): Shape[] {
  return path.reduce(shapesUnder, [root]);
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

function rangeOf({ minimum, maximum }: Shape): string {
  // zod bounds every integer by what a double holds, which nobody needs to be told.
  const [least, most] = [minimum, maximum].map((end) =>
    Math.abs(end ?? 0) < Number.MAX_SAFE_INTEGER ? end : undefined,
  );
  if (least === undefined) return most === undefined ? "" : ` up to ${most}`;
  return most === undefined ? ` from ${least} up` : ` from ${least} to ${most}`;
}

function wordsFor(shape: Shape): string[] {
  const choices = choicesOf([shape]);
  if (choices.length > 0) return choices.map((choice) => JSON.stringify(choice));
  switch (shape.type) {
    case "boolean":
      return ["true", "false"];
    case "integer":
      return [`a whole number${rangeOf(shape)}`];
    case "number":
      return [`a number${rangeOf(shape)}`];
    case "string":
      return [`text${countOf(shape.minLength, shape.maxLength, "character")}`];
    case "array":
      return [
        `a list${countOf(shape.minItems ?? shape.prefixItems?.length, shape.maxItems ?? shape.prefixItems?.length, "item")}`,
      ];
    case "object":
      return ["a group in { }"];
    default:
      return [String(shape.type ?? "any value")];
  }
}

/** What is allowed, in words: "a whole number from 1 to 4". */
export function allowedBy(shapes: readonly Shape[]): string {
  return eitherOf([...new Set(optionsOf(shapes).flatMap(wordsFor))]);
}
