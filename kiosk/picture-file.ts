import { open, readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { MOST_PICTURE_MEGABYTES, MOST_VIDEO_MEGABYTES } from "../src/protocol/slides.ts";
import { MEGABYTE } from "./files.ts";

// A file is told by how it begins, as Latin-1 text, so that naming one in the config cannot publish anything but a picture.

const SHOWN: [type: string, start: RegExp][] = [
  ["image/png", /^\x89PNG\r\n.\n/s],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/webp", /^RIFF.{4}WEBP/s],
  ["image/gif", /^GIF8[79]a/],
  ["video/mp4", /^.{4}ftyp(iso.|mp4.|avc1|M4V|dash|mmp4|MSNV|XAVC)/s],
  ["video/webm", /^.\x45\xdf\xa3.{0,60}webm/s],
];

/** What else phones and design programs save. */
const OTHER_PICTURES: [kind: string, start: RegExp][] = [
  ["an AVIF picture", /^.{4}ftypavi/s],
  ["a HEIC photo, as iPhones take", /^.{4}ftyp(hei|hev|m[is]f1)/s],
  ["a BMP picture", /^BM/],
  ["a TIFF picture", /^(II\*|MM.\*)/s],
  ["a PDF", /^%PDF/],
  ["an SVG drawing", /<svg/],
];
const OTHER_VIDEOS: [kind: string, start: RegExp][] = [
  ["a QuickTime video", /^.{4}ftypqt/s],
  ["a Matroska video", /^.\x45\xdf\xa3/s],
  ["an AVI video", /^RIFF.{4}AVI/s],
];

const START_BYTES = 512;

export type PictureFile =
  | { readonly type: string; readonly bytes: Buffer }
  /** `status` is HTTP's code for the problem. */
  | { readonly problem: string; readonly status: number };

const UNREADABLE = { status: 404, problem: "it cannot be read" };

async function startOf(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(START_BYTES)).finally(() => handle.close());
  return buffer.toString("latin1", 0, bytesRead);
}

function nameIn(list: [string, RegExp][], start: string): string | undefined {
  return list.find(([, pattern]) => pattern.test(start))?.[0];
}

function whyNotShown(start: string): string {
  const picture = nameIn(OTHER_PICTURES, start);
  if (picture) return `it is ${picture}. Save it as a PNG or a JPEG`;
  const video = nameIn(OTHER_VIDEOS, start);
  return video ? `it is ${video}. Save it as an MP4` : "it is not a PNG or a JPEG, nor a WebP, GIF, MP4 or WebM";
}

/** Reads a picture or video that a config names, or says in words why it cannot be shown. */
export async function readPicture(configFile: string, name: string): Promise<PictureFile> {
  const file = resolve(dirname(configFile), name);
  const stats = await stat(file).catch(() => null);
  if (!stats?.isFile()) return { status: 404, problem: "there is no such file" };
  const start = await startOf(file).catch(() => null);
  if (start === null) return UNREADABLE;
  const type = nameIn(SHOWN, start);
  if (type === undefined) return { status: 415, problem: whyNotShown(start) };
  const most = type.startsWith("video/") ? MOST_VIDEO_MEGABYTES : MOST_PICTURE_MEGABYTES;
  if (stats.size > most * MEGABYTE) return { status: 413, problem: `it is over the limit of ${most} MB` };
  const bytes = await readFile(file).catch(() => null);
  return bytes === null ? UNREADABLE : { type, bytes };
}
