import type { BrokerConnection } from "./connection.ts";

const WAIT_MS = 5000;
/** Each is at most a megabyte. */
const MOST_KEPT = 16;

/** Fetches other cabinets' replays for the board. However many ask for one, the broker is asked once. */
export class ReplayFetcher {
  readonly #connection: Pick<BrokerConnection, "listen" | "stopListening">;
  /** By topic, oldest first. */
  readonly #fetched = new Map<string, Promise<Buffer | null>>();
  readonly #awaited = new Map<string, (payload: Buffer | null) => void>();

  constructor(connection: Pick<BrokerConnection, "listen" | "stopListening">) {
    this.#connection = connection;
  }

  /** Null if it does not come soon, or too many others are awaited. */
  fetch(topic: string): Promise<Buffer | null> {
    const known = this.#fetched.get(topic);
    if (known !== undefined || this.#awaited.size >= MOST_KEPT) return known ?? Promise.resolve(null);
    const spare = [...this.#fetched.keys()].find((kept) => !this.#awaited.has(kept));
    if (this.#fetched.size >= MOST_KEPT) this.#fetched.delete(spare!);
    const fetching = new Promise<Buffer | null>((resolve) => {
      const timer = setTimeout(() => this.hear(topic, null), WAIT_MS).unref();
      this.#awaited.set(topic, (payload) => {
        clearTimeout(timer);
        resolve(payload);
      });
    });
    this.#fetched.set(topic, fetching);
    this.#connection.listen(topic);
    return fetching;
  }

  /** Takes a replay whose hash has been checked. */
  hear(topic: string, payload: Buffer | null): void {
    const answer = this.#awaited.get(topic);
    if (answer === undefined) return;
    this.#awaited.delete(topic);
    if (payload === null) this.#fetched.delete(topic);
    this.#connection.stopListening(topic);
    answer(payload);
  }
}
