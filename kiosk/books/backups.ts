import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { MEGABYTE } from "../files.ts";
import { HOUR } from "./calendar.ts";
import type { Store } from "./store.ts";

export interface Backup {
  readonly file: string;
  /** Backups are ordered by this and not by the clock, which may jump. */
  readonly serial: number;
  readonly at: number;
  /** One made before a migration is never thinned. */
  readonly pinned: boolean;
}

const DAY = 24 * HOUR;
const KEPT_NEWEST = 12;
/** Also kept: the last backup in each of the newest `count` stretches of `length` that have any. */
const KEPT = [
  { length: DAY, count: 7 },
  { length: 7 * DAY, count: 4 },
  { length: 30 * DAY, count: 12 },
];
/** A backup leaves this much of the disk to the books themselves. */
const HEADROOM = 100 * MEGABYTE;
const SIZE = "SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size";
const NAME = /^(\d+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z(-version-\d+)?\.sqlite$/;

/** A time for a file's name, such as 2026-03-14T2105Z. */
export function stampOf(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace(":", "")}Z`;
}

/** Newest first. */
export function listBackups(dataFolder: string): Backup[] {
  const folder = join(dataFolder, "backups");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, serial, hour, minute, version] = NAME.exec(name) ?? [];
      const backup = { file: join(folder, name), serial: Number(serial), at: Date.parse(`${hour}:${minute}Z`) };
      return serial === undefined ? [] : [{ ...backup, pinned: version !== undefined }];
    })
    .sort((a, b) => b.serial - a.serial);
}

/** Which of some backups, newest first, are no longer worth keeping. */
export function surplus(backups: readonly Backup[]): Backup[] {
  const hourly = backups.filter(({ pinned }) => !pinned);
  const kept = KEPT.flatMap(({ length, count }) => {
    const stretches = hourly.map(({ at }) => Math.floor(at / length));
    return hourly.filter((_, index) => stretches.indexOf(stretches[index]!) === index).slice(0, count);
  });
  return hourly.slice(KEPT_NEWEST).filter((backup) => !kept.includes(backup));
}

/** Waits until a file, or a folder's list of names, is on the disk. */
export function flushToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const descriptor = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes the books as they stand into one file, which has its name only once it is whole. */
export function copyBooks(store: Store, file: string): void {
  const draft = `${file}.${process.pid}.draft`;
  try {
    store.run("VACUUM INTO ?", draft);
    flushToDisk(draft);
    renameSync(draft, file);
    flushToDisk(dirname(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Gives up the oldest backups, but never the last two, until another fits. */
function makeRoom(dataFolder: string, bytes: number): void {
  const spare = listBackups(dataFolder)
    .filter(({ pinned }) => !pinned)
    .slice(2);
  for (;;) {
    const { bavail, bsize } = statfsSync(dataFolder);
    if (bavail * bsize >= bytes + Math.min(HEADROOM, 10 * bytes)) return;
    const oldest = spare.pop();
    if (oldest === undefined) throw Object.assign(new Error("the disk has no room for a backup"), { code: "ENOSPC" });
    rmSync(oldest.file);
  }
}

/** Makes a backup and thins the older ones. `leavingVersion` marks the one before a migration. */
export function backUp(store: Store, dataFolder: string, now: number, leavingVersion?: number): void {
  const folder = join(dataFolder, "backups");
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (name.includes(".draft")) rmSync(join(folder, name), { force: true });
  makeRoom(dataFolder, store.get<{ size: number }>(SIZE)!.size);
  const serial = String((listBackups(dataFolder)[0]?.serial ?? 0) + 1).padStart(6, "0");
  const ending = leavingVersion === undefined ? "" : `-version-${leavingVersion}`;
  copyBooks(store, join(folder, `${serial}-${stampOf(now)}${ending}.sqlite`));
  for (const { file } of surplus(listBackups(dataFolder))) rmSync(file);
}
