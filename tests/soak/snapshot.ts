/** In bytes, after a full collection. */
export interface Heap {
  /** What the script has made, apart from `playData`: objects, arrays, strings and closures. */
  readonly data: number;
  /** What only the score tables or a CPU in mid-thought hold. It goes by how long the latest and best games were. */
  readonly playData: number;
  /** What the browser has compiled from the script. It grows for as long as rare paths are still becoming warm. */
  readonly code: number;
}

/** A field that only the cabinet's `Scores` has, and the one in which V8 keeps a paused generator's variables. */
const MARKS_OF_PLAY = new Set<string | null>(["venueTables", "parameters_and_registers"]);

/** Adds up one of V8's heap snapshots. */
export function weighSnapshot(text: string): Heap {
  const { snapshot, nodes, edges, strings } = JSON.parse(text);
  const { node_fields: fields, node_types: types, edge_fields: edgeFields, edge_types: edgeTypes } = snapshot.meta;
  const read = (node: number, field: string): number => nodes[node + fields.indexOf(field)];
  const typeOf = (node: number): string => types[fields.indexOf("type")][read(node, "type")];

  const linksOf = new Map<number, { to: number; name: string | null }[]>();
  for (let node = 0, edge = 0; node < nodes.length; node += fields.length) {
    const links = Array.from({ length: read(node, "edge_count") }, () => {
      const [type, name, to] = edges.slice(edge, edge + edgeFields.length);
      edge += edgeFields.length;
      return { to, name: ["property", "internal"].includes(edgeTypes[0][type]) ? strings[name] : null };
    });
    linksOf.set(node, links);
  }

  const isOfPlay = (node: number): boolean => linksOf.get(node)!.some(({ name }) => MARKS_OF_PLAY.has(name));
  const reached = new Set([0]);
  for (const node of reached) if (!isOfPlay(node)) for (const { to } of linksOf.get(node)!) reached.add(to);

  const heap = { data: 0, playData: 0, code: 0 };
  for (const node of linksOf.keys()) {
    const type = typeOf(node);
    // Native things are outside the script's heap, and are counted by kind instead.
    if (type !== "native")
      heap[type === "code" ? "code" : reached.has(node) ? "data" : "playData"] += read(node, "self_size");
  }
  return heap;
}
