import type { EventNight } from "../../src/protocol/entries.ts";
import type { Store } from "./store.ts";

/** The single facts that the books keep. */
interface Marks {
  /** The run of the newest page. */
  page: string;
  "event-night": EventNight | null;
  /** The id of the event that last reset the fault log. */
  "faults-reset": number;
  /** What `stackade audit` must know of the config, which it does not read. */
  terms: Terms;
  /** The machine's boot in which a host started, until that host stops in good order. */
  running: string | null;
}

/** The settings that the books are kept and shown by. */
export interface Terms {
  readonly name: string;
  readonly stations: number;
  readonly currency: string;
  readonly decimals: number;
  readonly dayStartsAt: number;
  readonly deadSwitchGames: number;
}

export function markOf<Name extends keyof Marks>(store: Store, name: Name): Marks[Name] | null {
  return JSON.parse(store.get<{ value: string }>("SELECT value FROM marks WHERE name = ?", name)?.value ?? "null");
}

export function setMark<Name extends keyof Marks>(store: Store, name: Name, value: Marks[Name]): void {
  store.run("REPLACE INTO marks VALUES (?, ?)", name, JSON.stringify(value));
}
