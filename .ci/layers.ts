// Holds the source to its layers: no cycles, who may import whom, and where a kind of game may be named.
// Usage: tsx .ci/layers.ts [ROOT]
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { type ESTree, parseSync } from "vite";

const SHARED = ["engine", "games", "config", "protocol", "controls"];
const HEADLESS = [...SHARED, "bot", "ui", "cabinet"];

/** What each layer may import, besides itself. A layer is a folder of src, `page` for src's own files, or `kiosk`. */
const MAY_IMPORT: Record<string, readonly string[]> = {
  engine: [],
  bot: ["engine"],
  ui: ["engine"],
  games: ["engine", "bot", "ui"],
  config: [...SHARED, "ui"],
  protocol: SHARED,
  controls: [...SHARED, "ui"],
  cabinet: HEADLESS,
  scene: HEADLESS,
  platform: [...HEADLESS, "scene"],
  page: [...HEADLESS, "scene", "platform"],
  board: [...HEADLESS, "scene", "platform"],
  kiosk: HEADLESS,
};
/** The layers that draw. They, and views themselves, may import a view. */
const DRAWING_LAYERS = ["scene", "platform", "page", "board"];
/** All of src/ui that a kind may import outside its view. */
const UI_FOR_RULES = ["src/ui/phrases/", "src/ui/format.ts", "src/ui/tone.ts"];
/** Listed, and not read from the folders, since a later kind's name may be an everyday word. */
const KIND_NAMES = /versus|tower|solo/gi;

interface Import {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  /** By `import()`, so loaded only when it is called. */
  readonly dynamic: boolean;
}

interface Source {
  readonly path: string;
  readonly text: string;
  readonly nodes: readonly ESTree.Node[];
  readonly comments: readonly ESTree.Span[];
}

const isView = (path: string): boolean => path.includes("/view/");
const kindOf = (path: string): string | undefined => /^src\/games\/(?!common\/)([^/]+)\//.exec(path)?.[1];
const layerOf = (path: string): string =>
  /^src\/([^/]+)\//.exec(path)?.[1] ?? (/^src\//.test(path) ? "page" : path.split("/")[0]!);
const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

function readSource(root: string, path: string): Source {
  const text = readFileSync(join(root, path), "utf8");
  const { program, comments, errors } = parseSync(path, text);
  if (errors.length > 0) throw new Error(`${path} cannot be parsed: ${errors[0]!.message}`);
  const nodes: ESTree.Node[] = [];
  const collect = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("type" in value) nodes.push(value as ESTree.Node);
    for (const child of Object.values(value)) collect(child);
  };
  collect(program);
  return { path, text, nodes, comments };
}

/** Its imports of the project's own code, those of types included. */
function importsOf({ path, text, nodes }: Source): Import[] {
  return nodes.flatMap((node) => {
    if (!("source" in node) || node.source === null) return [];
    const line = lineAt(text, node.start);
    if (node.source.type !== "Literal")
      throw new Error(`${path}:${line}: import() needs a plain string, to be checked`);
    const named = String(node.source.value);
    if (!/^\..*\.[jt]s$/.test(named)) return [];
    const to = posix.join(posix.dirname(path), named).replace(/\.js$/, ".ts");
    return { from: path, to, line, dynamic: node.type === "ImportExpression" };
  });
}

/** How a kind names its view without loading it. */
function isLazyView({ from, to, dynamic }: Import): boolean {
  return dynamic && isView(to) && kindOf(from) !== undefined && kindOf(from) === kindOf(to);
}

function whyRefused({ from, to }: Import): string | null {
  const [layer, target] = [layerOf(from), layerOf(to)];
  if (layer !== target && !MAY_IMPORT[layer]?.includes(target)) return `${layer} may not import ${target}`;
  if (kindOf(to) !== undefined && kindOf(to) !== kindOf(from)) {
    if (layer !== "games") return "only src/games may import from a kind's folder";
    if (kindOf(from) !== undefined) return "one kind of game may not import another";
  }
  if (isView(from)) return null;
  if (isView(to) && !DRAWING_LAYERS.includes(layer)) return "only what draws may import a view";
  if (kindOf(from) !== undefined && target === "ui" && !UI_FOR_RULES.some((allowed) => to.startsWith(allowed))) {
    return `outside its view, a kind may import only ${UI_FOR_RULES.join(", ")} of src/ui`;
  }
  return null;
}

/** A step between two files or two folders, and the import that makes it. */
interface Edge {
  readonly from: string;
  readonly to: string;
  readonly by: Import;
}

/** The shortest way from any of `starts` to each place that they lead to. */
function routesFrom(starts: readonly string[], edges: Map<string, Edge[]>): Map<string, Edge[]> {
  const routes = new Map<string, Edge[]>();
  const visit = (from: string, route: Edge[]): void => {
    for (const edge of edges.get(from) ?? []) if (!routes.has(edge.to)) routes.set(edge.to, [...route, edge]);
  };
  for (const start of starts) visit(start, []);
  for (const [place, route] of routes) visit(place, route);
  return routes;
}

