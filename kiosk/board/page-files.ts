import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const BUILT_BOARD = fileURLToPath(new URL("../../../board", import.meta.url));

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".woff2": "font/woff2",
  ".webp": "image/webp",
};

export interface Content {
  readonly type: string;
  readonly bytes?: Buffer;
  readonly gzipped?: Buffer;
}

export interface PageFiles {
  readonly build: string;
  /** By the path under /board/. */
  readonly files: ReadonlyMap<string, Content>;
}

async function contentOf(name: string): Promise<[string, Content]> {
  const type = TYPES[extname(name)]!;
  const bytes = await readFile(join(BUILT_BOARD, name));
  const gzipped = type.startsWith("text/") ? await promisify(gzip)(bytes) : undefined;
  return [name.replaceAll("\\", "/"), { type, bytes, gzipped }];
}

/** Reads the built page into memory, so that no request ever names a path on the disk. Rejects if it is not built. */
export async function readPageFiles(): Promise<PageFiles> {
  const names = (await readdir(BUILT_BOARD, { recursive: true })).filter((name) => extname(name) in TYPES);
  const files = new Map(await Promise.all(names.map(contentOf)));
  return { files, build: createHash("sha256").update(files.get("index.html")!.bytes!).digest("hex").slice(0, 12) };
}
