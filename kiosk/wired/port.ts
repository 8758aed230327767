import type { Config } from "../../src/config/schema.ts";
import type { CoinSignal, WiredEvent } from "../../src/protocol/wired.ts";
import { BadInput } from "../bad-input.ts";
import { fileError } from "../files.ts";
import { type Device, type JoystickRecord, openDevice } from "./device.ts";
import { WiredPad } from "./wired-pad.ts";

const RETRY_MS = 500;
/** An encoder with a noisy axis must not fill the fault log. */
const OVERFLOW_QUIET_MS = 10 * 60_000;

export interface PortListener {
  /** Coins, noise and jams are added here. */
  readonly signals: CoinSignal[];
  news(news: WiredEvent): void;
  /** Told once of each thing that goes wrong, until the device works again. */
  trouble(detail: string): void;
}

/** One path in `controls.pads`, and whatever is plugged in there. */
export class Port {
  readonly place: number;
  readonly path: string;
  readonly #listener: PortListener;
  #config: Config;
  #device: Device | null = null;
  #pad: WiredPad | null = null;
  #checkedAt = -Infinity;
  #trouble = "";
  /** The switches whose state the device has given since it was opened, or since its last overflow. */
  readonly #initialised = new Set<string>();
  #overflowToldAt = -Infinity;

  constructor(place: number, path: string, config: Config, listener: PortListener) {
    this.place = place;
    this.path = path;
    this.#config = config;
    this.#listener = listener;
  }

  /** Null while nothing is plugged in. */
  get pad(): WiredPad | null {
    return this.#pad;
  }

  configure(config: Config): void {
    this.#config = config;
    this.#pad?.configure(config);
  }

  poll(now: number): void {
    try {
      if (this.#device) this.#read(this.#device, now);
      if (now - this.#checkedAt < RETRY_MS) return;
      this.#checkedAt = now;
      if (this.#device?.isStale()) this.close();
      this.#device ??= openDevice(this.path);
    } catch (error) {
      this.close();
      this.#complain(error);
    }
  }

  close(): void {
    this.#device?.close();
    this.#device = null;
    this.#unplug();
  }

  #read(device: Device, now: number): void {
    const records = device.read();
    if (records === null) this.#unplug();
    else if (records.length === 0) this.#pad?.wait(now);
    else {
      this.#trouble = "";
      this.#watchForOverflow(records, now);
      this.#pad ??= new WiredPad(this.place, device.id, this.#config, this.#listener.signals);
      for (const levels of this.#pad.hear(records, now)) this.#listener.news(levels);
    }
  }

  /** When its queue of 64 events overflows, the kernel drops them all and gives every switch's state afresh. */
  #watchForOverflow(records: readonly JoystickRecord[], now: number): void {
    for (const { initial, kind, number } of records) {
      if (!initial) continue;
      if (this.#initialised.has(kind + number)) {
        this.#initialised.clear();
        if (now - this.#overflowToldAt >= OVERFLOW_QUIET_MS) {
          this.#overflowToldAt = now;
          this.#listener.trouble(`Pad ${this.place + 1}: the kernel's queue overflowed, so a coin may have been lost.`);
        }
      }
      this.#initialised.add(kind + number);
    }
  }

  #unplug(): void {
    this.#initialised.clear();
    if (this.#pad === null) return;
    this.#pad.unplug(this.#config);
    this.#pad = null;
    this.#listener.news({ type: "wired-unplugged", pad: this.place });
  }

  #complain(error: unknown): void {
    const isGone = ["ENOENT", "ENODEV"].includes(String((error as NodeJS.ErrnoException).code));
    const cause = isGone ? new BadInput("nothing is plugged in there") : error;
    const fault =
      cause instanceof BadInput
        ? new BadInput(`${this.path} cannot be read: ${cause.message}`)
        : fileError(this.path, "read", cause);
    if (!(fault instanceof BadInput)) throw fault;
    if (fault.message !== this.#trouble) this.#listener.trouble(`Pad ${this.place + 1}: ${fault.message}.`);
    this.#trouble = fault.message;
  }
}
