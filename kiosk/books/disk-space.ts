import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE, readPieces, sizeOf, writePieces, writeViaDraft } from "../files.ts";
import { type Backup, backupsFolder, basesOf, isPinned, listBackups } from "./backup-list.ts";
import { compress } from "./gzip-file.ts";
import { takeLock } from "./lock.ts";
import { isDiskFull, withStore } from "./store.ts";

/** What the folders of books that were set aside are called, before their date. */
export const DAMAGED_PREFIX = "damaged-";

/** A file that only takes up room, so that nothing else on the disk can take the room that a restore needs. */
export function reserveFile(dataFolder: string): string {
  return join(dataFolder, "restore-space");
}

/** The free space that it takes to restore books of this size: a copy of them, later events, and SQLite's log. */
export function roomToRestore(booksBytes: number): number {
  return Math.ceil(1.05 * booksBytes) + MEGABYTE / 2;
}

export function freeBytes(dataFolder: string): number {
  const { bavail, bsize } = statfsSync(dataFolder);
  return bavail * bsize;
}

/**
 * Does a backup or a restore, which must never run together, even where the backup has outlived its host.
 * Any draft found now was left by one that was cut short.
 */
export function withBackupLock<Result>(dataFolder: string, work: () => Result): Result {
  return withStore(takeLock(join(dataFolder, "backups.lock"), new Error("a backup is still being made")), () => {
    for (const folder of [dataFolder, backupsFolder(dataFolder)].filter(existsSync)) {
      for (const name of readdirSync(folder)) if (/\.draft(-\w+)?$/.test(name)) rmSync(join(folder, name));
    }
    return work();
  });
}

/** Compresses the books that were set aside, which takes most of their room back and loses nothing. */
function compressDamaged(file: string): void {
  try {
    writeViaDraft(`${file}.gz`, (draft) => writePieces(draft, compress(readPieces(file))));
    rmSync(file);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
}

/** Frees the disk until it has `bytes`, or as near as can be. Backups go oldest first, but never those in `keep`. */
export function makeRoom(dataFolder: string, bytes: number, keep: readonly Backup[]): void {
  const isShort = (): boolean => freeBytes(dataFolder) < bytes;
  for (const name of readdirSync(dataFolder).filter((name) => name.startsWith(DAMAGED_PREFIX))) {
    const file = join(dataFolder, name, "books.sqlite");
    if (isShort() && existsSync(file)) compressDamaged(file);
  }
  let left = listBackups(dataFolder);
  for (const backup of left.toReversed()) {
    if (isPinned(backup) || keep.some(({ serial }) => serial === backup.serial)) continue;
    const isUseless = backup.kind === "changes" && basesOf(backup, left).length === 0;
    if (!isUseless && !isShort()) continue;
    rmSync(backup.file);
    left = left.filter((other) => other !== backup);
  }
}

/** Grows the reserve towards `bytes`, as far as leaves `spare` free. */
export function growReserve(dataFolder: string, bytes: number, spare: number): void {
  const file = reserveFile(dataFolder);
  try {
    for (
      let lacking = Math.min(bytes - sizeOf(file), freeBytes(dataFolder) - spare);
      lacking > 0;
      lacking -= MEGABYTE
    ) {
      // Random, or a disk that compresses would keep no room for it.
      appendFileSync(file, randomBytes(Math.min(lacking, MEGABYTE)));
    }
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
}
