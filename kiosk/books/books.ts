import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Snapshot } from "../../src/protocol/books.ts";
import { type Entry, MOST_FAULT_DETAIL } from "../../src/protocol/entries.ts";
import type { Alert } from "../../src/protocol/messages.ts";
import { BadInput } from "../bad-input.ts";
import { faultsOf } from "./audit.ts";
import { momentOf } from "./calendar.ts";
import { type DataFolder, openDataFolder } from "./data-folder.ts";
import { enterBatch, lastEventId } from "./ledger.ts";
import { type BooksSettings, getMetadata, setMetadata } from "./metadata.ts";
import { RESTORED_FAULT } from "./restore.ts";
import { noteLastEvent } from "./rollback.ts";
import { makeNewestPage, snapshotAfter, snapshotOf, wasWelcomed } from "./snapshot.ts";
import { describeDiskError, isDamage, type Store } from "./store.ts";

const RETRY_MS = 2000;
/** Beyond this many, entries wait in the page alone. */
const MOST_WAITING = 50_000;

/** A change to the books, which gives the entries that it added, if any. */
type Write = (store: Store) => readonly Entry[] | undefined;

interface BooksEvents {
  /** Something is now on the disk. `entries` are those that were new, and `through` has each sender's last number. */
  committed: [entries: readonly Entry[], through: ReadonlyMap<string, number>];
  /** The books have been opened, perhaps late or from a backup, so whatever was read from them before may be wrong. */
  opened: [];
  alerts: [];
}

/** The books of a running host. Writes go to the disk in order, at once, and wait in memory while it refuses them. */
export class Books extends EventEmitter<BooksEvents> {
  readonly #path: string;
  readonly #folder: DataFolder;
  readonly #alerts = new Map<Alert["code"], string>();
  /** The host numbers its own entries as a page does. */
  readonly run = `host-${randomUUID().slice(0, 8)}`;
  #noted = 0;
  #lastEvent = 0;
  #settings: BooksSettings;
  #waiting: Write[] = [];
  #waitingEntries = 0;
  #waitingThrough = new Map<string, number>();
  /** The pages welcomed by this host, newest last. The disk may not have them yet. */
  readonly #pages = new Set<string>();
  #retry: NodeJS.Timeout | undefined;
  #isNewlyOpened = false;
  #closed = false;

  /** Throws `BadInput` if another host has the folder, or a later release wrote the books. */
  constructor(folder: string, settings: BooksSettings) {
    super();
    this.#path = folder;
    this.#settings = settings;
    this.#folder = openDataFolder(
      folder,
      () => this.#settings.dayStartsAt,
      () => (this.#isNewlyOpened = true),
    );
    try {
      this.#showRestore(this.#folder.writable());
    } catch (error) {
      if (error instanceof BadInput) {
        this.#folder.close();
        throw error;
      }
      if (isDamage(error)) this.#folder.markDamaged();
      this.#stall(error);
    }
    this.setSettings(settings);
  }

  get alerts(): Alert[] {
    return [...this.#alerts].map(([code, text]) => ({ code, text }));
  }

  /** False while the books can be neither read nor restored. `read` then sees empty ones, whose figures mean nothing. */
  get isReadable(): boolean {
    return this.#folder.isReadable();
  }

  setSettings(settings: BooksSettings): void {
    this.#settings = settings;
    this.write((store) => void setMetadata(store, "terms", settings));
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
    const moment = momentOf(Date.now(), this.#settings.dayStartsAt);
    this.write((store) => enterBatch(store, { run, first, entries, moment }));
    return true;
  }

  /** Adds an entry of the host's own. */
  note(entry: Entry): void {
    this.accept(this.run, ++this.#noted, [entry]);
  }

  fault(code: string, detail: string): void {
    this.note({ type: "fault", code, detail: detail.slice(0, MOST_FAULT_DETAIL) });
  }

  /** Reads what has been committed. */
  read<Result>(query: (store: Store) => Result): Result {
    this.#flushUnlessStalled();
    try {
      return query(this.#folder.readable());
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.replaceDamaged();
      return query(this.#folder.readable());
    }
  }

  /** Makes a page the newest and gives it the books, or gives null if it has come `again` after a newer one. */
  welcome(run: string, again: boolean): Snapshot | null {
    const newest = [...this.#pages].at(-1) ?? this.read((store) => getMetadata(store, "page"));
    if (!again || run !== newest) {
      if (again && (this.#pages.has(run) || this.read((store) => wasWelcomed(store, run)))) return null;
      this.write((store) => void makeNewestPage(store, run));
    }
    this.#pages.delete(run);
    this.#pages.add(run);
    const snapshot = this.read((store) =>
      this.#waiting.length === 0 ? snapshotOf(store) : snapshotAfter(store, (scratch) => this.#writeWaiting(scratch)),
    );
    return this.isReadable ? snapshot : { ...snapshot, incomplete: true };
  }

  /** Sets the file aside, and carries on from the newest good backup. */
  replaceDamaged(): void {
    this.#folder.markDamaged();
    this.flush(false);
  }

  /** Tries the disk now. */
  flush(mayRestore = true): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    let entries: Entry[];
    let lastEvent: number;
    try {
      const store = this.#folder.writable();
      [entries, lastEvent] = store.write(() => {
        if (this.#isNewlyOpened) this.#catchUp(store);
        return [this.#writeWaiting(store), lastEventId(store)] as const;
      });
    } catch (error) {
      if (mayRestore && isDamage(error)) this.replaceDamaged();
      else this.#stall(error);
      return;
    }
    if (lastEvent !== this.#lastEvent || this.#isNewlyOpened) noteLastEvent(this.#path, lastEvent);
    this.#lastEvent = lastEvent;
    const [through, wasOpened] = [this.#waitingThrough, this.#isNewlyOpened];
    this.#isNewlyOpened = false;
    this.#waiting = [];
    this.#waitingEntries = 0;
    this.#waitingThrough = new Map();
    this.#alert("storage", null);
    if (entries.some((entry) => entry.type === "reset" && entry.what === "faults")) this.#alert("restored", null);
    this.emit("committed", entries, through);
    if (wasOpened) this.emit("opened");
  }

  close(): void {
    this.removeAllListeners();
    if (this.#waiting.length > 0) this.flush();
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#folder.close();
  }

  /** The notice of a restore stays, through restarts, until the fault log is reset. */
  #showRestore(store: Store): void {
    this.#alert("restored", faultsOf(store).find(({ code }) => code === RESTORED_FAULT)?.detail ?? null);
  }

  /** Tells books that have just been opened, and may be a backup, what this host already knew. */
  #catchUp(store: Store): void {
    this.#showRestore(store);
    setMetadata(store, "terms", this.#settings);
    // Or the page's entries would be taken for an older page's, and credited twice.
    const page = [...this.#pages].at(-1);
    if (page !== undefined && page !== getMetadata(store, "page")) makeNewestPage(store, page);
  }

  #writeWaiting(store: Store): Entry[] {
    return this.#waiting.flatMap((write) => write(store) ?? []);
  }

  #flushUnlessStalled(): void {
    if (this.#waiting.length > 0 && this.#retry === undefined && !this.#closed) this.flush();
  }

  #stall(error: unknown): void {
    this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const text = `The books cannot be written: ${describeDiskError(error)}.`;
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
