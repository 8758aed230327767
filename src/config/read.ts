import { configJsonSchema, valueAt } from "./json-schema.ts";
import { readLeniently } from "./lenient-json.ts";
import { Refusal, validate } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";

const VERSION = configSchema.shape.version.value;

/** Reads a config file's text, or throws a `Refusal` with every problem in it. */
export function readConfig(text: string): Config {
  const { value, duplicates, lineOf } = readLeniently(text, configJsonSchema());
  const version = valueAt(value, ["version"]);
  if (typeof version === "number" && Number.isInteger(version) && version > VERSION) {
    const cause = `version ${version} is for a newer Stackade: this one reads version ${VERSION}. Update Stackade`;
    throw new Refusal([{ line: lineOf(["version"]), text: cause }]);
  }
  return validate(configSchema, value, lineOf, duplicates);
}
