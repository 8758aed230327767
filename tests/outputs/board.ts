import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";

interface LedFacts {
  readonly most?: number;
  readonly trigger?: string;
  readonly lit?: boolean;
  readonly uevent?: string;
}

/** A folder laid out as /sys/class/leds is. Its plain files keep every value that is written to them. */
export class Board {
  readonly root: string;
  readonly #drawer: string;

  constructor(folder: string, ...names: string[]) {
    [this.root, this.#drawer] = [join(folder, "leds"), join(folder, "unplugged")];
    for (const made of [this.root, this.#drawer]) mkdirSync(made, { recursive: true });
    for (const name of names) this.add(name);
  }

  add(name: string, { most = 1, trigger = "[none] timer", lit = false, uevent = "" }: LedFacts = {}): void {
    mkdirSync(join(this.#drawer, name, "device"), { recursive: true });
    const files = { brightness: lit ? most : 0, max_brightness: most, trigger, "device/uevent": uevent };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(this.#drawer, name, file), `${text}\n`);
    this.plugIn(name);
  }

  unplug(name: string): void {
    renameSync(join(this.root, name), join(this.#drawer, name));
  }

  plugIn(name: string, as = name): void {
    renameSync(join(this.#drawer, name), join(this.root, as));
  }

  values(name: string): number[] {
    return readFileSync(join(this.root, name, "brightness"), "utf8")
      .trim()
      .split("\n")
      .map(Number);
  }

  isLit(name: string): boolean {
    return this.values(name).at(-1)! > 0;
  }

  /** How often it has come on, which is what a meter would read. */
  pulses(name: string): number {
    return this.values(name).filter((value, at, all) => value > 0 && all[at - 1] === 0).length;
  }
}

/** What Linux says of a USB keyboard. */
export function keyboard(socket: number, product = "3/d209/420/111"): LedFacts {
  const uevent = `PRODUCT=${product}\nNAME="Ultimarc I-PAC"\nPHYS="usb-0000:00:14.0-${socket}/input0"`;
  return { uevent, trigger: "none [kbd-capslock] timer" };
}

/** A port on loopback that is taken until `free` is called. */
export function takePort(): Promise<{ port: number; free(): Promise<unknown> }> {
  const server = createServer();
  const free = (): Promise<unknown> => new Promise((resolve) => server.close(resolve));
  return new Promise((resolve) =>
    server.listen(0, "127.0.0.1", () => resolve({ port: (server.address() as AddressInfo).port, free })),
  );
}

/** A lighting program. */
export function listenTo(port: number) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const listener = { socket, heard: "", ended: new Promise((resolve) => socket.on("close", resolve)) };
  socket.on("data", (bytes) => (listener.heard += bytes));
  return listener;
}
