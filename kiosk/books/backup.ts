import { createHash } from "node:crypto";
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { MEGABYTE, readPieces, sizeOf, writePieces, writeViaDraft } from "../files.ts";
import { changesSince } from "./backup-changes.ts";
import {
  type Backup,
  backupsFolder,
  essentialBackups,
  type FullBackup,
  listBackups,
  markBackupDamaged,
  nextBackupStem,
  surplusBackups,
} from "./backup-list.ts";
import { freeBytes, growReserve, makeRoom, reserveFile, roomToRestore, withBackupLock } from "./disk-space.ts";
import { checkCompressedDatabase, compress } from "./gzip-file.ts";
import { lastEventId } from "./ledger.ts";
import { lastEventIn } from "./rollback.ts";
import { isDamage, Store, withStore } from "./store.ts";

/** Backups leave this much of the disk to the books themselves, or ten times their size if that is less. */
const HEADROOM = 100 * MEGABYTE;
/** Changes are saved against this many full backups, so that they outlive damage to one. */
const BASES = 2;

function bytesOf(store: Store): number {
  return store.get<{ size: number }>("SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size")!
    .size;
}

function versionIn(store: Store): number {
  return Number(store.db.pragma("user_version", { simple: true }));
}

/** The same for any books of one version that have the same history up to this event. */
function fingerprintAt(store: Store, event: number): string {
  const row = store.get("SELECT * FROM events WHERE id = ?", event);
  return createHash("sha256")
    .update(JSON.stringify([versionIn(store), row]))
    .digest("hex")
    .slice(0, 8);
}

/** Writes the books as they stand into one uncompressed file. */
export function copyBooks(store: Store, file: string): void {
  writeViaDraft(file, (draft) => store.run("VACUUM INTO ?", draft));
}

/** The newest full backups, as far as they are sound and these books grew from them. */
function usableBases(store: Store, backups: readonly Backup[]): FullBackup[] {
  const bases: FullBackup[] = [];
  for (const backup of backups.filter((backup) => backup.kind === "full")) {
    if (bases.length === BASES || backup.fingerprint !== fingerprintAt(store, backup.lastEvent)) break;
    try {
      checkCompressedDatabase(backup.file);
      bases.push(backup);
    } catch (error) {
      if (!isDamage(error)) throw error;
      markBackupDamaged(backup);
    }
  }
  return bases;
}

/** Changes grow with time, so a full backup is due once those since the last have cost about as much as it would. */
function isFullDue(bases: readonly FullBackup[], newest: Backup | undefined, booksBytes: number): boolean {
  if (bases.length < BASES) return true;
  return newest?.kind === "changes" && (newest.serial - bases[0]!.serial) * sizeOf(newest.file) >= booksBytes;
}

function writeFull(store: Store, dataFolder: string, stem: string): void {
  // The uncompressed copy borrows the room that is kept for a restore, and then becomes the file that keeps it.
  const reserve = reserveFile(dataFolder);
  const copy = `${reserve}.draft`;
  rmSync(reserve, { force: true });
  try {
    store.run("VACUUM INTO ?", copy);
    const ending = withStore(new Store(copy, { readonly: true }), (copied) => {
      const lastEvent = lastEventId(copied);
      return `-event-${lastEvent}-${fingerprintAt(copied, lastEvent)}.sqlite.gz`;
    });
    writeViaDraft(stem + ending, (draft) => writePieces(draft, compress(readPieces(copy))));
    renameSync(copy, reserve);
  } finally {
    rmSync(copy, { force: true });
  }
}

function writeChanges(store: Store, base: FullBackup, stem: string): void {
  const { bytes, lastEvent } = changesSince(store, base.lastEvent);
  const file = `${stem}-event-${lastEvent}-since-${base.serial}.changes.gz`;
  writeViaDraft(file, (draft) => writePieces(draft, compress([bytes])));
}

/** Makes a backup, deletes old ones and keeps room for a restore. Gives how many more free bytes that needs, if any. */
export function backUp(store: Store, dataFolder: string, now: number): number {
  mkdirSync(backupsFolder(dataFolder), { recursive: true });
  return withBackupLock(dataFolder, () => {
    const booksBytes = bytesOf(store);
    const headroom = Math.min(HEADROOM, 10 * booksBytes);
    const reserveLacks = (): number => Math.max(0, roomToRestore(booksBytes) - sizeOf(reserveFile(dataFolder)));
    const makeRoomFor = (bytes: number): void =>
      makeRoom(dataFolder, bytes + reserveLacks() + headroom, essentialBackups(listBackups(dataFolder)));
    const bases = usableBases(store, listBackups(dataFolder));
    const wantsFull = isFullDue(bases, listBackups(dataFolder)[0], booksBytes);
    const fullBytes = bases[0] === undefined ? booksBytes / 4 : 1.2 * sizeOf(bases[0].file);
    const stem = nextBackupStem(dataFolder, now);
    try {
      makeRoomFor(wantsFull ? fullBytes : 0);
      const fullFits = freeBytes(dataFolder) >= fullBytes + reserveLacks();
      if (bases.length > 0 && !(wantsFull && fullFits)) writeChanges(store, bases.at(-1)!, stem);
      else if (fullFits) writeFull(store, dataFolder, stem);
      else throw Object.assign(new Error("the disk has no room for a backup"), { code: "ENOSPC" });
      for (const { file } of surplusBackups(listBackups(dataFolder))) rmSync(file);
      makeRoomFor(0);
    } finally {
      growReserve(dataFolder, roomToRestore(booksBytes), headroom / 10);
    }
    return Math.max(0, reserveLacks() + headroom - freeBytes(dataFolder));
  });
}

/** Keeps the books in a form that the release which wrote them can go back to. */
export function backUpBeforeMigration(store: Store, dataFolder: string, now: number): void {
  mkdirSync(backupsFolder(dataFolder), { recursive: true });
  withBackupLock(dataFolder, () => {
    const ending = `-version-${versionIn(store)}.sqlite`;
    const backups = listBackups(dataFolder);
    const needed = roomToRestore(bytesOf(store));
    makeRoom(dataFolder, needed, essentialBackups(backups));
    // Books that cannot be opened are worse than a restore that has to wait. The next backup makes the reserve again.
    if (freeBytes(dataFolder) < needed) rmSync(reserveFile(dataFolder), { force: true });
    // A migration that keeps failing is tried every few seconds, and must not fill the disk with copies.
    const [newest] = backups;
    if (newest?.file.endsWith(ending) && lastEventIn(newest) === lastEventId(store)) return;
    copyBooks(store, nextBackupStem(dataFolder, now) + ending);
  });
}
