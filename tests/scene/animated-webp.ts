// Joins still WebP pictures, as a browser encodes them, into one that moves.

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const head = Buffer.alloc(8, name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

function threeBytesEach(...values: number[]): Buffer {
  const bytes = Buffer.alloc(3 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, 3 * index, 3);
  return bytes;
}

function pictureIn(still: Buffer): Buffer {
  for (let at = 12; at < still.length; ) {
    const size = still.readUInt32LE(at + 4);
    if (still.toString("latin1", at, at + 4) === "VP8 ") return chunk("VP8 ", still.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  throw new Error("A frame is not a lossy WebP picture.");
}

const MOVES = 2;

/** It loops for ever. */
export function animatedWebp(stills: readonly Buffer[], width: number, height: number, frameMs: number): Buffer {
  const place = threeBytesEach(0, 0, width - 1, height - 1, Math.round(frameMs));
  return chunk(
    "RIFF",
    Buffer.from("WEBP"),
    chunk("VP8X", Buffer.of(MOVES, 0, 0, 0), threeBytesEach(width - 1, height - 1)),
    chunk("ANIM", Buffer.alloc(6)),
    ...stills.map((still) => chunk("ANMF", place, Buffer.of(0), pictureIn(still))),
  );
}
