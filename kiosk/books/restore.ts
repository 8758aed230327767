import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flushToDisk, readPieces, sizeOf, writePieces, writeViaDraft } from "../files.ts";
import { applyChanges } from "./backup-changes.ts";
import { type Backup, basesOf, listBackups, markBackupDamaged, stampOf } from "./backup-list.ts";
import { localTime, momentOf } from "./calendar.ts";
import { DAMAGED_PREFIX, makeRoom, reserveFile, roomToRestore, withBackupLock } from "./disk-space.ts";
import { checkCompressedDatabase, decompress } from "./gzip-file.ts";
import { enterEvent } from "./ledger.ts";
import { BOOKS_NAME, booksFile } from "./open.ts";
import { LAST_EVENT_NAME, lastKnownEvent } from "./rollback.ts";
import { salvage } from "./salvage.ts";
import { migrate } from "./schema.ts";
import { checkIntegrity, damageError, isDamage, Store, withStore } from "./store.ts";

// A restore has two halves, and a cut or a full disk in either loses nothing.
// 1. `prepareRestore` builds the new books in a draft, and only reads the damaged ones. If it fails it starts afresh.
// 2. `finishRestore` only renames. It carries on at any start that finds the finished draft.

export const RESTORED_FAULT = "books-restored";

/** The finished draft is named after the folder that the damaged books are to go into, with this ending. */
const READY = ".restored";

/** An empty file. Damage deep in large books is not seen at a start, which must still carry a restore on. */
const NEEDED_NAME = "restore-needed";

export function isRestoreNeeded(dataFolder: string): boolean {
  return existsSync(join(dataFolder, NEEDED_NAME));
}

/** What is set aside, with the books last: while they are in place, nothing can take them for missing. */
const SET_ASIDE = [LAST_EVENT_NAME, ...["-shm", "-journal", "-wal", ""].map((ending) => BOOKS_NAME + ending)];

/** A backup's size once unpacked. Throws a damage error unless it is sound. It writes nothing, so it needs no room. */
function checkBackup({ kind, file }: Backup): number {
  if (kind !== "plain") return checkCompressedDatabase(file);
  withStore(new Store(file, { readonly: true }), (store) => {
    checkIntegrity(store);
    if (store.db.pragma("user_version", { simple: true }) === 0) throw damageError("it is empty");
  });
  return sizeOf(file);
}

/** Gives undefined if the backup turns out to be damaged, and marks it so. */
function unlessDamaged<Result>(backup: Backup, use: () => Result): Result | undefined {
  try {
    return use();
  } catch (error) {
    if (!isDamage(error)) throw error;
    markBackupDamaged(backup);
    return undefined;
  }
}

/** A draft is thrown away if anything fails, so it needs no journal on the disk. */
function openDraft(draft: string): Store {
  const store = new Store(draft);
  try {
    store.db.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}

/** Writes the books of a backup into `draft`, and says whether it could. */
function unpack(dataFolder: string, backup: Backup, draft: string): boolean {
  const changesBytes = backup.kind === "changes" ? unlessDamaged(backup, () => checkBackup(backup)) : 0;
  if (changesBytes === undefined) return false;
  for (const base of backup.kind === "changes" ? basesOf(backup, listBackups(dataFolder)) : [backup]) {
    const isUnpacked = unlessDamaged(base, () => {
      rmSync(draft, { force: true });
      // Other backups are given up only for one that has just been found sound.
      makeRoom(dataFolder, roomToRestore(checkBackup(base) + changesBytes), [backup, base]);
      writePieces(draft, base.kind === "plain" ? readPieces(base.file) : decompress(base.file));
      if (base !== backup)
        withStore(openDraft(draft), (store) => applyChanges(store, Buffer.concat([...decompress(backup.file)])));
      return true;
    });
    if (isUnpacked) return true;
  }
  if (backup.kind === "changes") markBackupDamaged(backup);
  return false;
}

function summaryOf(wereThere: boolean, backup: Backup | undefined, recovered: number, lost: number): string {
  return [
    wereThere ? "The books were damaged." : "The books were missing.",
    backup === undefined
      ? "There was no backup, so new books were begun."
      : `The backup of ${localTime(backup.at)} took over.`,
    ...(recovered > 0 ? [`Events recovered from the damaged file: ${recovered}.`] : []),
    ...(lost > 0 ? [`Events lost: ${lost}.`] : []),
  ].join(" ");
}

/** Builds new books from the newest sound backup and whatever can be read of the damaged ones. */
export function prepareRestore(dataFolder: string, dayStartsAt: number): void {
  withBackupLock(dataFolder, () => {
    const [now, id, file] = [Date.now(), randomUUID().slice(0, 8), booksFile(dataFolder)];
    const aside = `${DAMAGED_PREFIX}${stampOf(now)}-${id}`;
    const lastKnown = lastKnownEvent(dataFolder);
    rmSync(reserveFile(dataFolder), { force: true });
    writeFileSync(join(dataFolder, NEEDED_NAME), "");
    writeViaDraft(join(dataFolder, aside + READY), (draft) => {
      const backup = listBackups(dataFolder).find(
        (backup) => existsSync(backup.file) && unpack(dataFolder, backup, draft),
      );
      if (backup === undefined) rmSync(draft, { force: true });
      withStore(openDraft(draft), (store) => {
        migrate(store);
        const { recovered, lost } = salvage(store, file, lastKnown, dayStartsAt);
        const detail = summaryOf(hasBooks(dataFolder), backup, recovered, lost);
        // In the new books themselves, so that no cut can leave a restore that the operator is not told of.
        const origin = { run: `restore-${id}`, number: 1, moment: momentOf(now, dayStartsAt) };
        store.write(() => enterEvent(store, origin, { type: "fault", code: RESTORED_FAULT, detail }));
      });
    });
  });
}

function hasBooks(dataFolder: string): boolean {
  return ["", "-wal"].some((ending) => existsSync(booksFile(dataFolder) + ending));
}

/** Sets the damaged books aside and puts the prepared ones in their place, if there are any. Says whether there were. */
export function finishRestore(dataFolder: string): boolean {
  const ready = readdirSync(dataFolder).find((name) => name.startsWith(DAMAGED_PREFIX) && name.endsWith(READY));
  if (ready === undefined) return false;
  const aside = join(dataFolder, ready.slice(0, -READY.length));
  if (hasBooks(dataFolder)) mkdirSync(aside, { recursive: true });
  for (const name of SET_ASIDE.filter((name) => existsSync(join(dataFolder, name)))) {
    if (existsSync(aside)) renameSync(join(dataFolder, name), join(aside, name));
    else rmSync(join(dataFolder, name));
  }
  rmSync(join(dataFolder, NEEDED_NAME), { force: true });
  // The old log must be gone for good before the new books arrive, or SQLite would play it into them.
  for (const folder of [aside, dataFolder].filter(existsSync)) flushToDisk(folder);
  renameSync(join(dataFolder, ready), booksFile(dataFolder));
  flushToDisk(dataFolder);
  return true;
}
