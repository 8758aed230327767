import { jsonSchemaOf } from "../src/config/json-schema.ts";
import { readLeniently } from "../src/config/lenient-json.ts";
import { validate } from "../src/config/problems.ts";
import { hasTooManyMistakes } from "../src/config/schema-guide.ts";
import { replaySchema } from "../src/games/index.ts";
import type { Replay } from "../src/games/kind.ts";

/** A shorter text cannot hold enough mistakes to be slow to refuse. */
const LONG_TEXT = 20_000;

function countKeys(json: string): number {
  return json.match(/"\s*:/g)?.length ?? 0;
}

/** A faultless replay, as a program writes it, is read many times faster without the forgiving reader. */
function readFaultless(text: string): Replay | null {
  try {
    const value: unknown = JSON.parse(text);
    if (text.length > LONG_TEXT && hasTooManyMistakes(value, jsonSchemaOf(replaySchema))) return null;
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
  const { value, problems, lineOf } = readLeniently(text, jsonSchemaOf(replaySchema));
  return validate(replaySchema, value, lineOf, problems);
}
