import { allowedBy, configJsonSchema, type Path, schemasAt, valueAt } from "./json-schema.ts";
import { makeConfig } from "./schema.ts";

/** The settings that most cabinets change. Their words and values come from the schema. */
const FIRST_SETTINGS = {
  cabinet: ["name", "language", "stations"],
  coins: ["freePlay", "perCredit", "slots", "currency", "playTime"],
  controls: ["keyboard"],
  display: ["renderer", "rotation", "overscan", "palette"],
  sound: ["music", "effects", "tune"],
  attract: ["messages", "slides", "sound"],
  books: ["dayStartsAt"],
  service: ["pin"],
};

/** Where a new cabinet differs from the defaults, which stay as they are so that an update changes no cabinet. */
const NEW_CABINET = { coins: { playTime: "normal" } } as const;

/** Shown in place of what is allowed, where an example says it better. */
export const EXAMPLES: Record<string, unknown> = {
  "coins.slots": [{ value: 25 }, { value: 100 }],
  "attract.messages": ["Happy hour 5 to 7"],
  "attract.slides": ["pictures/menu.png"],
  "service.pin": "4071",
};

function oneLine(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, " ");
}

function settingText(path: Path): string {
  const schemas = schemasAt(configJsonSchema(), path);
  const example = EXAMPLES[path.join(".")];
  return [
    `    // ${schemas[0]!.description}`,
    `    // ${example === undefined ? `Allowed: ${allowedBy(schemas)}` : `For example: ${oneLine(example)}`}`,
    `    "${path.at(-1)}": ${oneLine(valueAt(makeConfig(NEW_CABINET), path))}`,
  ].join("\n");
}

/** A commented config for a new cabinet. `docs` is the address of the folder with the reference and the schema. */
export function starterConfig(docs: string): string {
  const groups = Object.entries(FIRST_SETTINGS).map(
    ([group, keys]) => `  "${group}": {\n${keys.map((key) => settingText([group, key])).join(",\n\n")}\n  }`,
  );
  return `// Stackade's settings. Edit them here, or use the service menu, which keeps these comments.
// An edit takes effect between games.
// Run "stackade check" to find mistakes. Any setting may be left out, and there are more in
// ${docs}/config.md
{
  "$schema": ${JSON.stringify(`${docs}/cabinet-config.schema.json`)},
  "version": 1,

${groups.join(",\n\n")}
}
`;
}
