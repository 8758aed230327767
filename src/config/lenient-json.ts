import type { Node } from "jsonc-parser";
import { choicesOf, type JsonSchema, keysOf, optionsOf, type Path, schemasUnder } from "./json-schema.ts";
import { MOST_PROBLEMS, namePath, type Problem } from "./problems.ts";
import { lineAt, parseJsonc } from "./syntax.ts";

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["on", true],
  ["false", false],
  ["no", false],
  ["off", false],
]);

function fold(word: unknown): string {
  return String(word).normalize("NFKC").trim().toLowerCase();
}

/** The property of an object, in whatever letter case it was typed, or the item of a list. */
export function memberOf(parent: Node, step: string | number): Node | undefined {
  if (typeof step === "number") return parent.type === "array" ? parent.children![step] : undefined;
  if (parent.type !== "object") return undefined;
  return parent.children!.find(({ children }) => fold(children![0]!.value) === fold(step));
}

export function valueNode(member: Node): Node {
  return member.type === "property" ? member.children![1]! : member;
}

/** What the operator meant by a value of the wrong type or letter case, where only one thing can be meant. */
function meantBy(value: unknown, source: string, schemas: readonly JsonSchema[]): unknown {
  const choices = choicesOf(schemas);
  if (value === null || choices.some((choice) => choice === value)) return value;
  const options = optionsOf(schemas);
  const texts = options.filter((schema) => schema.type === "string" && choicesOf([schema]).length === 0);
  const takes = (...types: string[]): boolean => options.some(({ type }) => types.includes(String(type)));
  const fits = (text: string): boolean => texts.some(({ pattern = "" }) => new RegExp(pattern).test(text));
  if (typeof value === "number") return !takes("integer", "number") && fits(source) ? source : value;
  if (typeof value !== "string") return value;
  const word = fold(value);
  const choice = choices.find((choice) => fold(choice) === word);
  if (choice !== undefined) return choice;
  // Not "1.000", which is a thousand in much of the world.
  if (takes("integer", "number") && /^[+-]?\d+(\.\d\d?)?$/.test(word) && !fits(value)) return Number(word);
  if (takes("boolean") && TRUTHS.has(word)) return TRUTHS.get(word);
  return [value, value.trim(), word.toUpperCase(), word].find(fits) ?? value;
}

/** Turns the tree into plain values, spelt as the schema spells them, and notes each key that is given twice. */
function readNode(text: string, node: Node, schemas: readonly JsonSchema[], path: Path, problems: Problem[]): unknown {
  const read = (child: Node, step: string | number): unknown =>
    readNode(text, child, schemasUnder(schemas, step), [...path, step], problems);
  if (node.type === "array") return node.children!.map(read);
  if (node.type !== "object") {
    const source = text.slice(node.offset, node.offset + node.length);
    return meantBy(node.type === "number" ? Number(source) : node.value, source, schemas);
  }
  const spellings = new Map(keysOf(schemas).map((key) => [fold(key), key]));
  const firsts = new Map<string, Node>();
  for (const property of node.children!) {
    const typed: string = property.children![0]!.value;
    const key = spellings.get(fold(typed)) ?? typed;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, property);
    else if (problems.length <= MOST_PROBLEMS)
      problems.push({
        line: lineAt(text, property.offset),
        text: `${namePath([...path, key])} is a duplicate key: it is also on line ${lineAt(text, first.offset)}. Keep one`,
      });
  }
  return Object.fromEntries([...firsts].map(([key, property]) => [key, read(valueNode(property), key)]));
}

/** A file as a person typed it, ready for `validate`. */
export interface LenientReading {
  readonly value: unknown;
  readonly duplicates: readonly Problem[];
  /** The line of a value, or of the nearest group above it that the file has. */
  lineOf(path: Path): number;
}

/** Reads JSON forgivingly, guided by the schema that it should have. Throws a `Refusal` if it is not JSON at all. */
export function readLeniently(text: string, schema: JsonSchema): LenientReading {
  const root = parseJsonc(text);
  const duplicates: Problem[] = [];
  return {
    value: readNode(text, root, [schema], [], duplicates),
    duplicates,
    lineOf: (path) =>
      lineAt(text, path.reduce((member: Node, step) => memberOf(valueNode(member), step) ?? member, root).offset),
  };
}
