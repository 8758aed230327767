import type { Node } from "jsonc-parser";
import { valueAt } from "./json-schema.ts";
import { Refusal } from "./problems.ts";
import { readConfig } from "./read.ts";
import { type Config, makeConfig } from "./schema.ts";
import { fold } from "./schema-guide.ts";
import { applyChanges, type Change, checkPath, withChange } from "./settings.ts";
import { sumPaths } from "./sums.ts";
import { parseJsonc } from "./syntax.ts";

// jsonc-parser's own `modify` drops the comments next to what it removes and lays lines out afresh, so edits are made here.

const LONGEST_LINE = 100;

/** The property of an object, in whatever letter case it was typed, or the item of a list. */
function memberOf(parent: Node, step: string | number): Node | undefined {
  if (typeof step === "number") return parent.type === "array" ? parent.children![step] : undefined;
  if (parent.type !== "object") return undefined;
  return parent.children!.find(({ children }) => fold(children![0]!.value) === fold(step));
}

function valueNode(member: Node): Node {
  return member.type === "property" ? member.children![1]! : member;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}

function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

function indentStepOf(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
}

function lineBefore(text: string, offset: number): string {
  return text
    .slice(0, offset)
    .split(/[\r\n]/)
    .at(-1)!;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(lineBefore(text, offset))![0];
}

/** A value as a person would type it in this file: on one line if it is short. */
function print(text: string, value: unknown, indent: string): string {
  const lines = JSON.stringify(value, null, indentStepOf(text)).split("\n");
  const short = lines.map((line) => line.trim()).join(" ");
  return short.length <= LONGEST_LINE ? short : lines.join(lineEndOf(text) + indent);
}

/** The comments inside a node that is about to go, each on a line of its own. */
function commentsIn(text: string, node: Node): string {
  const source = text.slice(node.offset, endOf(node));
  const newLine = lineEndOf(text) + indentAt(text, node.offset);
  const textsAndComments = source.match(/"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g) ?? [];
  return textsAndComments.map((found) => (found.startsWith("/") ? found + newLine : "")).join("");
}

/** Where the comma after a member is, or -1. */
function commaAfter(text: string, member: Node): number {
  const gap = /^(?:\s|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/.exec(text.slice(endOf(member)))![0];
  const offset = endOf(member) + gap.length;
  return text[offset] === "," ? offset : -1;
}

function replace(text: string, member: Node, value: unknown): string {
  const node = valueNode(member);
  const replaced = splice(text, node.offset, endOf(node), print(text, value, indentAt(text, member.offset)));
  return splice(replaced, member.offset, member.offset, commentsIn(text, node));
}

function remove(text: string, member: Node): string {
  const siblings = member.parent!.children!;
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member);
  let edited = comma < 0 ? text : splice(text, comma, comma + 1, "");
  const comments = commentsIn(text, member);
  const before = lineBefore(text, member.offset);
  const after = /^[ \t]*(\r\n?|\n)?/.exec(edited.slice(endOf(member)))!;
  if (before.trim() === "" && after[1] && comments === "")
    edited = splice(edited, member.offset - before.length, endOf(member) + after[0].length, "");
  else edited = splice(edited, member.offset, endOf(member) + (after[1] ? 0 : after[0].length), comments);
  // Plain JSON stays plain: the new last member loses its comma.
  const spare = comma < 0 && previous ? commaAfter(text, previous) : -1;
  return spare < 0 ? edited : splice(edited, spare, spare + 1, "");
}

function append(text: string, parent: Node, step: string | number, value: unknown): string {
  const last = parent.children!.at(-1);
  const close = endOf(parent) - 1;
  const beforeClose = lineBefore(text, close);
  const indent = indentAt(text, parent.offset) + indentStepOf(text);
  const trailing = last !== undefined && commaAfter(text, last) >= 0;
  const member = `${typeof step === "string" ? `${JSON.stringify(step)}: ` : ""}${print(text, value, indent)}${trailing ? "," : ""}`;
  const edited =
    beforeClose.trim() === ""
      ? splice(text, close - beforeClose.length, close - beforeClose.length, indent + member + lineEndOf(text))
      : splice(text, close, close, `${beforeClose.endsWith(" ") ? "" : " "}${member} `);
  return last === undefined || trailing ? edited : splice(edited, endOf(last), endOf(last), ",");
}

function edit(text: string, change: Change): string {
  const { path, value } = change;
  let member = parseJsonc(text);
  for (const [depth, step] of path.entries()) {
    const parent = valueNode(member);
    const next = memberOf(parent, step);
    if (next !== undefined) {
      member = next;
      continue;
    }
    const rest = path.slice(depth);
    if (parent.type !== (typeof step === "number" ? "array" : "object"))
      return value === undefined ? text : replace(text, member, withChange(undefined, { path: rest, value }));
    if (typeof step === "number" && value !== undefined && step > parent.children!.length)
      return edit(append(text, parent, parent.children!.length, {}), change);
    const added = additionFor(change, depth);
    return added === undefined ? text : append(text, parent, step, added);
  }
  return value === undefined ? remove(text, member) : replace(text, member, value);
}

/** What to write at the first step that the file lacks. A list is written whole, so it begins as its default. */
function additionFor({ path, value }: Change, depth: number): unknown {
  const list = path.findIndex((step) => typeof step === "number");
  if (list <= depth) return withChange(undefined, { path: path.slice(depth + 1), value });
  const items = withChange(valueAt(makeConfig(), path.slice(0, list)), { path: path.slice(list), value });
  return withChange(undefined, { path: path.slice(depth + 1, list), value: items });
}

/** Makes changes to a config file's text and leaves the rest as it was typed. Throws a `Refusal` if it is not JSON. */
export function editConfig(text: string, changes: readonly Change[]): string {
  changes.forEach(checkPath);
  return changes.reduce(edit, text);
}

/** Undefined if it is refused. */
function unlessRefused(make: () => Config): Config | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * As `editConfig`, but no sum of money changes its worth unasked. "$1" means something else under another currency or
 * number of decimals, so a sum that would is written as a plain number.
 */
export function editKeepingSums(text: string, changes: readonly Change[]): string {
  const edited = editConfig(text, changes);
  const wanted = unlessRefused(() => applyChanges(readConfig(text), changes));
  if (wanted === undefined) return edited;
  const got = unlessRefused(() => readConfig(edited));
  const paths = sumPaths(wanted);
  if (paths.every((path) => valueAt(got, path) === valueAt(wanted, path))) return edited;
  return editConfig(
    edited,
    paths.map((path) => ({ path, value: valueAt(wanted, path) })),
  );
}
