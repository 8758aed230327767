import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Config } from "../../src/config/schema.ts";
import { EVERY_ADDRESS } from "../../src/config/sections/board.ts";
import { BOARD_PATH, type BoardStatus } from "../../src/protocol/board.ts";
import type { Handler } from "./routes.ts";

/** The most viewers that can be set, and room for others to load the page. */
const MOST_CONNECTIONS = 600;
const PATIENCE_MS = 10_000;
/** With nothing sent either way, which a feed's beat prevents. */
const IDLE_MS = 20_000;

type Problem = NonNullable<BoardStatus["problem"]>;
type Place = Pick<Config["board"], "address" | "port">;

const PROBLEMS: Readonly<Partial<Record<string, Problem>>> = { EADDRNOTAVAIL: "no-address", EADDRINUSE: "port-taken" };

export interface Listener {
  status(): BoardStatus;
  /** Moves to where the settings now say, or tries again where it has failed. Call it every few seconds. */
  follow(place: Place): void;
  stop(): void;
}

/** Only IPv4, since somebody has to type it. */
function machineAddresses(): string[] {
  try {
    const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    return all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
  } catch {
    // A sandbox may forbid the question.
    return [];
  }
}

/** A server of its own, so that nothing else of the host can be reached from the network. */
export function createListener(
  handler: Handler,
  onChange: () => void,
  onProblem: (problem: Problem, detail: string) => void,
): Listener {
  let place: Place = { address: "", port: 0 };
  let server: Server | null = null;
  let problem: Problem | null = null;

  function stop(): void {
    server?.close().closeAllConnections();
    server = null;
  }

  function listen(): void {
    const { address, port } = place;
    const limits = { headersTimeout: PATIENCE_MS, requestTimeout: PATIENCE_MS, connectionsCheckingInterval: 2000 };
    const mine = createServer(limits, handler).setTimeout(IDLE_MS);
    mine.maxConnections = MOST_CONNECTIONS;
    server = mine;
    mine.on("error", (error: NodeJS.ErrnoException) => {
      // Once it is listening, an error is only one connection's.
      if (server !== mine || mine.listening) return;
      const before = problem;
      server = null;
      problem = PROBLEMS[error.code ?? ""] ?? "refused";
      if (problem !== before) onProblem(problem, `The board cannot be served on ${address} yet: ${error.message}.`);
      onChange();
    });
    mine.listen(port, address, () => {
      if (server !== mine) return void mine.close();
      problem = null;
      onChange();
    });
  }

  return {
    status(): BoardStatus {
      const { address, port } = place;
      const addresses = machineAddresses();
      if (!server?.listening) return { addresses, urls: [], problem };
      // A socket outlives its address, as when a cable is pulled.
      const isThere = isIPv6(address) || address.startsWith("127.") || addresses.includes(address);
      const reachable = [EVERY_ADDRESS, "::"].includes(address) ? addresses : isThere ? [address] : [];
      const urls = reachable.map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${port}${BOARD_PATH}`);
      return { addresses, urls, problem: urls.length === 0 ? "no-address" : null };
    },
    follow({ address, port }): void {
      if (address !== place.address || port !== place.port) {
        stop();
        [place, problem] = [{ address, port }, null];
      }
      if (server === null && address !== "") listen();
    },
    stop,
  };
}
