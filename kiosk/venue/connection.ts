import { EventEmitter } from "node:events";
import type { MqttClient } from "mqtt";
import { type Broker, connectTo, describeBrokerError, isOutage } from "./broker.ts";
import { type CabinetKey, EVERY_CABINET, readTopic, type Subject, topicOf, UP_SECONDS } from "./messages.ts";

/** The broker may boot later than the cabinets each morning, which is no fault. */
const PATIENCE_MS = 5 * 60_000;
/** More would only put the next `up` behind them. */
const MOST_IN_FLIGHT = 20;

interface ConnectionEvents {
  connected: [];
  /** `isOld` if the broker had it before we asked. Our own messages come back only in that way. */
  message: [cabinet: CabinetKey, subject: string, payload: Buffer, isOld: boolean];
  /** Something that the operator must mend. */
  fault: [detail: string];
}

/** What one connection has still to publish. */
interface Outgoing {
  queue: [Subject, string][];
  /** How many more may be sent before one is acknowledged. A broker may drop a client that sends too many. */
  window: number;
}

/** A cabinet's connection to the broker. It keeps the broker's copy of the cabinet's state right, through any outage. */
export class BrokerConnection extends EventEmitter<ConnectionEvents> {
  readonly #client: MqttClient;
  readonly #self: CabinetKey;
  readonly #state = new Map<Subject, string>();
  /** Null while the broker is away: nothing queues up then, since it is told everything when it comes back. */
  #outgoing: Outgoing | null = null;
  readonly #heartbeat: NodeJS.Timeout;
  readonly #upSeconds: number;
  #patience: NodeJS.Timeout | undefined;

  constructor(broker: Broker, self: CabinetKey, upSeconds = UP_SECONDS) {
    super();
    this.#upSeconds = upSeconds;
    this.#heartbeat = setInterval(() => this.#send("status", "up"), (upSeconds * 1000) / 3).unref();
    this.#self = self;
    this.#client = connectTo(broker, {
      will: { topic: topicOf(self, "status"), payload: Buffer.from("down"), qos: 1, retain: true },
      // Spread out, so that a venue's cabinets do not all come back at once.
      reconnectPeriod: 1000 + Math.random() * 1000,
      reconnectOnConnackError: true,
      resubscribe: false,
    });
    let cause = "it does not answer";
    const tell = (): void => void this.emit("fault", `The broker ${broker.address} cannot be used: ${cause}.`);
    this.#client.on("error", (error) => {
      cause = describeBrokerError(error);
      if (!isOutage(error)) tell();
    });
    this.#client.on("close", () => {
      this.#outgoing = null;
      this.#patience ??= setTimeout(tell, PATIENCE_MS).unref();
    });
    this.#client.on("connect", ({ properties }) => this.#greet(properties?.receiveMaximum ?? MOST_IN_FLIGHT));
    this.#client.on("message", (topic, payload, { retain }) => {
      const about = readTopic(topic);
      if (about === null) return;
      if (about.subject !== "status") this.emit("message", about.cabinet, about.subject, payload, retain);
      // After a power cut, the will of the old connection can fall after the new one is up.
      else if (!retain && String(payload) === "down") this.#send("status", "up");
    });
  }

  get isConnected(): boolean {
    return this.#client.connected;
  }

  /** The broker may have come back empty, so it is told everything. */
  #greet(receiveMaximum: number): void {
    this.#outgoing = { queue: [], window: Math.min(receiveMaximum, MOST_IN_FLIGHT) };
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.listen(topicOf(EVERY_CABINET, "scores"));
    this.listen(topicOf(this.#self, "status"));
    this.#send("status", "up");
    for (const [subject, text] of this.#state) this.#send(subject, text);
    this.emit("connected");
  }

  #send(subject: Subject, text: string): void {
    const outgoing = this.#outgoing;
    if (outgoing === null) return;
    // Only the latest of these matters. Scores and replays must keep their order.
    if (subject === "status" || subject === "totals")
      outgoing.queue = [[subject, text], ...outgoing.queue.filter(([queued]) => queued !== subject)];
    else outgoing.queue.push([subject, text]);
    this.#publishQueued(outgoing);
  }

  #publishQueued(outgoing: Outgoing): void {
    while (outgoing === this.#outgoing && outgoing.window > 0 && outgoing.queue.length > 0) {
      const [subject, text] = outgoing.queue.shift()!;
      // A broker that loses power with the cabinet never publishes the will, so `up` has to lapse by itself.
      const properties = subject === "status" ? { messageExpiryInterval: this.#upSeconds } : {};
      outgoing.window--;
      this.#client.publish(topicOf(this.#self, subject), text, { qos: 1, retain: true, properties }, (error) => {
        if (error && !isOutage(error))
          this.emit("fault", `The broker will not let ${this.#self} publish: ${error.message}.`);
        outgoing.window++;
        this.#publishQueued(outgoing);
      });
    }
  }

  /** Says something of this cabinet until further notice. Empty text takes it back. */
  set(subject: Subject, text: string): void {
    if (this.#state.get(subject) === text) return;
    if (text === "") this.#state.delete(subject);
    else this.#state.set(subject, text);
    this.#send(subject, text);
  }

  /** Lasts as long as this connection. */
  listen(topic: string): void {
    // At QoS 1, Mosquitto 2.0 counts each oversized message that it leaves out as in flight, and after 20 sends no more.
    // What a broken connection loses at 0 is sent again to the next one, since it is all retained.
    this.#client.subscribe(topic, { qos: 0, nl: true }, () => {});
  }

  stopListening(topic: string): void {
    if (this.isConnected) this.#client.unsubscribe(topic, () => {});
  }

  /** With no goodbye, so that it cannot hang, and the broker publishes the will. */
  close(): void {
    this.removeAllListeners();
    clearInterval(this.#heartbeat);
    this.#outgoing = null;
    this.#client.end(true);
  }
}
