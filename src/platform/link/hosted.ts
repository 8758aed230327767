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
  readonly retryMs?: number;
}

export interface HostedLink extends Link {
  /** How many messages of entries the host has yet to commit. */
  unconfirmed(): number;
  close(): void;
}

/** Resolves with the first welcome. It tries for ever, then and whenever the link drops. */
export function openHostedLink({ run, books, storage, connect, retryMs = 500 }: HostedOptions): Promise<HostedLink> {
  const outbox = openOutbox(run, storage, books);
  const signals: Signal[] = [];
  const wired = createWiredRelay();
  let welcomed: (link: HostedLink) => void;
  let link: HostedLink | null = null;
  let socket: Socket;
  let isOpen = false;
  let isUp = false;
  let closed = false;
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
        if (local !== null) local.note(entries);
        else for (const text of outbox.add(entries)) if (isOpen) socket.send(text);
        for (const request of requests) sendMessage(request);
      },
      heartbeat(beat): void {
        local?.watchDay();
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

  function receive(message: HostMessage): void {
    if (message.type === "committed") {
      outbox.committed(message.run, message.through);
    } else if (message.type === "wired-levels" || message.type === "wired-unplugged") {
      wired.pass(message);
    } else if (message.type !== "welcome") {
      if (message.type === "config") local?.configure(message.config);
      signals.push(message);
    } else if (link === null) {
      isUp = true;
      link = linkFrom(message);
      welcomed(link);
    } else {
      // The page has kept its own count meanwhile, so of a second welcome only the host's own state matters.
      isUp = true;
      signals.push({ type: "link", up: true }, { type: "alerts", alerts: message.alerts });
      signals.push({ type: "config", config: message.config });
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
    socket.addEventListener("message", ({ data }) => receive(JSON.parse(String(data))));
    // A close follows every error.
    socket.addEventListener("error", () => {});
    socket.addEventListener("close", () => {
      if (isUp) signals.push({ type: "link", up: false });
      isOpen = isUp = false;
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
    unplugAll(): void {
      for (const pad of latest.keys()) pass({ type: "wired-unplugged", pad });
    },
  };
}
