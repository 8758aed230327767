import type { Phrases } from "./index.ts";
import type { Remembering } from "./phrase.ts";

/**
 * A text that the service menu took from one language's phrases, in another's. A text that is no phrase stays as it is,
 * and where two phrases read the same, the first is taken. It is slow, and only for a page that is already open.
 */
export function rephrase(text: string, from: Phrases, to: Phrases): string {
  function find(here: unknown, there: unknown): string | undefined {
    if (typeof here === "string") return here === text ? String(there) : undefined;
    if (typeof here === "function") {
      for (const { given, made } of (here as Partial<Remembering>).known ?? []) {
        // A phrase that is only its value, such as a name, says nothing of its language.
        if (given.includes(text) || find(made, made) === undefined) continue;
        const values = given.map((value) => (typeof value === "string" ? rephrase(value, from, to) : value));
        return find(made, (there as (...values: unknown[]) => unknown)(...values));
      }
    } else if (typeof here === "object" && here !== null) {
      for (const [key, part] of Object.entries(here)) {
        const found = find(part, Reflect.get(there as object, key));
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }
  return from === to || text === "" ? text : (find([from.service, from.format], [to.service, to.format]) ?? text);
}
