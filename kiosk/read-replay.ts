import { validate } from "../src/config/problems.ts";
import { type Shape, shapeOf } from "../src/config/shape.ts";
import { readTyped } from "../src/config/typed.ts";
import { type Replay, replaySchema } from "../src/games/format.ts";

let shape: Shape | undefined;

function countKeys(json: string): number {
  return json.match(/"\s*:/g)?.length ?? 0;
}

/** A faultless replay, as a program writes it, is read many times faster without the forgiving reader. */
function readFaultless(text: string): Replay | null {
  try {
    const value: unknown = JSON.parse(text);
    const replay = replaySchema.parse(value);
    // JSON.parse drops a duplicate key without a word.
    return countKeys(text) === countKeys(JSON.stringify(value)) ? replay : null;
  } catch {
    return null;
  }
}

/** Reads one replay's text as forgivingly as a config's, or throws a `Refusal` with every problem in it. */
export function readReplay(text: string): Replay {
  const faultless = readFaultless(text);
  if (faultless !== null) return faultless;
  shape ??= shapeOf(replaySchema);
  const { value, duplicates, lineOf } = readTyped(text, shape);
  return validate(replaySchema, value, lineOf, duplicates);
}
