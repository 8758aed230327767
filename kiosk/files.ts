import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { BadInput } from "./bad-input.ts";

export const MEGABYTE = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EISDIR: "it is a folder, not a file",
  EEXIST: "it is already there, and has been left as it is",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Turns a failure of the file system into bad input that names the file. Anything else is a bug, and stays as it is. */
export function fileError(file: string, verb: "read" | "written", error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === undefined ? error : new BadInput(`${file} cannot be ${verb}: ${CAUSES[code] ?? message}`);
}

/** Throws `BadInput` unless it is an ordinary file within the limit. A FIFO or a device could block for ever. */
export function checkReadable(file: string, megabytes: number): void {
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new BadInput(`${file} is ${stats.isDirectory() ? "a folder" : "a device or a pipe"}, not a file`);
    if (stats.size > megabytes * MEGABYTE) throw new BadInput(`${file} is too large: the limit is ${megabytes} MB`);
  } catch (error) {
    throw fileError(file, "read", error);
  }
}

export function readSmallFile(file: string, megabytes: number): Buffer {
  checkReadable(file, megabytes);
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError(file, "read", error);
  }
}

/** A file's bytes, a piece at a time. Each piece is overwritten by the next. */
export function* readPieces(file: string, pieceBytes = MEGABYTE): Generator<Buffer> {
  const descriptor = openSync(file, "r");
  try {
    const piece = Buffer.allocUnsafe(pieceBytes);
    for (let length = readSync(descriptor, piece); length > 0; length = readSync(descriptor, piece)) {
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

export function writePieces(file: string, pieces: Iterable<Buffer>): void {
  const descriptor = openSync(file, "w");
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

function withOpen(path: string, flags: string, mode: number, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags, mode);
  try {
    use(descriptor);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits until a file, or a folder's list of names, is on the disk. Windows cannot do this for a folder. */
export function flushToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder || process.platform !== "win32") withOpen(path, isFolder ? "r" : "r+", 0, () => {});
}

/** 0 if there is no such file. */
export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Has `write` make a draft, which gets the file's name only once it is whole and on the disk. */
export function writeViaDraft(file: string, write: (draft: string) => void): void {
  const draft = `${file}.draft`;
  try {
    write(draft);
    flushToDisk(draft);
    renameSync(draft, file);
    flushToDisk(dirname(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Replaces a file so that a power cut leaves the old one or the new, whole. It keeps its mode, owner and links to it. */
export function writeAtomically(file: string, bytes: Buffer, modeIfNew: number): void {
  const old = statSync(file, { throwIfNoEntry: false });
  const target = old ? realpathSync(file) : file;
  if (old) accessSync(target, constants.W_OK);
  // One name, so that power cuts cannot pile drafts up.
  const draft = `${target}.saving`;
  rmSync(draft, { force: true });
  try {
    withOpen(draft, "wx", old ? 0o600 : modeIfNew, (descriptor) => {
      if (old && process.getuid?.() === 0) fchownSync(descriptor, old.uid, old.gid);
      if (old) fchmodSync(descriptor, old.mode & 0o777);
      writeFileSync(descriptor, bytes);
    });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
  flushToDisk(dirname(target));
}
