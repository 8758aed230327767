import * as z from "zod";

// Every setting is built from these, so that each has a default, a range and a sentence for the reference page.

export function whole(least: number, most: number, fallback: number, description: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(most).default(fallback).describe(description);
}

export function flag(fallback: boolean, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(fallback).describe(description);
}

export function text(longest: number, fallback: string, description: string): z.ZodDefault<z.ZodString> {
  return z.string().max(longest).default(fallback).describe(description);
}

/** In "pictures\title.png" JSON reads a tab, and the file would never be found. */
export function filePath(longest: number): z.ZodString {
  return z
    .string()
    .max(longest)
    .refine((path) => !/\p{Cc}/u.test(path), "must have / or \\\\ in place of each \\");
}

export function choice<const Choices extends readonly (string | number)[]>(
  choices: Choices,
  fallback: Choices[number],
  description: string,
): z.ZodDefault<z.ZodLiteral<Choices[number]>> {
  return z
    .literal(choices)
    .default(fallback as z.util.NoUndefined<Choices[number]>)
    .describe(description);
}

/** A group of settings that may be left out whole. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
  description: string,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  const group = z.strictObject(shape);
  return group.prefault({} as z.input<typeof group>).describe(description);
}

/** The same kind of setting for each of `keys`. */
export function each<Key extends string, Field>(
  keys: readonly Key[],
  fieldFor: (key: Key) => Field,
): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, fieldFor(key)])) as Record<Key, Field>;
}

/** The numbers of rounds that a match can be the best of. */
export const MATCH_LENGTHS = [1, 3, 5, 7, 9] as const;
