import { closeSync, constants, fstatSync, openSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { BadInput } from "../bad-input.ts";

const RECORD_BYTES = 8;
const BUTTON = 1;
const AXIS = 2;
const INITIAL = 0x80;

/** One event of the Linux kernel's joystick API. */
export interface JoystickRecord {
  /** Milliseconds, wrapping at 32 bits. */
  readonly time: number;
  readonly kind: "button" | "axis";
  readonly number: number;
  /** 0 or 1 for a button, and -32767 to 32767 for an axis. */
  readonly value: number;
  /** How things stood when the device was opened, rather than a change. */
  readonly initial: boolean;
}

function readRecord(bytes: Buffer): JoystickRecord {
  const type = bytes.readUInt8(6) & ~INITIAL;
  const value = bytes.readInt16LE(4);
  if (type !== AXIS && !(type === BUTTON && (value === 0 || value === 1)))
    throw new BadInput(`it sent ${bytes.toString("hex")}, which is not a joystick record`);
  return {
    time: bytes.readUInt32LE(0),
    kind: type === BUTTON ? "button" : "axis",
    number: bytes.readUInt8(7),
    value,
    initial: (bytes.readUInt8(6) & INITIAL) !== 0,
  };
}

/** The whole records in `bytes`, and the start of the next. Throws `BadInput` if any is not a joystick's. */
export function readRecords(bytes: Buffer): { records: JoystickRecord[]; rest: Buffer } {
  const length = Math.floor(bytes.length / RECORD_BYTES);
  const records = Array.from({ length }, (_, at) =>
    readRecord(bytes.subarray(at * RECORD_BYTES, (at + 1) * RECORD_BYTES)),
  );
  return { records, rest: bytes.subarray(length * RECORD_BYTES) };
}

const MOST_RECORDS_A_READ = 512;
const NOTHING: readonly JoystickRecord[] = [];

/** A joystick device, or a FIFO that stands in for one. It never blocks: a blocked read could not be called off. */
export interface Device {
  /** As Chromium would name it. */
  readonly id: string;
  /** What has happened since the last read, or null while a FIFO has no writer. Throws once it is unplugged. */
  read(): readonly JoystickRecord[] | null;
  /** Whether its path has gone, or leads to something else now. */
  isStale(): boolean;
  close(): void;
}

function idOf(node: string): string {
  const fact = (name: string): string => readFileSync(`/sys/class/input/${node}/device/${name}`, "utf8").trim();
  try {
    return `${fact("name")} (Vendor: ${fact("id/vendor")} Product: ${fact("id/product")})`;
  } catch {
    return "Wired joystick";
  }
}

/** Throws `BadInput`, or the file system's error, if `path` is not a joystick device that we may read. */
export function openDevice(path: string): Device {
  const node = basename(realpathSync(path));
  const stats = statSync(path);
  if (!stats.isFIFO() && !(stats.isCharacterDevice() && /^js\d+$/.test(node)))
    throw new BadInput('it is not a joystick device: use the name that ends in "-joystick" with no "-event" before it');
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const { ino } = fstatSync(descriptor);
  const buffer = Buffer.alloc(MOST_RECORDS_A_READ * RECORD_BYTES);
  let kept = 0;
  return {
    id: idOf(node),
    read(): readonly JoystickRecord[] | null {
      let count: number;
      // Nearly every read ends in EAGAIN, and that error's stack would be most of the host's work.
      const { stackTraceLimit } = Error;
      Error.stackTraceLimit = 0;
      try {
        count = readSync(descriptor, buffer, kept, buffer.length - kept, null);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EAGAIN") return NOTHING;
        throw error;
      } finally {
        Error.stackTraceLimit = stackTraceLimit;
      }
      const { records, rest } = readRecords(buffer.subarray(0, count === 0 ? 0 : kept + count));
      kept = rest.copy(buffer);
      return count === 0 ? null : records;
    },
    isStale: () => statSync(path, { throwIfNoEntry: false })?.ino !== ino,
    close: () => closeSync(descriptor),
  };
}
