import { isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import { fileError, readPieces } from "./files.ts";

/** How an editor saved a file, so that it can be written back the same way. */
export interface Encoding {
  readonly name: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  readonly byteOrderMark: boolean;
}

const MARK = "\ufeff";
const PIECE_BYTES = 64 * 1024;

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which has none of these. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Tells UTF-16 from a file's first two bytes. JSON begins with ASCII, so even with no mark one of them is zero. */
function unicodeFormOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}

function fromWindows1252(bytes: Buffer): string {
  return bytes.toString("latin1").replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS[byte.charCodeAt(0) - 0x80]!);
}

export function decodeText(bytes: Buffer): { text: string; encoding: Encoding } {
  const form = unicodeFormOf(bytes);
  const text = new TextDecoder(form, { ignoreBOM: true }).decode(bytes);
  const byteOrderMark = text.startsWith(MARK);
  if (form !== "utf-8" || byteOrderMark || isUtf8(bytes))
    return { text: byteOrderMark ? text.slice(1) : text, encoding: { name: form, byteOrderMark } };
  return { text: fromWindows1252(bytes), encoding: { name: "windows-1252", byteOrderMark } };
}

function encodingOfFile(file: string): Encoding["name"] {
  const [start = Buffer.alloc(0)] = readPieces(file, 3);
  const form = unicodeFormOf(start);
  if (form !== "utf-8" || start.toString() === MARK) return form;
  let rest = Buffer.alloc(0);
  for (const piece of readPieces(file, PIECE_BYTES)) {
    const bytes = rest.length === 0 ? piece : Buffer.concat([rest, piece]);
    // A character may run on into the next piece, so the last is left until then.
    const lead = bytes.subarray(-4).findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? bytes.length : Math.max(0, bytes.length - 4) + lead;
    if (!isUtf8(bytes.subarray(0, end))) return "windows-1252";
    rest = Buffer.from(bytes.subarray(end));
  }
  return isUtf8(rest) ? "utf-8" : "windows-1252";
}

/** What `decodeText` would give for a file, a piece at a time, so that the file need not fit in memory. */
export function* decodeFile(file: string): Generator<string> {
  try {
    const name = encodingOfFile(file);
    const decoder = new StringDecoder(name === "utf-8" ? "utf8" : "utf16le");
    let isFirst = true;
    for (const piece of readPieces(file, PIECE_BYTES)) {
      if (name === "utf-16be") piece.subarray(0, piece.length & ~1).swap16();
      const text = name === "windows-1252" ? fromWindows1252(piece) : decoder.write(piece);
      yield isFirst && text.startsWith(MARK) ? text.slice(1) : text;
      isFirst = false;
    }
    yield decoder.end();
  } catch (error) {
    throw fileError(file, "read", error);
  }
}

function windowsByteOrEscape(character: string): string {
  const extra = WINDOWS_EXTRAS.indexOf(character);
  if (extra >= 0) return String.fromCharCode(0x80 + extra);
  const code = character.charCodeAt(0);
  return code >= 0xa0 && code <= 0xff ? character : `\\u${code.toString(16).padStart(4, "0")}`;
}

/** The reverse of `decodeText`, for JSON: a character that the encoding lacks becomes an escape. */
export function encodeJson(text: string, { name, byteOrderMark }: Encoding): Buffer {
  if (name === "windows-1252") return Buffer.from(text.replace(/[\x80-\uffff]/g, windowsByteOrEscape), "latin1");
  const bytes = Buffer.from(byteOrderMark ? MARK + text : text, name === "utf-8" ? "utf8" : "utf16le");
  return name === "utf-16be" ? bytes.swap16() : bytes;
}
