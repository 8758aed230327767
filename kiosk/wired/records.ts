import { BadInput } from "../bad-input.ts";

export const RECORD_BYTES = 8;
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
