import * as z from "zod";
import {
  allowedBy,
  configJsonSchema,
  type JsonSchema,
  keysOf,
  type Path,
  schemasAt,
  valueAt,
} from "../../src/config/json-schema.ts";
import { namePath } from "../../src/config/problems.ts";
import { configSchema, makeConfig } from "../../src/config/schema.ts";

const DEFAULTS = makeConfig();

function schemasFor(path: Path): JsonSchema[] {
  return schemasAt(configJsonSchema(), path);
}

function cell(text: string): string {
  return text.replaceAll("|", "\\|").replaceAll("<", "&lt;");
}

function allowedAt(path: Path): string {
  const items = schemasFor([...path, 0]);
  const allowed = allowedBy(schemasFor(path));
  return items.length === 0 || keysOf(items).length > 0 ? allowed : `${allowed}, each ${allowedBy(items)}`;
}

/** A row for the setting, and for each one under it. */
function rowsFor(path: Path): string[] {
  const schemas = schemasFor(path);
  const keys = keysOf(schemas);
  const inner = [
    ...keys.map((key) => [...path, key]),
    ...keysOf(schemasFor([...path, 0])).map((key) => [...path, 0, key]),
  ];
  const given = keys.length > 0 ? undefined : (valueAt(DEFAULTS, path) ?? schemas[0]!.default);
  const cells = [
    `\`${namePath(path.slice(1)).replaceAll("[0]", "[]")}\``,
    given === undefined ? "" : `\`${JSON.stringify(given).replaceAll('","', '", "')}\``,
    cell(allowedAt(path)),
    cell(schemas[0]!.description ?? ""),
  ];
  return [`| ${cells.join(" | ")} |`, ...inner.flatMap(rowsFor)];
}

/** A heading and a table for each group of settings. */
export function referenceTables(): string {
  const groups = keysOf([configJsonSchema()]).filter((key) => keysOf(schemasFor([key])).length > 0);
  const tables = groups.map((group) => {
    const schemas = schemasFor([group]);
    const rows = keysOf(schemas).flatMap((key) => rowsFor([group, key]));
    return `### ${group}\n\n${schemas[0]!.description}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n${rows.join("\n")}\n`;
  });
  return tables.join("\n");
}

/** In draft 7, which editors know best. The two `allow` keywords tell VS Code what the reader forgives. */
export function jsonSchemaText(): string {
  const { $schema, ...schema } = z.toJSONSchema(configSchema, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema }) {
      if (jsonSchema.format !== "money") return;
      Object.assign(jsonSchema, {
        type: ["number", "string"],
        exclusiveMinimum: 0,
        minimum: undefined,
        format: undefined,
      });
    },
  });
  const whole = { $schema, title: "Stackade's cabinet-config.json", allowComments: true, allowTrailingCommas: true };
  return `${JSON.stringify({ ...whole, ...schema }, null, 2)}\n`;
}
