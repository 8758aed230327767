import type { Entry } from "../../protocol/entries.ts";
import { envelopeSchema } from "../../protocol/messages.ts";
import { MOST_ENTRIES, MOST_MESSAGE_BYTES } from "../../protocol/wire.ts";
import { type BrowserStorage, readStored, store } from "./storage.ts";

/** Leaves room for the rest of a message, and for characters that take more than a byte. */
const MOST_CHARACTERS = MOST_MESSAGE_BYTES - 2 * 1024 * 1024;

interface Parcel {
  readonly run: string;
  readonly last: number;
  readonly text: string;
}

/** Numbers a run's entries, and keeps them until the host has committed them. */
export interface Outbox {
  /** Gives the messages to send for them: one, unless there are more than a message may hold. */
  add(entries: readonly Entry[]): string[];
  committed(run: string, through: number): void;
  /** Every message not yet committed, in order, beginning with any that earlier pages left. */
  waiting(): string[];
}

function leftovers(storage: BrowserStorage | null, prefix: string): Parcel[] {
  const keys = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? "");
  return keys
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => {
      const message = envelopeSchema.safeParse(readStored(storage, key)).data;
      if (message === undefined) return [];
      return { run: message.run, last: message.first + message.entries.length - 1, text: JSON.stringify(message) };
    })
    .sort((a, b) => a.run.localeCompare(b.run) || a.last - b.last);
}

/** The host would drop the link at a message that is too large, and nothing behind it would ever get through. */
function withoutScores(entries: readonly Entry[]): Entry[] {
  const fault: Entry = { type: "fault", code: "score-too-long", detail: "A game was too long to keep its replay." };
  return entries.map((entry) => (entry.type === "score" ? fault : entry));
}

/** Each message is also put in storage, under a key of its own, for the next page to send should this one end first. */
export function openOutbox(run: string, storage: BrowserStorage | null, books: string): Outbox {
  const prefix = `stackade:outbox:${books}:`;
  const keyOf = (parcel: Parcel): string => `${prefix}${parcel.run}:${parcel.last}`;
  let parcels = leftovers(storage, prefix);
  let numbered = 0;
  // After a message that would not fit, none is stored: sent without it, they would have it taken for a repeat.
  let storing = true;

  function wrap(entries: readonly Entry[]): string {
    const write = (written: readonly Entry[]): string =>
      JSON.stringify({ type: "entries", run, first: numbered + 1, entries: written });
    const whole = write(entries);
    const text = whole.length > MOST_CHARACTERS ? write(withoutScores(entries)) : whole;
    numbered += entries.length;
    const parcel = { run, last: numbered, text };
    parcels.push(parcel);
    if (storing) storing = store(storage, keyOf(parcel), text);
    return text;
  }

  return {
    add: (entries) =>
      Array.from({ length: Math.ceil(entries.length / MOST_ENTRIES) }, (_, index) =>
        wrap(entries.slice(index * MOST_ENTRIES, (index + 1) * MOST_ENTRIES)),
      ),
    committed(of, through): void {
      const isDone = (parcel: Parcel): boolean => parcel.run === of && parcel.last <= through;
      for (const parcel of parcels.filter(isDone)) storage?.removeItem(keyOf(parcel));
      parcels = parcels.filter((parcel) => !isDone(parcel));
      storing ||= parcels.length === 0;
    },
    waiting: () => parcels.map(({ text }) => text),
  };
}
