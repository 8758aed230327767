import { closeSync, openSync, readSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { MEGABYTE } from "../files.ts";
import { codeOf, damageError } from "./store.ts";

// Ordinary gzip files, which gunzip reads, made of many members. Each member has its own length in its header's extra
// field, so that a file of any size is read a piece at a time without streams, which a restore cannot wait for.

const PIECE_BYTES = 2 * MEGABYTE;
const PLAIN_HEADER_BYTES = 10;
/** Deflate, with an extra field of 8 bytes that holds one subfield, "St", of 4. The member's length follows. */
const HEADER = Buffer.from("1f8b08040000000000ff080053740400", "hex");

export function* compress(pieces: Iterable<Buffer>): Generator<Buffer> {
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; start += PIECE_BYTES) {
      const body = gzipSync(piece.subarray(start, start + PIECE_BYTES)).subarray(PLAIN_HEADER_BYTES);
      const member = Buffer.concat([HEADER, Buffer.alloc(4), body]);
      member.writeUInt32LE(member.length, HEADER.length);
      yield member;
    }
  }
}

/** What was compressed into a file. Throws a damage error if a checksum is wrong or the disk cannot read it. */
export function* decompress(file: string): Generator<Buffer> {
  const descriptor = openSync(file, "r");
  try {
    const header = Buffer.alloc(HEADER.length + 4);
    for (let position = 0; readSync(descriptor, header, 0, header.length, position) > 0 || position === 0; ) {
      const length = header.readUInt32LE(HEADER.length);
      if (length <= header.length || length > 2 * PIECE_BYTES) throw damageError("it is not a backup");
      const member = Buffer.alloc(length);
      readSync(descriptor, member, 0, length, position);
      yield gunzipSync(member, { chunkSize: PIECE_BYTES });
      position += length;
    }
  } catch (error) {
    throw /^(Z_|EIO)/.test(codeOf(error)) ? damageError((error as Error).message) : error;
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a compressed database through, and gives its size. Throws a damage error unless it is all there. */
export function checkCompressedDatabase(file: string): number {
  let [bytes, expected] = [0, -1];
  for (const piece of decompress(file)) {
    // SQLite's header has the size of a page, and their number.
    if (bytes === 0 && piece.length >= 32) expected = piece.readUInt16BE(16) * piece.readUInt32BE(28);
    bytes += piece.length;
  }
  if (bytes !== expected) throw damageError("it is cut short");
  return bytes;
}