function byStart(edges: readonly Edge[]): Map<string, Edge[]> {
  const grouped = new Map<string, Edge[]>();
  for (const edge of edges) grouped.set(edge.from, [...(grouped.get(edge.from) ?? []), edge]);
  return grouped;
}

/** The two folders, side by side, that an import crosses between. A folder may use its parent's files and be used by them. */
function folderEdges(by: Import): Edge[] {
  const [from, to] = [by.from, by.to].map((path) => path.split("/").slice(0, -1)) as [string[], string[]];
  const depth = from.findIndex((name, index) => name !== to[index]);
  if (depth === -1 || depth >= to.length) return [];
  return [{ from: from.slice(0, depth + 1).join("/"), to: to.slice(0, depth + 1).join("/"), by }];
}

const describe = (route: readonly Edge[]): string =>
  route.map(({ by }) => `\n    ${by.from}:${by.line} imports ${by.to}`).join("");

/** Enough cycles to pass through every place that is on one. */
function cyclesIn(what: string, edges: Map<string, Edge[]>): string[] {
  const reported = new Set<string>();
  return [...edges.keys()].flatMap((start) => {
    const cycle = reported.has(start) ? undefined : routesFrom([start], edges).get(start);
    if (cycle === undefined) return [];
    for (const { from } of cycle) reported.add(from);
    return `a cycle of ${what}: ${cycle.map(({ from }) => from).join(", ")}${describe(cycle)}`;
  });
}

function drawingInHost(edges: Map<string, Edge[]>): string[] {
  const draws = (path: string): boolean => isView(path) || DRAWING_LAYERS.includes(layerOf(path));
  const routes = routesFrom(
    [...edges.keys()].filter((path) => layerOf(path) === "kiosk"),
    edges,
  );
  return [...routes]
    .filter(([path, route]) => draws(path) && !route.some(({ from }) => draws(from)))
    .map(([path, route]) => `the host reaches ${path}${describe(route)}`);
}

/** In the config and in phrases: keys, text and comments, but not a string that code branches on. */
function spansThatMayNameKinds({ path, nodes, comments }: Source): ESTree.Span[] {
  if (!/^src\/config\/|\/phrases(\/|\.ts$)/.test(path)) return [];
  const compared = nodes.flatMap((node): unknown[] =>
    node.type === "BinaryExpression" && node.operator !== "+"
      ? [node.left, node.right]
      : node.type === "SwitchCase"
        ? [node.test]
        : [],
  );
  const isWholeName = (node: ESTree.Node): boolean =>
    node.type === "Identifier" && node.name.replace(KIND_NAMES, "") === "";
  return nodes
    .flatMap((node): ESTree.Span[] => {
      if (node.type === "Literal" || node.type === "TemplateElement") return compared.includes(node) ? [] : [node];
      const key = "key" in node ? node.key : node.type === "MemberExpression" ? node.property : null;
      return key !== null && isWholeName(key) ? [key] : [];
    })
    .concat(comments);
}

function kindsNamedIn(source: Source): string[] {
  const { path, text } = source;
  // The engine publishes `soloMode` and the rounds of Versus.
  if (["games", "engine"].includes(layerOf(path))) return [];
  const allowed = spansThatMayNameKinds(source);
  const named = [...text.matchAll(KIND_NAMES)]
    .filter(({ index }) => !allowed.some(({ start, end }) => start <= index && index < end))
    .map((match) => `${path}:${lineAt(text, match.index)}: "${match[0]}" names a kind of game outside src/games`);
  return path.match(KIND_NAMES)
    ? [`${path}: its path names a kind of game outside src/games`, ...named]
    : [...new Set(named)];
}

/** Every breach in a checkout, each as a message that says where it is. */
export function findBreaches(root: string): string[] {
  const sources = ["src", "kiosk"]
    .filter((top) => existsSync(join(root, top)))
    .flatMap((top) =>
      readdirSync(join(root, top), { recursive: true, encoding: "utf8" }).map(
        (name) => `${top}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((path) => path.endsWith(".ts"))
    .sort()
    .map((path) => readSource(root, path));
  if (sources.length === 0) throw new Error(`${root} has no source to check`);
  const imports = sources.flatMap(importsOf).filter((each) => !isLazyView(each));
  const files = byStart(imports.map((by) => ({ from: by.from, to: by.to, by })));
  const unlisted = new Set(sources.map(({ path }) => layerOf(path)).filter((layer) => !(layer in MAY_IMPORT)));
  return [
    ...[...unlisted].map((layer) => `src/${layer} is not in the table of layers in .ci/layers.ts`),
    ...imports.flatMap((each) => {
      const why = whyRefused(each);
      return why === null ? [] : `${each.from}:${each.line} imports ${each.to}: ${why}`;
    }),
    ...cyclesIn("files", files),
    ...cyclesIn("folders", byStart(imports.flatMap(folderEdges))),
    ...drawingInHost(files),
    ...sources.flatMap(kindsNamedIn),
  ];
}

if (realpathSync(process.argv[1]!) === import.meta.filename) {
  const breaches = findBreaches(process.argv[2] ?? join(import.meta.dirname, ".."));
  for (const breach of breaches) console.error(breach);
  console.log(`Breaches of the layers: ${breaches.length}`);
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
