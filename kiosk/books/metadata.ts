import type { EntryOf, EventNight, WrongPins } from "../../src/protocol/entries.ts";
import type { DatedTournament } from "../../src/protocol/tournament.ts";
import type { Store } from "./store.ts";

/** Single values that the books keep, in the table `marks`. */
interface Metadata {
  /** The run of the newest page. */
  page: string;
  "event-night": EventNight | null;
  /** The newest. See `tournaments.ts` for the others. */
  tournament: DatedTournament;
  /** Paid games refunded since the last coin. */
  refunds: number;
  "open-until": number | null;
  "wrong-pins": WrongPins;
  /** Scores whose initials are being entered, at most one for each station. */
  drafts: EntryOf<"initials-draft">[];
  /** The id of the event that last reset the fault log. */
  "faults-reset": number;
  /** The warnings about prices that the operator has dismissed. */
  "dismissed-warnings": readonly string[];
  /** What `stackade audit` must know of the config, which it does not read. */
  terms: BooksSettings;
  /** The machine's boot in which a host started, until that host stops in good order. */
  running: string | null;
}

/** The settings that the books are kept and shown by. */
export interface BooksSettings {
  readonly name: string;
  readonly stations: number;
  readonly currency: string;
  readonly decimals: number;
  readonly dayStartsAt: number;
  readonly deadSwitchGames: number;
}

export function getMetadata<Name extends keyof Metadata>(store: Store, name: Name): Metadata[Name] | null {
  return JSON.parse(store.get<{ value: string }>("SELECT value FROM marks WHERE name = ?", name)?.value ?? "null");
}

export function setMetadata<Name extends keyof Metadata>(store: Store, name: Name, value: Metadata[Name]): void {
  store.run("REPLACE INTO marks VALUES (?, ?)", name, JSON.stringify(value));
}
