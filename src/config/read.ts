import { configJsonSchema, valueAt } from "./json-schema.ts";
import { readLeniently } from "./lenient-json.ts";
import { Refusal, validate } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";
import { withChange } from "./settings.ts";
import { readSums } from "./sums.ts";

const VERSION = configSchema.shape.version.value;

export interface ConfigReading {
  readonly config: Config;
  /** Sentences for the operator, about what is valid but may not be what was meant. */
  readonly warnings: readonly string[];
}

/** Reads a config file's text, or throws a `Refusal` with every problem in it. */
export function readConfigWithWarnings(text: string): ConfigReading {
  const reading = readLeniently(text, configJsonSchema());
  const version = valueAt(reading.value, ["version"]);
  if (typeof version === "number" && Number.isInteger(version) && version > VERSION) {
    const cause = `version ${version} is for a newer Stackade: this one reads version ${VERSION}. Update Stackade`;
    throw new Refusal([{ line: reading.lineOf(["version"]), text: cause }]);
  }
  const { changes, problems, warningsFor } = readSums(reading);
  const value = changes.reduce(withChange, reading.value);
  const config = validate(configSchema, value, reading.lineOf, [...reading.problems, ...problems]);
  return { config, warnings: warningsFor(config) };
}

export function readConfig(text: string): Config {
  return readConfigWithWarnings(text).config;
}
