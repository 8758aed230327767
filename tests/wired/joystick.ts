import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeSync } from "node:fs";

export const HAS_FIFOS = process.platform !== "win32";

const INITIAL = 0x80;

export function record(time: number, value: number, type: number, number: number): Buffer {
  const bytes = Buffer.from([0, 0, 0, 0, 0, 0, type, number]);
  bytes.writeUInt32LE(time >>> 0, 0);
  bytes.writeInt16LE(value, 4);
  return bytes;
}

/** A FIFO that speaks as a Linux joystick device does, on a clock of its own. */
export class Joystick {
  readonly path: string;
  /** Just short of where the kernel's 32 bits wrap. */
  time = 2 ** 32 - 300;
  private descriptor: number | null = null;

  constructor(path: string) {
    this.path = path;
    execFileSync("mkfifo", [path]);
  }

  /** Opens it and tells how 12 buttons and 2 axes stand. */
  plug(held: readonly number[] = []): void {
    // For reading too, so that it need not wait for the host.
    this.descriptor = openSync(this.path, "r+");
    this.tellState(held);
  }

  /** As the kernel does when the device is opened, and again when its queue overflows. */
  tellState(held: readonly number[] = []): void {
    const buttons = Array.from({ length: 12 }, (_, at) =>
      record(this.time, Number(held.includes(at)), 1 | INITIAL, at),
    );
    this.write(Buffer.concat([...buttons, ...[0, 1].map((axis) => record(this.time, 0, 2 | INITIAL, axis))]));
  }

  unplug(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  write(bytes: Buffer): void {
    writeSync(this.descriptor!, bytes);
  }

  axis(axis: number, value: number): void {
    this.time += 100;
    this.write(record(this.time, value * 32767, 2, axis));
  }

  /** Closes a button, then opens and closes it by turns after these times, all in one write. */
  pulses(button: number, times: readonly number[]): void {
    const edges = [100, ...times].map((ms, at) => {
      this.time += ms;
      return record(this.time, 1 - (at % 2), 1, button);
    });
    this.write(Buffer.concat(edges));
  }
}
