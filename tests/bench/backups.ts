// What backups cost beside whole copies, and a restore on a disk that is full. `npm run bench:backups`
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { auditOf, booksSettingsOf } from "../../kiosk/books/audit.ts";
import { backUp } from "../../kiosk/books/backup.ts";
import { listBackups } from "../../kiosk/books/backup-list.ts";
import { Books } from "../../kiosk/books/books.ts";
import { reserveFile } from "../../kiosk/books/disk-space.ts";
import { booksFile, openForReading } from "../../kiosk/books/open.ts";
import { withStore } from "../../kiosk/books/store.ts";
import { MEGABYTE, sizeOf } from "../../kiosk/files.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { canMountDisks, mountSmallDisk, WITH_OWN_MOUNTS } from "../books/small-disk.ts";
import { DAYS, TEN_YEARS, timeOf, trade } from "./trade.ts";

const HOURS_A_DAY = 14;
const EVENTS_AN_HOUR = Math.round(TEN_YEARS / DAYS / HOURS_A_DAY);
/** The most that are kept: of any kind, of full ones with those that changes need, and of changes. */
const [MOST_KEPT, MOST_FULL, MOST_CHANGES] = [35, 18, 19];

const megabytes = (bytes: number): number => Number((bytes / MEGABYTE).toPrecision(3));
const read = (folder, query) => withStore(openForReading(booksFile(folder)), query);

function measure(folder: string, events: number, fillDisk: () => void): Record<string, number> {
  const backUpAt = (event: number): number => {
    trade(folder, event);
    read(folder, (store) => backUp(store, folder, timeOf(event)));
    return sizeOf(listBackups(folder)[0]!.file);
  };
  // Changes are counted from the older of two full backups, and grow in a straight line, which two points give.
  const [, full] = [backUpAt(events), backUpAt(events + 1)];
  const [afterHour, afterWeek] = [1, 7 * HOURS_A_DAY].map((hours) => backUpAt(events + hours * EVENTS_AN_HOUR));
  const changesAfter = (hours: number): number =>
    afterHour + ((afterWeek - afterHour) * (hours - 1)) / (7 * HOURS_A_DAY - 1);
  const books = sizeOf(booksFile(folder));
  let hours = 1;
  while (hours * changesAfter(2 * hours) < books) hours++;
  const writtenAnHour = changesAfter(1.5 * hours) + (books + full) / hours;
  const kept = MOST_FULL * full + MOST_CHANGES * changesAfter(2 * hours);

  trade(folder, events + 8 * HOURS_A_DAY * EVENTS_AN_HOUR);
  const { lifetime } = read(folder, (store) => auditOf(store, 0));
  const reserve = sizeOf(reserveFile(folder));
  writeFileSync(booksFile(folder), readFileSync(booksFile(folder)).fill(0, 0, 4096));
  fillDisk();
  const start = performance.now();
  const restored = new Books(folder, booksSettingsOf(makeConfig()));
  const seconds = (performance.now() - start) / 1000;
  const lost = lifetime.coins - restored.read((store) => auditOf(store, 0)).lifetime.coins;
  restored.close();
  if (lost !== 0) process.exitCode = 1;
  return {
    "books, MB": megabytes(books),
    "a full backup, MB": megabytes(full),
    "changes after an hour, MB": megabytes(afterHour),
    "changes after a week, MB": megabytes(afterWeek),
    "hours of trade between full backups": hours,
    "written an hour, MB": megabytes(writtenAnHour),
    "times less than a whole copy": Math.round(books / writtenAnHour),
    "all backups at most, MB": megabytes(kept),
    "times less than whole copies": Math.round((MOST_KEPT * books) / kept),
    "room kept for a restore, MB": megabytes(reserve),
    "restore, seconds": Number(seconds.toFixed(1)),
    "coins lost": lost,
  };
}

const [, script, mounted] = process.argv;
if (mounted === undefined) {
  const folder = mkdtempSync(join(tmpdir(), "stackade-bench-"));
  const isReal = canMountDisks();
  if (!isReal) console.log("No small disk can be mounted here, so the restores have room to spare.");
  const node = [process.execPath, ...process.execArgv, script, folder, String(isReal)];
  const [program, ...args] = isReal ? [...WITH_OWN_MOUNTS, ...node] : node;
  process.exitCode = spawnSync(program, args, { stdio: "inherit" }).status ?? 1;
  rmSync(folder, { recursive: true, force: true });
} else {
  const columns = [
    { name: "3.5 years on 720 MB", events: 0.35 * TEN_YEARS, disk: 720 },
    { name: "10 years on 2 GB", events: TEN_YEARS, disk: 2048 },
  ].map(({ name, events, disk }) => {
    const folder = join(mounted, String(disk));
    const small = process.argv[3] === "true" ? mountSmallDisk(folder, disk * MEGABYTE) : null;
    return [name, measure(mkdtempSync(small ? `${folder}/data` : folder), events, () => small?.fill())] as const;
  });
  const rows = Object.keys(columns[0]![1]).map((row) => [
    row,
    Object.fromEntries(columns.map(([name, figures]) => [name, figures[row]])),
  ]);
  console.table(Object.fromEntries(rows));
}
