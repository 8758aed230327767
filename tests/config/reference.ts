import * as z from "zod";
import { namePath } from "../../src/config/problems.ts";
import { configSchema, makeConfig } from "../../src/config/schema.ts";
import { allowedBy, configShape, keysOf, type Path, type Shape, shapesAt, valueAt } from "../../src/config/shape.ts";

const DEFAULTS = makeConfig();

function shapesFor(path: Path): Shape[] {
  return shapesAt(configShape(), path);
}

function cell(text: string): string {
  return text.replaceAll("|", "\\|").replaceAll("<", "&lt;");
}

function allowedAt(path: Path): string {
  const items = shapesFor([...path, 0]);
  const allowed = allowedBy(shapesFor(path));
  return items.length === 0 || keysOf(items).length > 0 ? allowed : `${allowed}, each ${allowedBy(items)}`;
}

/** A row for the setting, and for each one under it. */
function rowsFor(path: Path): string[] {
  const shapes = shapesFor(path);
  const keys = keysOf(shapes);
  const inner = [
    ...keys.map((key) => [...path, key]),
    ...keysOf(shapesFor([...path, 0])).map((key) => [...path, 0, key]),
  ];
  const given = keys.length > 0 ? undefined : (valueAt(DEFAULTS, path) ?? shapes[0]!.default);
  const cells = [
    `\`${namePath(path.slice(1)).replaceAll("[0]", "[]")}\``,
    given === undefined ? "" : `\`${JSON.stringify(given).replaceAll('","', '", "')}\``,
    cell(allowedAt(path)),
    cell(shapes[0]!.description ?? ""),
  ];
  return [`| ${cells.join(" | ")} |`, ...inner.flatMap(rowsFor)];
}

/** A heading and a table for each group of settings. */
export function referenceTables(): string {
  const groups = keysOf([configShape()]).filter((key) => keysOf(shapesFor([key])).length > 0);
  const tables = groups.map((group) => {
    const shapes = shapesFor([group]);
    const rows = keysOf(shapes).flatMap((key) => rowsFor([group, key]));
    return `### ${group}\n\n${shapes[0]!.description}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n${rows.join("\n")}\n`;
  });
  return tables.join("\n");
}

/** In draft 7, which editors know best. The two `allow` keywords tell VS Code what the reader forgives. */
export function jsonSchemaText(): string {
  const { $schema, ...schema } = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  const whole = { $schema, title: "Stackade's cabinet-config.json", allowComments: true, allowTrailingCommas: true };
  return `${JSON.stringify({ ...whole, ...schema }, null, 2)}\n`;
}
