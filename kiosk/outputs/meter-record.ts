import { readFileSync, rmSync } from "node:fs";
import { constants, type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";

/** One sector, which a disk writes whole or not at all. */
const RECORD_BYTES = 512;

/** How the coin meter stands. It is kept outside the books, because a backup does not turn a meter back. */
export interface MeterState {
  /** The books' lifetime coins, when last heard. */
  booked: number;
  owed: number;
  /** Pulses given for coins, and for tests. */
  coins: number;
  tests: number;
  /** Set from just before a pulse's first edge until after its last. */
  pulse: {
    readonly isTest: boolean;
    /** Which coil, in which boot of the machine. */
    readonly coil: string;
    /** It is half over, and is in the figures above. */
    isCounted: boolean;
  } | null;
}

const recordFile = (data: string): string => join(data, "meter.json");

/** Null if no meter has been set. */
export function readMeterState(data: string): MeterState | "damaged" | null {
  try {
    const state: MeterState = JSON.parse(readFileSync(recordFile(data), "utf8"));
    const isSound = [state.booked, state.owed, state.coins, state.tests].every((n) => Number.isInteger(n) && n >= 0);
    return isSound && typeof state.pulse === "object" ? state : "damaged";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? null : "damaged";
  }
}

export function forgetMeterState(data: string): void {
  rmSync(recordFile(data), { force: true });
}

/** Writes the state in place, so that it needs no room on a full disk. Each method resolves with whether it could. */
export class MeterRecord {
  readonly #data: string;
  #file: FileHandle | null = null;
  #writing = Promise.resolve(true);

  constructor(data: string) {
    this.#data = data;
  }

  /** After this it outlasts a kill. */
  write(state: MeterState): Promise<boolean> {
    const text = `${JSON.stringify(state).padEnd(RECORD_BYTES - 1)}\n`;
    const write = async (): Promise<boolean> => {
      this.#file ??= await this.#open();
      return (await this.#file.write(text, 0)).bytesWritten >= RECORD_BYTES;
    };
    this.#writing = this.#writing.then(write).catch(() => false);
    return this.#writing;
  }

  /** After this, what has been written outlasts a power cut. */
  async flush(): Promise<boolean> {
    if (!(await this.#writing) || this.#file === null) return false;
    return this.#file.datasync().then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    await this.flush();
    await this.#file?.close();
  }

  async #open(): Promise<FileHandle> {
    const file = await open(recordFile(this.#data), constants.O_WRONLY | constants.O_CREAT);
    // A new file's name must reach the disk too. Windows cannot flush a folder.
    const folder = await open(this.#data).catch(() => null);
    await folder?.sync().catch(() => {});
    await folder?.close();
    return file;
  }
}
