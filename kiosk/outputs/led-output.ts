import type { OutputTrouble } from "../../src/protocol/outputs.ts";
import { PATIENCE } from "../options.ts";
import { hasTrigger, type Led, ledNamed, readLed, writeLed } from "./leds.ts";

const LONGEST_WRITE_MS = 2000 * PATIENCE;

function troubleFrom(error: unknown): OutputTrouble {
  const { code = "" } = error as NodeJS.ErrnoException;
  return /EACCES|EPERM|EROFS/.test(code) ? "denied" : /ENOENT|ENODEV/.test(code) ? "missing" : "failing";
}

/** One name from the config, and whichever LED has it. One write is under way at a time, so a slow LED delays no other. */
export class LedOutput {
  readonly name: string;
  #led: Led | null = null;
  #trouble: OutputTrouble | null = null;
  #wanted = false;
  /** Null until this LED has been written to. */
  #written: boolean | null = null;
  #busySince = Infinity;
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<boolean> | null = null;

  constructor(name: string, leds: readonly Led[]) {
    this.name = name;
    this.follow(leds);
  }

  get led(): Led | null {
    return this.#led;
  }

  get trouble(): OutputTrouble | null {
    return performance.now() - this.#busySince > LONGEST_WRITE_MS ? "failing" : this.#trouble;
  }

  /** Takes note of what is plugged in. It keeps its LED when a twin turns up. */
  follow(leds: readonly Led[]): void {
    if (this.#led !== null && leds.includes(this.#led)) return;
    const found = ledNamed(this.name, leds);
    [this.#led, this.#trouble] = typeof found === "string" ? [null, found] : [found, null];
    this.#written = null;
  }

  /** Resolves with whether it could. Setting the same level again undoes whatever another program did to the LED. */
  set(lit: boolean): Promise<boolean> {
    this.#wanted = lit;
    this.#next ??= this.#last.then(() => this.#write());
    this.#last = this.#next;
    return this.#next;
  }

  async read(): Promise<boolean | null> {
    return this.#led && readLed(this.#led);
  }

  async #write(): Promise<boolean> {
    const [led, lit] = [this.#led, this.#wanted];
    this.#next = null;
    if (led === null) return false;
    this.#busySince = performance.now();
    try {
      if (this.#written === null && lit && (await hasTrigger(led))) await writeLed(led, false);
      if (this.#written !== lit || (await readLed(led)) !== lit) await writeLed(led, lit);
      if (led === this.#led) [this.#written, this.#trouble] = [lit, null];
      return true;
    } catch (error) {
      if (led === this.#led) [this.#written, this.#trouble] = [null, troubleFrom(error)];
      return false;
    } finally {
      this.#busySince = Infinity;
    }
  }
}
