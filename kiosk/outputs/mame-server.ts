import { createServer, type Server, type Socket } from "node:net";
import type { OutputTrouble } from "../../src/protocol/outputs.ts";

const MOST_LISTENERS = 16;
/** A program is dropped when it has left this much unread, or has sent this much within a second. */
const MOST_BYTES = 64 * 1024;

const line = (name: string, value: string | number): string => `${name} = ${value}\r`;

/** MAME's network output, on loopback. MAME lets a listener pause the game; here whatever it sends is thrown away. */
export class MameServer {
  readonly port: number;
  readonly #server: Server = createServer({ noDelay: true }, (socket) => this.#greet(socket));
  readonly #sockets = new Set<Socket>();
  readonly #levels = new Map<string, boolean>();
  #trouble: OutputTrouble | null = null;

  constructor(port: number) {
    this.port = port;
    this.#server.maxConnections = MOST_LISTENERS;
    this.#server.on("listening", () => (this.#trouble = null));
    this.#server.on("error", ({ code }: NodeJS.ErrnoException) => {
      this.#trouble = code === "EADDRINUSE" ? "port-taken" : code === "EACCES" ? "denied" : "failing";
    });
    this.#server.listen(port, "127.0.0.1");
  }

  get trouble(): OutputTrouble | null {
    return this.#trouble;
  }

  get listeners(): number {
    return this.#sockets.size;
  }

  /** Tries again for a port that it could not have. */
  retry(): void {
    if (this.#trouble === null) return;
    if (this.#server.listening) this.#trouble = null;
    else this.#server.listen(this.port, "127.0.0.1");
  }

  set(name: string, lit: boolean): void {
    if (this.#levels.get(name) === lit) return;
    this.#levels.set(name, lit);
    for (const socket of this.#sockets) {
      if (socket.writableLength > MOST_BYTES) socket.destroy();
      else socket.write(line(name, Number(lit)));
    }
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) {
      socket.write(line("mame_stop", 1));
      socket.destroySoon();
    }
  }

  #greet(socket: Socket): void {
    let [heard, since] = [0, 0];
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket));
    socket.on("error", () => socket.destroy());
    socket.on("data", ({ length }) => {
      if (performance.now() - since > 1000) [heard, since] = [0, performance.now()];
      heard += length;
      if (heard > MOST_BYTES) socket.destroy();
    });
    // MAME sends only changes, but a lock-out may not change all night.
    const levels = [...this.#levels].map(([name, lit]) => line(name, Number(lit)));
    socket.write([line("mame_start", "stackade"), ...levels].join(""));
  }
}
