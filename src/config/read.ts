import type { Node } from "jsonc-parser";
import { MOST_PROBLEMS, namePath, type Problem, Refusal, validate } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";
import { choicesOf, configShape, keysOf, optionsOf, type Path, type Shape, shapesUnder, valueAt } from "./shape.ts";
import { lineAt, parseTyped } from "./syntax.ts";

const VERSION = configSchema.shape.version.value;
const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["on", true],
  ["false", false],
  ["no", false],
  ["off", false],
]);

function fold(word: unknown): string {
  return String(word).trim().toLowerCase();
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
function meantBy(value: unknown, source: string, shapes: readonly Shape[]): unknown {
  const choices = choicesOf(shapes);
  if (value === null || choices.some((choice) => choice === value)) return value;
  const options = optionsOf(shapes);
  const texts = options.filter((shape) => shape.type === "string" && choicesOf([shape]).length === 0);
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
function readNode(text: string, node: Node, shapes: readonly Shape[], path: Path, problems: Problem[]): unknown {
  const read = (child: Node, step: string | number): unknown =>
    readNode(text, child, shapesUnder(shapes, step), [...path, step], problems);
  if (node.type === "array") return node.children!.map(read);
  if (node.type !== "object") return meantBy(node.value, text.slice(node.offset, node.offset + node.length), shapes);
  const spellings = new Map(keysOf(shapes).map((key) => [fold(key), key]));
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

/** Reads a config file's text, or throws a `Refusal` with every problem in it. */
export function readConfig(text: string): Config {
  const root = parseTyped(text);
  const lineOf = (path: Path): number =>
    lineAt(text, path.reduce((member: Node, step) => memberOf(valueNode(member), step) ?? member, root).offset);
  const duplicates: Problem[] = [];
  const settings = readNode(text, root, [configShape()], [], duplicates);
  const given = valueAt(settings, ["version"]);
  const version = typeof given === "number" ? given : 0;
  if (Number.isInteger(version) && version > VERSION) {
    const cause = `version ${version} is for a newer Stackade: this one reads version ${VERSION}. Update Stackade`;
    throw new Refusal([{ line: lineOf(["version"]), text: cause }]);
  }
  return validate(configSchema, settings, lineOf, duplicates);
}
