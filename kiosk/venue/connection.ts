import { EventEmitter } from "node:events";
import type { MqttClient } from "mqtt";
import { type Broker, connectTo, describeBrokerError, isOutage } from "./broker.ts";
import { type CabinetKey, EVERY_CABINET, readTopic, type Subject, topicOf } from "./messages.ts";

/** The broker may boot later than the cabinets each morning, which is no fault. */
const PATIENCE_MS = 5 * 60_000;

interface ConnectionEvents {
  connected: [];
  /** `isOld` if the broker had it before we asked. Our own messages come back only in that way. */
  message: [cabinet: CabinetKey, subject: string, payload: Buffer, isOld: boolean];
  /** Something that the operator must mend. */
  fault: [detail: string];
}

/** A cabinet's connection to the broker. It keeps the broker's copy of the cabinet's state right, through any outage. */
export class BrokerConnection extends EventEmitter<ConnectionEvents> {
  readonly #client: MqttClient;
  readonly #self: CabinetKey;
  readonly #state = new Map<Subject, string>();
  #patience: NodeJS.Timeout | undefined;

  constructor(broker: Broker, self: CabinetKey) {
    super();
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
      this.#patience ??= setTimeout(tell, PATIENCE_MS).unref();
    });
    this.#client.on("connect", () => this.#greet());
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
  #greet(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.listen(topicOf(EVERY_CABINET, "scores"));
    this.listen(topicOf(this.#self, "status"));
    this.#send("status", "up");
    for (const [subject, text] of this.#state) this.#send(subject, text);
    this.emit("connected");
  }

  #send(subject: Subject, text: string): void {
    // Nothing queues up while the broker is away.
    if (!this.isConnected) return;
    this.#client.publish(topicOf(this.#self, subject), text, { qos: 1, retain: true }, (error) => {
      if (error && !isOutage(error))
        this.emit("fault", `The broker will not let ${this.#self} publish: ${error.message}.`);
    });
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
    this.#client.end(true);
  }
}
