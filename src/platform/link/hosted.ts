import type { Signal } from "../../cabinet/signals.ts";
import type { HostMessage, PageMessage, Welcome } from "../../protocol/messages.ts";
import { PICTURE_PATH } from "../../protocol/wire.ts";
import type { WiredEvent } from "../../protocol/wired.ts";
import type { Link } from "./link.ts";
import { type LocalScores, openLocalScores } from "./local-scores.ts";
import { openOutbox } from "./outbox.ts";
import type { BrowserStorage } from "./storage.ts";

/** What the link needs of a WebSocket: a browser's, or that of the ws package. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface HostedOptions {
  readonly run: string;
  /** Tells this host's data folder from another's on the same port. */
  readonly books: string;
  readonly storage: BrowserStorage | null;
  connect(): Socket;
  /** The host has a browser of its own, and this is another window. */
  goToBoard?(): void;
  readonly retryMs?: number;
}

export interface HostedLink extends Link {
  /** How many messages of entries the host has yet to commit. */
  unconfirmed(): number;
  close(): void;
}

/** The host is taken to have hung once it has missed this many heartbeats: well before its watchdog would end it. */
const MOST_UNANSWERED = 3;

/** Resolves with the first welcome. It tries for ever, then and whenever the link drops. */
export function openHostedLink({
  run,
  books,
  storage,
  connect,
  goToBoard,
  retryMs = 500,
}: HostedOptions): Promise<HostedLink> {
  const outbox = openOutbox(run, storage, books);
  const signals: Signal[] = [];
  const wired = createWiredRelay();
  let welcomed: (link: HostedLink) => void;
  let link: HostedLink | null = null;
  let socket: Socket;
  let isOpen = false;
  let isUp = false;
  let closed = false;
  let unanswered = 0;
  let isHung = false;
  /** How far the page is in replacing an incomplete welcome. An answer is `outdated` by any entry made meanwhile. */
  let booksState: "whole" | "unreadable" | "readable" | "asked" | "outdated" = "whole";
  /** Whether the page began from real books, and so knows the credits better than a backup that replaces them. */
  let hasHadBooks = false;
  /** The host's notice of its last restore, as the page last saw it. */
  let restoreNotice: string | undefined;
  /** Keeps the scores of a host that has no books. */
  let local: LocalScores | null = null;

  function sendMessage(message: PageMessage): void {
    if (isOpen) socket.send(JSON.stringify(message));
  }

  function linkFrom(welcome: Welcome): HostedLink {
    if (!welcome.takesMoney) local = openLocalScores(storage, welcome.config, signals);
    return {
      welcome,
      run,
      signals,
      send(entries, requests): void {
        if (entries.length === 0 && requests.length === 0) return;
        if (booksState === "asked" && entries.length > 0) booksState = "outdated";
        if (local !== null) local.note(entries);
        else for (const text of outbox.add(entries)) if (isOpen) socket.send(text);
        for (const request of requests) sendMessage(request);
      },
      heartbeat(beat): void {
        local?.watchDay();
        if (isUp && unanswered++ === MOST_UNANSWERED) {
          isHung = true;
          signals.push({ type: "link", up: false, hung: true });
          wired.suspend();
        }
        sendMessage({ type: "heartbeat", ...beat, frameMs: Math.min(beat.frameMs || 0, 1e6) });
      },
      onWired: wired.listen,
      pictureUrl: (name) => `${PICTURE_PATH}?name=${encodeURIComponent(name)}`,
      unconfirmed: () => outbox.waiting().length,
      close(): void {
        closed = true;
        socket.close();
      },
    };
  }

  function noteAnswer(): void {
    unanswered = 0;
    if (!isHung) return;
    isHung = false;
    signals.push({ type: "link", up: true });
    wired.resume();
  }

  function takeBooks(returned: Extract<HostMessage, { type: "books-returned" }>): void {
    const isCurrent = booksState === "asked";
    booksState = returned.books.incomplete ? "unreadable" : isCurrent ? "whole" : "readable";
    if (booksState !== "whole") return;
    // First, while the cabinet's wallets are as its last entry left them. The books already hold any late credits.
    const waiting = signals.splice(0);
    const late = waiting.filter(({ type }) => type === "late-credits");
    if (hasHadBooks) signals.push(...late, { type: "books-replaced", books: returned.books });
    else signals.push(returned);
    signals.push(...waiting.filter((signal) => !late.includes(signal)));
    hasHadBooks = true;
  }

  function watchForRestore(message: HostMessage): void {
    if (message.type !== "welcome" && message.type !== "alerts") return;
    const notice = message.alerts.find(({ code }) => code === "restored")?.text;
    const isNew = link !== null && notice !== undefined && notice !== restoreNotice;
    if (isNew && booksState === "whole") booksState = "unreadable";
    restoreNotice = notice;
  }

  /** A page asks for books that it started without, or that were replaced, when they have all that it has done. */
  function askForBooks(message: HostMessage): void {
    if (booksState === "whole") return;
    // A welcome begins a new connection, on which no answer is coming.
    if (message.type === "welcome" || (message.type === "alerts" && booksState === "unreadable"))
      booksState = message.alerts.some(({ code }) => code === "storage") ? "unreadable" : "readable";
    if (booksState !== "readable" || !isUp || outbox.waiting().length > 0) return;
    booksState = "asked";
    sendMessage({ type: "books-wanted" });
  }

  function receive(message: HostMessage): void {
    if (message.type === "alive") return;
    if (message.type === "superseded" && message.toBoard) goToBoard?.();
    if (message.type === "committed") {
      outbox.committed(message.run, message.through);
    } else if (message.type === "books-returned") {
      takeBooks(message);
    } else if (message.type === "wired-levels" || message.type === "wired-unplugged") {
      wired.pass(message);
    } else if (message.type !== "welcome") {
      if (message.type === "config") local?.configure(message.config);
      signals.push(message);
    } else if (link === null) {
      isUp = true;
      if (message.books.incomplete) booksState = "unreadable";
      else hasHadBooks = true;
      link = linkFrom(message);
      welcomed(link);
    } else {
      // The page has kept its own count meanwhile, so of a second welcome only the host's own state matters.
      isUp = true;
      signals.push({ type: "link", up: true }, { type: "alerts", alerts: message.alerts });
      signals.push({ type: "config", config: message.config, waits: true });
    }
  }

  function openSocket(): void {
    if (closed) return;
    socket = connect();
    socket.addEventListener("open", () => {
      isOpen = true;
      // Before the hello, so that the welcome takes in what an earlier page left.
      for (const text of outbox.waiting()) socket.send(text);
      sendMessage({ type: "hello", run, again: link !== null });
    });
    socket.addEventListener("message", ({ data }) => {
      const message: HostMessage = JSON.parse(String(data));
      noteAnswer();
      watchForRestore(message);
      receive(message);
      askForBooks(message);
    });
    // A close follows every error.
    socket.addEventListener("error", () => {});
    socket.addEventListener("close", () => {
      if (isUp) signals.push({ type: "link", up: false });
      isOpen = isUp = isHung = false;
      wired.unplugAll();
      if (!closed) setTimeout(openSocket, retryMs);
    });
  }

  return new Promise((resolve) => {
    welcomed = resolve;
    openSocket();
  });
}

/** Passes the host's joystick edges to the input layer, which may start to listen after the first have come. */
interface WiredRelay {
  listen(listener: (event: WiredEvent) => void): void;
  pass(event: WiredEvent): void;
  /** The link is down, and nothing must stay held. */
  unplugAll(): void;
  /** The same for a host that has hung, whose edges will go on from where they stopped. */
  suspend(): void;
  resume(): void;
}

function createWiredRelay(): WiredRelay {
  const latest = new Map<number, WiredEvent>();
  let listener: (event: WiredEvent) => void = () => {};
  function pass(event: WiredEvent): void {
    latest.set(event.pad, event);
    listener(event);
  }
  return {
    pass,
    listen(added): void {
      listener = added;
      for (const event of latest.values()) listener(event);
    },
    suspend(): void {
      for (const pad of latest.keys()) listener({ type: "wired-unplugged", pad });
    },
    resume(): void {
      for (const event of latest.values()) listener(event);
    },
    unplugAll(): void {
      for (const pad of latest.keys()) pass({ type: "wired-unplugged", pad });
    },
  };
}
