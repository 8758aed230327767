import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../src/config/time-units.ts";

// The files in backups/: what their names say, and which of them are worth keeping.

interface BackupFile {
  readonly file: string;
  /** Backups are ordered by this and not by the clock, which may jump. */
  readonly serial: number;
  readonly at: number;
}

/** An uncompressed copy of the books. Release 0.1 made no other kind. */
export interface PlainBackup extends BackupFile {
  readonly kind: "plain";
  /** Made before a migration, for the release before it to go back to. It is never deleted. */
  readonly pinned: boolean;
}

/** A compressed copy of the books. */
export interface FullBackup extends BackupFile {
  readonly kind: "full";
  readonly lastEvent: number;
  /** Tells whether today's books grew from the ones in this file. */
  readonly fingerprint: string;
}

/** All that has changed since the full backup whose serial is `since`. */
export interface ChangesBackup extends BackupFile {
  readonly kind: "changes";
  readonly lastEvent: number;
  readonly since: number;
}

export type Backup = PlainBackup | FullBackup | ChangesBackup;

const KEPT_NEWEST = 12;
/** Also kept: the last backup in each of the newest `count` spans of `length` that have any. */
const KEPT = [
  { length: DAY_MS, count: 7, mayBeChanges: true },
  { length: 7 * DAY_MS, count: 4, mayBeChanges: false },
  { length: 30 * DAY_MS, count: 12, mayBeChanges: false },
];

export function backupsFolder(dataFolder: string): string {
  return join(dataFolder, "backups");
}

/** A time for a file's name, such as 2026-03-14T2105Z. */
export function stampOf(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace(":", "")}Z`;
}

/** The path of the next backup, less the ending that says what kind it is. */
export function nextBackupStem(dataFolder: string, now: number): string {
  const folder = backupsFolder(dataFolder);
  // Damaged ones count too, so that no serial is used twice.
  const last = Math.max(0, ...readdirSync(folder).map((name) => Number(/^(\d+)-/.exec(name)?.[1] ?? 0)));
  return join(folder, `${String(last + 1).padStart(6, "0")}-${stampOf(now)}`);
}

function parseName(folder: string, name: string): Backup | null {
  const [, serial, hour, minute, ending] = /^(\d+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z(.*)$/.exec(name) ?? [];
  if (ending === undefined) return null;
  const common = { file: join(folder, name), serial: Number(serial), at: Date.parse(`${hour}:${minute}Z`) };
  const plain = /^(-version-\d+)?\.sqlite$/.exec(ending);
  if (plain) return { ...common, kind: "plain", pinned: plain[1] !== undefined };
  const full = /^-event-(\d+)-([\da-f]+)\.sqlite\.gz$/.exec(ending);
  if (full) return { ...common, kind: "full", lastEvent: Number(full[1]), fingerprint: full[2]! };
  const changes = /^-event-(\d+)-since-(\d+)\.changes\.gz$/.exec(ending);
  return changes && { ...common, kind: "changes", lastEvent: Number(changes[1]), since: Number(changes[2]) };
}

/** A folder that cannot be read must not keep sound books shut. A backup or a restore fails on it, as it takes its lock. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Newest first. */
export function listBackups(dataFolder: string): Backup[] {
  const folder = backupsFolder(dataFolder);
  return namesIn(folder)
    .flatMap((name) => parseName(folder, name) ?? [])
    .sort((a, b) => b.serial - a.serial);
}

/** A damaged backup is renamed, so that it is neither tried again nor deleted. */
export function markBackupDamaged({ file }: Backup): void {
  renameSync(file, `${file}.damaged`);
}

/** The full backups that some changes can be applied to, newest first. Any one of them is enough. */
export function basesOf({ since, serial }: ChangesBackup, backups: readonly Backup[]): FullBackup[] {
  return backups.filter((base) => base.kind === "full").filter((base) => base.serial >= since && base.serial < serial);
}

export function isPinned(backup: Backup): boolean {
  return backup.kind === "plain" && backup.pinned;
}

/** The newest backup and the two newest full ones, which no lack of room is a reason to delete. */
export function essentialBackups(backups: readonly Backup[]): Backup[] {
  return [...backups.slice(0, 1), ...backups.filter(({ kind }) => kind === "full").slice(0, 2)];
}

/** Which of some backups, newest first, are no longer worth keeping. */
export function surplusBackups(backups: readonly Backup[]): Backup[] {
  const hourly = backups.filter((backup) => !isPinned(backup));
  const wanted = KEPT.flatMap(({ length, count, mayBeChanges }) => {
    const candidates = hourly.filter(({ kind }) => mayBeChanges || kind !== "changes");
    const spans = candidates.map(({ at }) => Math.floor(at / length));
    return candidates.filter((_, index) => spans.indexOf(spans[index]!) === index).slice(0, count);
  }).concat(hourly.slice(0, KEPT_NEWEST), essentialBackups(hourly));
  const bases = wanted.flatMap((backup) => (backup.kind === "changes" ? basesOf(backup, hourly).slice(0, 1) : []));
  const kept = new Set([...wanted, ...bases]);
  return hourly.filter((backup) => !kept.has(backup));
}
