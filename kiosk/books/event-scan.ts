import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { sizeOf } from "../files.ts";

// Finds the rows of `events` in the bytes of damaged books. SQLite gives up at the first bad page on its way to a row,
// and at once if a file's header is bad, though the pages that hold the rows are usually sound.
// The layout is that of https://sqlite.org/fileformat.html.

export interface EventRow {
  readonly id: number;
  readonly at: number;
  readonly run: string;
  readonly number: number;
  readonly type: string;
  readonly body: string;
}

const PAGE_BYTES = 4096;
const TABLE_LEAF = 0x0d;
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
/** A longer row runs on into other pages. No event is so long. */
const MOST_ROW_BYTES = PAGE_BYTES - 35;
/** How many bytes a whole number takes, by its type in a row's header. Types 8 and 9 are the numbers 0 and 1. */
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6];

/** Throws a `RangeError` if the cell runs off the page. */
function readCell(page: Buffer, start: number, afterId: number): EventRow | null {
  let offset = start;
  const varint = (): number => {
    for (let value = 0; ; ) {
      const byte = page.readUInt8(offset++);
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  };
  const [length, id] = [varint(), varint()];
  if (id <= afterId || !Number.isSafeInteger(id) || length > MOST_ROW_BYTES) return null;
  const end = offset + length;
  const headerEnd = offset + varint();
  const types: number[] = [];
  while (offset < headerEnd) types.push(varint());
  const [, at, run, number, type, body] = types.map((kind) => {
    if (kind === 8 || kind === 9) return kind - 8;
    const [from, bytes] = [offset, kind >= 12 ? Math.floor((kind - 12) / 2) : (INTEGER_BYTES[kind] ?? 8)];
    offset += bytes;
    if (kind >= 1 && kind <= 5) return page.readIntBE(from, bytes);
    return kind >= 13 && kind % 2 === 1 ? page.toString("utf8", from, offset) : null;
  });
  if (offset !== end || typeof at !== "number" || typeof run !== "string" || typeof number !== "number") return null;
  return typeof type === "string" && typeof body === "string" && body.startsWith("{")
    ? { id, at, run, number, type, body }
    : null;
}

function readPage(descriptor: number, position: number, page: Buffer, afterId: number): EventRow[] {
  try {
    readSync(descriptor, page.fill(0), 0, PAGE_BYTES, position);
  } catch (error) {
    // A bad sector. Anything else may pass, and must not be taken for the loss of these events.
    if ((error as NodeJS.ErrnoException).code !== "EIO") throw error;
  }
  const rows: EventRow[] = [];
  const cells = page[0] === TABLE_LEAF ? Math.min(page.readUInt16BE(3), PAGE_BYTES / 8) : 0;
  for (let cell = 0; cell < cells; cell++) {
    try {
      const row = readCell(page, page.readUInt16BE(8 + 2 * cell), afterId);
      if (row !== null) rows.push(row);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return rows;
}

/** The events after `afterId` in a database and its log, oldest page first. An event may come more than once. */
export function* scanEvents(file: string, afterId: number): Generator<EventRow> {
  const layouts = [
    { path: file, start: 0, step: PAGE_BYTES },
    { path: `${file}-wal`, start: LOG_HEADER_BYTES + FRAME_HEADER_BYTES, step: FRAME_HEADER_BYTES + PAGE_BYTES },
  ];
  const descriptors: number[] = [];
  const page = Buffer.alloc(PAGE_BYTES);
  try {
    // Each page is read twice, so that the events are never all in memory.
    const found: { descriptor: number; position: number; firstId: number }[] = [];
    for (const { path, start, step } of layouts.filter(({ path }) => existsSync(path))) {
      const descriptor = openSync(path, "r");
      descriptors.push(descriptor);
      for (let position = start, size = sizeOf(path); position < size; position += step) {
        const [first] = readPage(descriptor, position, page, afterId);
        if (first !== undefined) found.push({ descriptor, position, firstId: first.id });
      }
    }
    found.sort((a, b) => a.firstId - b.firstId);
    for (const { descriptor, position } of found) yield* readPage(descriptor, position, page, afterId);
  } finally {
    for (const descriptor of descriptors) closeSync(descriptor);
  }
}
