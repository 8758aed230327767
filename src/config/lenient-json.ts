import type { JsonSchema, Path } from "./json-schema.ts";
import { MOST_PROBLEMS, namePath, type Problem } from "./problems.ts";
import { fold, guideTo, MOST_MISTAKES, type SchemaGuide } from "./schema-guide.ts";
import { lineAt, visitJsonc } from "./syntax.ts";

/** What is read of a list that comes after too many mistakes: as many items as any list must have. */
const ITEMS_LEFT = 4;

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["on", true],
  ["false", false],
  ["no", false],
  ["off", false],
]);

/** What the operator meant by a value of the wrong type or letter case, where only one thing can be meant. */
function meantBy(value: unknown, source: string, guide: SchemaGuide): unknown {
  if (value === null || guide.choices.includes(value)) return value;
  if (typeof value === "number") return guide.matches(source) && !guide.takes("integer", "number") ? source : value;
  if (typeof value !== "string" || (guide.choices.length === 0 && guide.matches(value))) return value;
  const word = fold(value);
  const choice = guide.choices.find((choice) => fold(choice) === word);
  if (choice !== undefined) return choice;
  // Not "1.000", which is a thousand in much of the world.
  if (guide.takes("integer", "number") && /^[+-]?\d+(\.\d\d?)?$/.test(word) && !guide.matches(value))
    return Number(word);
  if (guide.takes("boolean") && TRUTHS.has(word)) return TRUTHS.get(word);
  return [value, value.trim(), word.toUpperCase(), word].find((text) => guide.matches(text)) ?? value;
}

/** A file as a person typed it, ready for `validate`. */
export interface LenientReading {
  /** Plain values, spelt as the schema spells them. */
  readonly value: unknown;
  /** Keys that are given twice, and whether there were too many mistakes to read it all. */
  readonly problems: readonly Problem[];
  /** The line of a value, or of the nearest group above it that the file has. */
  lineOf(path: Path): number;
  /** A number or a text that is in a group, exactly as it was typed. */
  sourceOf(path: Path): string | null;
}

/** Where each value is in the text, in the order that they begin. A tree of a long replay would take 50 times its size. */
class Positions {
  /** For each value: its offset, which in a group is its key's, and the number of the first value after its contents. */
  #numbers = new Int32Array(1024);
  /** Of the values that are in groups. */
  readonly #members = new Map<number, { key: string; source: string | null }>();
  #count = 0;

  /** Gives the value's number. */
  begin(offset: number, key: string | null, source: string | null): number {
    if (2 * this.#count === this.#numbers.length) {
      const before = this.#numbers;
      this.#numbers = new Int32Array(2 * before.length);
      this.#numbers.set(before);
    }
    this.#numbers[2 * this.#count] = offset;
    if (key !== null) this.#members.set(this.#count, { key, source });
    return this.#count++;
  }

  end(number: number): void {
    this.#numbers[2 * number + 1] = this.#count;
  }

  /** Follows a path as far as the file has it. */
  find(path: Path): { offset: number; source: string | null } {
    const endOf = (number: number): number => this.#numbers[2 * number + 1]!;
    let found = 0;
    for (const step of path) {
      const isWanted = (child: number, index: number): boolean => (this.#members.get(child)?.key ?? index) === step;
      let child = found + 1;
      for (let index = 0; child < endOf(found) && !isWanted(child, index); index++) child = endOf(child);
      if (child >= endOf(found)) return { offset: this.#numbers[2 * found]!, source: null };
      found = child;
    }
    return { offset: this.#numbers[2 * found]!, source: this.#members.get(found)?.source ?? null };
  }
}

/** A list or a group that is being read. */
interface Open {
  readonly number: number;
  readonly guide: SchemaGuide;
  readonly items: unknown[];
  /** In a group, the key of each item and where it stands. Null in a list. */
  readonly keys: Map<string, number> | null;
  key: string;
  keyOffset: number;
}

/** Reads JSON forgivingly, guided by the schema that it should have. Throws a `Refusal` if it is not JSON at all. */
export function readLeniently(text: string, schema: JsonSchema): LenientReading {
  const positions = new Positions();
  const duplicates: Problem[] = [];
  const open: Open[] = [];
  let value: unknown;
  let mistakes = 0;
  /** How deep the parser is inside an item that is being left out. */
  let skipping = 0;

  function isLeftOut(): boolean {
    if (mistakes <= MOST_MISTAKES) return false;
    const parent = open.at(-1);
    return skipping > 0 || (parent?.keys === null && parent.items.length >= ITEMS_LEFT);
  }

  const stepOf = ({ keys, key, items }: Open): string | number => (keys ? key : items.length);
  const nextGuide = (parent = open.at(-1)): SchemaGuide => parent?.guide.under(stepOf(parent)) ?? guideTo(schema);

  function begin(offset: number, source: string | null): number {
    const parent = open.at(-1);
    return parent?.keys ? positions.begin(parent.keyOffset, parent.key, source) : positions.begin(offset, null, null);
  }

  function end(number: number, read: unknown, guide: SchemaGuide): void {
    if (!guide.mayAllow(read)) mistakes++;
    positions.end(number);
    const parent = open.at(-1);
    if (parent === undefined) value = read;
    else if (parent.keys === null) parent.items.push(read);
    else if (parent.keys.get(parent.key) === parent.keyOffset) parent.items.push([parent.key, read]);
  }

  function beginOpen(offset: number, isGroup: boolean): void {
    if (isLeftOut()) {
      skipping++;
      return;
    }
    const keys = isGroup ? new Map<string, number>() : null;
    open.push({ guide: nextGuide(), number: begin(offset, null), items: [], keys, key: "", keyOffset: 0 });
  }

  function endOpen(): void {
    if (skipping > 0) {
      skipping--;
      return;
    }
    const { number, keys, items, guide } = open.pop()!;
    // A copy has no spare room at its end.
    end(number, keys ? Object.fromEntries(items as [string, unknown][]) : items.slice(), guide);
  }

  visitJsonc(text, {
    onObjectBegin: (offset) => beginOpen(offset, true),
    onArrayBegin: (offset) => beginOpen(offset, false),
    onObjectEnd: endOpen,
    onArrayEnd: endOpen,
    onObjectProperty(typed, offset): void {
      if (skipping > 0) return;
      const group = open.at(-1)!;
      group.key = group.guide.spellings.get(fold(typed)) ?? typed;
      group.keyOffset = offset;
      const first = group.keys!.get(group.key);
      if (first === undefined) group.keys!.set(group.key, offset);
      else if (duplicates.length <= MOST_PROBLEMS)
        duplicates.push({
          line: lineAt(text, offset),
          text: `${namePath(open.map(stepOf))} is a duplicate key: it is also on line ${lineAt(text, first)}. Keep one`,
        });
    },
    onLiteralValue(literal: unknown, offset, length): void {
      if (isLeftOut()) return;
      const [source, guide] = [text.slice(offset, offset + length), nextGuide()];
      const read = meantBy(typeof literal === "number" ? Number(source) : literal, source, guide);
      end(begin(offset, source), read, guide);
    },
  });
  const tooMany = mistakes > MOST_MISTAKES ? [{ text: `there are over ${MOST_MISTAKES} mistakes` }] : [];
  return {
    value,
    problems: [...duplicates, ...tooMany],
    lineOf: (path) => lineAt(text, positions.find(path).offset),
    sourceOf: (path) => positions.find(path).source,
  };
}
