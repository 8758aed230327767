import fastifyWebsocket, { type WebSocket } from "@fastify/websocket";
import type { Snapshot } from "../../src/protocol/books.ts";
import type { HostMessage, PageMessage } from "../../src/protocol/messages.ts";
import { LINK_PATH, MOST_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { lateCredits } from "../books/snapshot.ts";
import type { Part } from "./host.ts";
import { readMessage } from "./messages.ts";

const NO_BOOKS: Snapshot = { wallets: [], savedGames: [], eventNight: null };
const POLICY_VIOLATION = 1008;

/** One page's connection. An older page keeps its own, so that its last entries still reach the books. */
interface Connection {
  readonly socket: WebSocket;
  /** Whether the host has a browser running, and this is not it. */
  isSecondWindow(): boolean;
  run: string | null;
  /** The runs whose entries it has sent, and is waiting to hear of. */
  readonly awaited: Set<string>;
  /** The books turned entries away, so later ones are dropped too, until it connects again and repeats them in order. */
  turnedAway: boolean;
}

function send({ socket }: Connection, message: HostMessage): void {
  if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
}

function dismiss(connection: Connection): void {
  send(connection, { type: "superseded", ...(connection.isSecondWindow() && { toBoard: true }) });
}

/** The host's side of the link: welcomes pages, and passes their entries to the books. */
export const serveLink: Part = async (host) => {
  const { books, events, log, options, server, settings } = host;
  const connections = new Set<Connection>();
  let newest: Connection | null = null;
  const toldLate = new Set<string>();

  function tellLateCredits(): void {
    for (const late of books?.read(lateCredits) ?? []) {
      if (!toldLate.has(late.id)) events.emit("news", { type: "late-credits", ...late });
      toldLate.add(late.id);
    }
  }

  function greet(connection: Connection, run: string, again: boolean): void {
    const snapshot = connection.isSecondWindow() ? null : books === null ? NO_BOOKS : books.welcome(run, again);
    if (snapshot === null) {
      dismiss(connection);
      return;
    }
    if (newest !== null && newest.run !== run) dismiss(newest);
    newest = connection;
    connection.run = run;
    log.info({ run, again }, "Page connected");
    send(connection, {
      type: "welcome",
      config: settings.forPage(),
      host: options.kiosk ? "kiosk" : "desktop",
      takesMoney: books !== null,
      seed: options.seed ?? null,
      books: snapshot,
      alerts: host.alerts(),
    });
    toldLate.clear();
    if (again) tellLateCredits();
    if (!again) events.emit("config-in-force", settings.config);
    events.emit("page");
  }

  function handle(connection: Connection, message: PageMessage): void {
    if (message.type === "hello") {
      greet(connection, message.run, message.again ?? false);
    } else if (message.type === "entries") {
      // With no books, nothing is acknowledged: a page that has taken money keeps it until they are back.
      connection.awaited.add(message.run);
      connection.turnedAway ||= !books?.accept(message.run, message.first, message.entries);
    } else if (message.type === "heartbeat") {
      send(connection, { type: "alive" });
      if (connection === newest) events.emit("heartbeat", message);
    } else if (connection === newest) {
      if (message.type !== "books-wanted") events.emit("request", message);
      // As for a new page, since it starts again from these books.
      else send(connection, { type: "books-returned", books: books?.welcome(connection.run!, false) ?? NO_BOOKS });
    }
  }

  events.on("news", (news) => newest && send(newest, news));
  books?.on("alerts", () => events.emit("news", { type: "alerts", alerts: host.alerts() }));
  books?.on("committed", (_, through) => {
    for (const connection of connections) {
      for (const [run, last] of through) {
        if (connection.awaited.delete(run)) send(connection, { type: "committed", run, through: last });
      }
      if (connection.turnedAway) connection.socket.close();
    }
    tellLateCredits();
  });

  await server.register(fastifyWebsocket, {
    options: { maxPayload: MOST_MESSAGE_BYTES },
    errorHandler: (error) => log.warn(`The link failed: ${error.message}`),
  });
  server.get(LINK_PATH, { websocket: true }, (socket, { query }) => {
    // Another build of the page may be too old to pass its key on.
    const isSecondWindow = (): boolean => options.page === undefined && host.ownScreen.isTakenFrom(query);
    const connection: Connection = { socket, isSecondWindow, run: null, awaited: new Set(), turnedAway: false };
    connections.add(connection);
    socket.on("close", () => {
      connections.delete(connection);
      if (connection === newest) events.emit("page-gone");
    });
    socket.on("message", (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      const message = readMessage(data.toString());
      if (typeof message !== "string") return handle(connection, message);
      log.warn(`Refused a message: ${message.slice(0, 200)}`);
      // A reason may have 123 bytes.
      socket.close(POLICY_VIOLATION, message.replace(/[^ -~]/g, "?").slice(0, 123));
    });
  });
  return () => {
    for (const { socket } of connections) socket.terminate();
  };
};
