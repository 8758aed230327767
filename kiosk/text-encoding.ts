import { isUtf8 } from "node:buffer";

/** How an editor saved a file, so that it can be written back the same way. */
export interface Encoding {
  readonly name: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  readonly byteOrderMark: boolean;
}

const MARK = "\ufeff";

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which has none of these. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Tells UTF-16 from a file's first two bytes. JSON begins with ASCII, so even with no mark one of them is zero. */
function unicodeFormOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}

export function decodeText(bytes: Buffer): { text: string; encoding: Encoding } {
  const form = unicodeFormOf(bytes);
  const text = new TextDecoder(form, { ignoreBOM: true }).decode(bytes);
  const byteOrderMark = text.startsWith(MARK);
  if (form !== "utf-8" || byteOrderMark || isUtf8(bytes))
    return { text: byteOrderMark ? text.slice(1) : text, encoding: { name: form, byteOrderMark } };
  return {
    text: bytes.toString("latin1").replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS[byte.charCodeAt(0) - 0x80]!),
    encoding: { name: "windows-1252", byteOrderMark },
  };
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
