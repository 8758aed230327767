import type * as z from "zod";
import { editDistance } from "./edit-distance.ts";
import {
  allowedBy,
  choicesOf,
  type JsonSchema,
  jsonSchemaOf,
  keysOf,
  optionsOf,
  type Path,
  schemasUnder,
  valueAt,
} from "./json-schema.ts";
import { hidePassword } from "./secrets.ts";

/** One thing wrong with a config or a replay. `text` names the setting and the cause. */
export interface Problem {
  readonly text: string;
  /** Counted from 1. Absent when there is no file, or the whole file is at fault. */
  readonly line?: number;
}

/** More than anyone fixes at one go. */
export const MOST_PROBLEMS = 20;
const LONGEST_QUOTE = 60;

/** Says that a config or a replay cannot be used, and every reason why. */
export class Refusal extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(({ text }) => text).join("\n"));
    this.problems = problems;
  }

  /** A line for each problem, headed by the file's name. */
  inFile(file: string): string {
    const lines = this.problems.map(({ line, text }) => `${file}${line ? `, line ${line}` : ""}: ${text}`);
    if (lines.length > MOST_PROBLEMS)
      lines.splice(MOST_PROBLEMS, lines.length, `${file}: there are more; fix these first`);
    return lines.join("\n");
  }
}

/** Someone's text, made short and safe to print. */
export function quote(text: string): string {
  const safe = hidePassword(text);
  const short = safe.length > LONGEST_QUOTE ? `${safe.slice(0, LONGEST_QUOTE)}...` : safe;
  return JSON.stringify(short).replace(
    /[\p{Cc}\p{Cf}]/gu,
    (mark) => `\\u${mark.codePointAt(0)!.toString(16).padStart(4, "0")}`,
  );
}

/** coins.slots[0].value */
export function namePath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === "number" ? `[${step}]` : `.${/^[\w$-]{1,60}$/.test(step) ? step : quote(step)}`,
  );
  return steps.join("").replace(/^\./, "") || "the top level";
}

/** Where else a key is valid, since a right key in the wrong group is as common as a slip of the finger. */
function homesOf(key: string, schemas: readonly JsonSchema[], path: Path): Path[] {
  return keysOf(schemas).flatMap((name) =>
    name.toLowerCase() === key ? [[...path, name]] : homesOf(key, schemasUnder(schemas, name), [...path, name]),
  );
}

function unknownKey(root: JsonSchema, group: readonly JsonSchema[], path: Path, key: string): string {
  const typed = key.slice(0, LONGEST_QUOTE).toLowerCase();
  const keys = keysOf(group);
  const distance = (name: string): number => {
    const lower = name.toLowerCase();
    const edits = editDistance(typed, lower);
    return typed.length > 2 && (lower.includes(typed) || typed.includes(lower)) ? Math.min(edits, 2) : edits;
  };
  const nearest = keys.toSorted((a, b) => distance(a) - distance(b))[0] ?? "";
  // Another mode of replay may have this very key.
  const isElsewhere = (home: Path): boolean => namePath(home) !== namePath([...path, key]);
  const home = distance(nearest) > 1 ? homesOf(typed, [root], []).find(isElsewhere) : undefined;
  const hint = home ? `Did you mean ${namePath(home)}?` : `The nearest is "${nearest}".`;
  return `${namePath([...path, key])} is not a known key. ${hint} Allowed here: ${keys.join(", ")}`;
}

/** The schemas at `path`, following at each union the options whose fixed keys (a replay's mode) best fit the value. */
function schemasFor(root: JsonSchema, input: unknown, path: Path): JsonSchema[] {
  const narrow = (schemas: JsonSchema[], value: unknown): JsonSchema[] => {
    const options = optionsOf(schemas);
    const fits = options.map(
      ({ required = [] }, index) =>
        required.filter((key) =>
          choicesOf(schemasUnder([options[index]!], key)).some((choice) => choice === valueAt(value, [key])),
        ).length,
    );
    return options.filter((_, index) => fits[index] === Math.max(...fits));
  };
  const parent = path.slice(0, -1);
  return narrow(
    path.length === 0 ? [root] : schemasUnder(schemasFor(root, input, parent), path.at(-1)!),
    valueAt(input, path),
  );
}

function found(value: unknown, path: Path): string {
  // A password can be mistyped into any of the venue's settings.
  if (path[0] === "venue" || path.at(-1) === "pin") return "";
  if (Array.isArray(value)) return ` (it is a list of ${value.length})`;
  if (typeof value === "object" && value !== null) return " (it is a group)";
  return ` (it is ${typeof value === "string" ? quote(value) : value})`;
}

/** Stands in for zod's own wording, so that a message which the schema gives can be told from it. */
const STOCK = "stock";

/** A union's issues, from the option that the value was most likely meant to be. */
function* likeliest(issues: readonly z.core.$ZodIssue[], above: Path): Generator<[z.core.$ZodIssue, Path]> {
  for (const issue of issues) {
    const path = [...above, ...(issue.path as Path)];
    const options = issue.code === "invalid_union" && issue.message === STOCK ? issue.errors : [];
    const [meant] = options
      .filter((option) => !option.some(({ code, path }) => path.length === 0 && /^invalid_(type|value)/.test(code)))
      .sort((a, b) => a.length - b.length);
    if (meant) yield* likeliest(meant, path);
    else yield [issue, path];
  }
}

/** Parses `input`, or throws a `Refusal` in plain words. `earlier` problems are reported with its own. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  lineOf: (path: Path) => number | undefined = () => undefined,
  earlier: readonly Problem[] = [],
): z.output<Schema> {
  const result = schema.safeParse(input, { error: () => STOCK });
  if (result.success && earlier.length === 0) return result.data;
  const root = jsonSchemaOf(schema);
  const problems = [...earlier];
  const told = new Set<string>();
  for (const [issue, path] of likeliest(result.error?.issues ?? [], [])) {
    if (problems.length > MOST_PROBLEMS) break;
    const schemas = schemasFor(root, input, path);
    const name = namePath(path);
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys.slice(0, MOST_PROBLEMS + 1))
        problems.push({ text: unknownKey(root, schemas, path, key), line: lineOf([...path, key]) });
    } else if (!told.has(name)) {
      told.add(name);
      const value = valueAt(input, path);
      const rule = issue.message === STOCK ? `must be ${allowedBy(schemas)}` : issue.message;
      const text = value === undefined ? `${name} is missing: it ${rule}` : `${name} ${rule}${found(value, path)}`;
      problems.push({ text, line: lineOf(path) });
    }
  }
  throw new Refusal(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}
