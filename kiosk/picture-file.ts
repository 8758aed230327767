import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { MEGABYTE } from "./files.ts";

const MOST_MEGABYTES = 20;

/** A file is told by how it begins, so that naming one in the config cannot publish anything but a picture. */
const SHOWN = { "image/png": /^89504e470d0a1a0a/, "image/jpeg": /^ffd8ff/ };

/** What phones and design programs save, by how each begins as Latin-1 text. */
const NOT_SHOWN: [string, RegExp][] = [
  ["an AVIF picture", /^.{4}ftypavi/s],
  ["a HEIC photo, as iPhones take", /^.{4}ftyp(hei|hev|m[is]f1)/s],
  ["a video", /^.{4}ftyp/s],
  ["a WebP picture", /^RIFF.{4}WEBP/s],
  ["a GIF", /^GIF8/],
  ["a BMP picture", /^BM/],
  ["a TIFF picture", /^(II\*|MM.\*)/s],
  ["a PDF", /^%PDF/],
  ["an SVG drawing", /<svg/],
];

export type PictureFile =
  | { readonly type: string; readonly bytes: Buffer }
  /** `status` is HTTP's code for the problem. */
  | { readonly problem: string; readonly status: number };

/** Reads a picture that a config names, or says in words why it cannot be shown. */
export async function readPicture(configFile: string, name: string): Promise<PictureFile> {
  const file = resolve(dirname(configFile), name);
  const stats = await stat(file).catch(() => null);
  if (!stats?.isFile()) return { status: 404, problem: "there is no such file" };
  if (stats.size > MOST_MEGABYTES * MEGABYTE)
    return { status: 413, problem: `it is over the limit of ${MOST_MEGABYTES} MB` };
  const bytes = await readFile(file).catch(() => null);
  if (bytes === null) return { status: 404, problem: "it cannot be read" };
  const [type] = Object.entries(SHOWN).find(([, start]) => start.test(bytes.toString("hex", 0, 8))) ?? [];
  if (type !== undefined) return { type, bytes };
  const [kind] = NOT_SHOWN.find(([, start]) => start.test(bytes.toString("latin1", 0, 512))) ?? [];
  return { status: 415, problem: kind ? `it is ${kind}. Save it as a PNG or a JPEG` : "it is not a PNG or a JPEG" };
}
