import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Snapshot } from "../../src/protocol/books.ts";
import { type Entry, MOST_FAULT_DETAIL } from "../../src/protocol/entries.ts";
import type { Alert } from "../../src/protocol/messages.ts";
import { BadInput } from "../bad-input.ts";
import { momentOf } from "./calendar.ts";
import { foresee, handOver, snapshotOf, wasWelcomed } from "./handover.ts";
import { type Keeper, keepFolder } from "./keeper.ts";
import { enterBatch } from "./ledger.ts";
import { markOf, setMark, type Terms } from "./marks.ts";
import { causeOf, isDamage, type Store } from "./store.ts";

const RETRY_MS = 2000;
/** Beyond this many, entries wait in the page alone. */
const MOST_WAITING = 50_000;

/** A change to the books, which gives the entries that it added, if any. */
type Write = (store: Store) => readonly Entry[] | undefined;

interface BooksEvents {
  /** Something is now on the disk. `entries` are those that were new, and `through` has each sender's last number. */
  committed: [entries: readonly Entry[], through: ReadonlyMap<string, number>];
  alerts: [];
}

/** The books of a running host. Writes go to the disk in order, at once, and wait in memory while it refuses them. */
export class Books extends EventEmitter<BooksEvents> {
  readonly #keeper: Keeper;
  readonly #alerts = new Map<Alert["code"], string>();
  /** The host numbers its own entries as a page does. */
  readonly #run = `host-${randomUUID().slice(0, 8)}`;
  #noted = 0;
  #terms: Terms;
  #waiting: Write[] = [];
  #waitingEntries = 0;
  #waitingThrough = new Map<string, number>();
  /** The pages welcomed by this host, newest last. The disk may not have them yet. */
  readonly #pages = new Set<string>();
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  /** Throws `BadInput` if another host has the folder, or a later release wrote the books. */
  constructor(folder: string, terms: Terms) {
    super();
    this.#terms = terms;
    this.#keeper = keepFolder(
      folder,
      () => this.#terms.dayStartsAt,
      (story) => this.#restored(story),
    );
    try {
      this.#keeper.writable();
    } catch (error) {
      if (error instanceof BadInput) {
        this.#keeper.close();
        throw error;
      }
      this.#stall(error);
    }
    this.setTerms(terms);
  }

  get alerts(): Alert[] {
    return [...this.#alerts].map(([code, text]) => ({ code, text }));
  }

  setTerms(terms: Terms): void {
    this.#terms = terms;
    this.write((store) => void setMark(store, "terms", terms));
  }

  /** Queues a change. Those of one turn of the event loop share a transaction. */
  write(change: Write): void {
    if (this.#waiting.push(change) === 1) setImmediate(() => this.#flushUnlessStalled());
  }

  /** Takes a run's entries, or gives false if too many are waiting, and then they must be sent again. */
  accept(run: string, first: number, entries: readonly Entry[]): boolean {
    const last = first + entries.length - 1;
    if (last <= (this.#waitingThrough.get(run) ?? 0)) return true;
    if (this.#waitingEntries >= MOST_WAITING) return false;
    this.#waitingEntries += entries.length;
    this.#waitingThrough.set(run, last);
    const moment = momentOf(Date.now(), this.#terms.dayStartsAt);
    this.write((store) => enterBatch(store, { run, first, entries, moment }));
    return true;
  }

  /** Adds an entry of the host's own. */
  note(entry: Entry): void {
    this.accept(this.#run, ++this.#noted, [entry]);
  }

  fault(code: string, detail: string): void {
    this.note({ type: "fault", code, detail: detail.slice(0, MOST_FAULT_DETAIL) });
  }

  /** Reads what has been committed. */
  read<Result>(query: (store: Store) => Result): Result {
    this.#flushUnlessStalled();
    try {
      return query(this.#keeper.readable());
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.replaceDamaged();
      return query(this.#keeper.readable());
    }
  }

  /** Makes a page the newest and gives it the books, or gives null if it has come `again` after a newer one. */
  welcome(run: string, again: boolean): Snapshot | null {
    const newest = [...this.#pages].at(-1) ?? this.read((store) => markOf(store, "page"));
    if (!again || run !== newest) {
      if (again && (this.#pages.has(run) || this.read((store) => wasWelcomed(store, run)))) return null;
      this.write((store) => void handOver(store, run));
    }
    this.#pages.delete(run);
    this.#pages.add(run);
    return this.read((store) =>
      this.#waiting.length === 0 ? snapshotOf(store) : foresee(store, (scratch) => this.#writeWaiting(scratch)),
    );
  }

  /** Sets the file aside, and carries on from the newest good backup. */
  replaceDamaged(): void {
    this.#keeper.condemn();
    this.flush(false);
  }

  /** Tries the disk now. */
  flush(mayRestore = true): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    let entries: Entry[];
    try {
      const store = this.#keeper.writable();
      entries = store.write(() => this.#writeWaiting(store));
    } catch (error) {
      if (mayRestore && isDamage(error)) this.replaceDamaged();
      else this.#stall(error);
      return;
    }
    const through = this.#waitingThrough;
    this.#waiting = [];
    this.#waitingEntries = 0;
    this.#waitingThrough = new Map();
    this.#alert("storage", null);
    if (entries.some((entry) => entry.type === "reset" && entry.what === "faults")) this.#alert("restored", null);
    this.emit("committed", entries, through);
  }

  close(): void {
    this.removeAllListeners();
    if (this.#waiting.length > 0) this.flush();
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#keeper.close();
  }

  #restored(story: string): void {
    this.#alert("restored", story);
    this.fault("books-restored", story);
    this.setTerms(this.#terms);
    // The backup may be older than the page, whose entries would then be taken for late ones and credited twice.
    const page = [...this.#pages].at(-1);
    if (page !== undefined) this.#waiting.unshift((store) => void handOver(store, page));
  }

  #writeWaiting(store: Store): Entry[] {
    return this.#waiting.flatMap((write) => write(store) ?? []);
  }

  #flushUnlessStalled(): void {
    if (this.#waiting.length > 0 && this.#retry === undefined && !this.#closed) this.flush();
  }

  #stall(error: unknown): void {
    this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const text = `The books cannot be written: ${causeOf(error)}.`;
    if (!this.#alerts.has("storage")) this.fault("storage", text);
    this.#alert("storage", text);
  }

  #alert(code: Alert["code"], text: string | null): void {
    if (text === (this.#alerts.get(code) ?? null)) return;
    if (text === null) this.#alerts.delete(code);
    else this.#alerts.set(code, text);
    // Not at once: a listener may read the books, which may be half-way through being replaced.
    queueMicrotask(() => this.emit("alerts"));
  }
}
