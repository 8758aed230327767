// Fails each step of a backup and of a restore in turn, and prints how many cases it tried. second-fault.test.ts runs it.
// It is a program of its own so that it can mount a small disk, and can stand between the books and node:fs.
//   second-fault.ts FOLDER real|simulated RUNS
import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import fc from "fast-check";
import { auditOf, booksSettingsOf } from "../../kiosk/books/audit.ts";
import { backUp, copyBooks } from "../../kiosk/books/backup.ts";
import { Books } from "../../kiosk/books/books.ts";
import { booksFile, openForReading } from "../../kiosk/books/open.ts";
import { claimOf } from "../../kiosk/books/scores.ts";
import { Store, withStore } from "../../kiosk/books/store.ts";
import { MEGABYTE } from "../../kiosk/files.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { closed, coin, opened, score } from "./entries.ts";
import { mountSmallDisk } from "./small-disk.ts";

const [root, diskKind, runs] = process.argv.slice(2);
const disk = diskKind === "real" ? mountSmallDisk(join(root, "disk"), 4 * MEGABYTE) : null;
const scratch = join(root, "scratch");
if (disk !== null) mountSmallDisk(scratch, 512 * MEGABYTE);
const data = join(root, "disk/data");
const SETTINGS = booksSettingsOf(makeConfig());
const tried = { kills: 0, fullDisks: 0, failures: 0 };

// A step is a call that changes a file, or a transaction or copy that SQLite makes.
let beforeStep = null;
function watch(owner, name, isStep = () => true) {
  const original = owner[name];
  owner[name] = function (...args) {
    const hook = beforeStep;
    if (hook !== null && isStep(...args)) {
      beforeStep = null;
      try {
        hook(name);
      } finally {
        beforeStep = hook;
      }
    }
    return original.apply(this, args);
  };
}
for (const name of ["mkdirSync", "writeFileSync", "renameSync", "fsyncSync"]) watch(fs, name);
watch(fs, "rmSync", (path) => fs.existsSync(path));
watch(Store.prototype, "write");
watch(Store.prototype, "run", (sql) => sql.startsWith("VACUUM"));
syncBuiltinESMExports();

function stepping(hook, work) {
  let step = 0;
  beforeStep = (name) => hook(step++, name);
  try {
    return work();
  } finally {
    beforeStep = null;
  }
}

function copyFolder(from, to) {
  fs.rmSync(to, { recursive: true, force: true });
  fs.cpSync(from, to, { recursive: true });
  return to;
}

/** What a kill before each step would leave: the folder as it is then, with none of the tidying that follows. */
function statesDuring(work) {
  const states = [];
  stepping((step) => states.push(copyFolder(data, join(scratch, `kill-${step}`))), work);
  return states;
}

/** Fills the disk before one step. It is full again before each later one, if `stays`. */
function withFullDisk(from, { stays, left }, work) {
  return stepping((step, name) => {
    if (step !== from && !(stays && step > from)) return;
    if (disk !== null) disk.fill(left);
    else if (name !== "rmSync") throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  }, work);
}

function figuresOf(books) {
  return books.read((store) => {
    const { credits, lifetime, period } = auditOf(store, Date.now());
    return { credits, lifetime, period, replay: claimOf(store, "last")?.replay };
  });
}

/** Trades for some hours with a backup after each but the last, and leaves the folder as a power cut would. */
function trade(hours, isReleaseOne) {
  const books = new Books(copyFolder(join(scratch, "empty"), data), SETTINGS);
  let number = 1;
  for (const [hour, coins] of hours.entries()) {
    if (hour === hours.length - 1) books.read((store) => store.db.pragma("wal_checkpoint(TRUNCATE)"));
    const id = hour === hours.length - 1 ? "last" : `game${hour}`;
    const entries = [...Array(coins).fill(coin()), opened(id), closed(id), score(id)];
    books.accept("page", number, entries);
    number += entries.length;
    books.flush();
    if (id === "last") break;
    const plain = join(data, `backups/00000${hour + 1}-2026-06-05T${10 + hour}00Z.sqlite`);
    books.read((store) => (isReleaseOne ? copyBooks(store, plain) : backUp(store, data, Date.now())));
  }
  const traded = { figures: figuresOf(books), folder: copyFolder(data, join(scratch, "traded")) };
  books.close();
  return traded;
}

function overwrite(file, start, end) {
  fs.writeFileSync(file, fs.readFileSync(file).fill(0x5a, start, end));
}

/** Each leaves every event readable, in a backup, the file or its log. Only the first leaves SQLite able to read them. */
const DAMAGE = {
  "a table": (file) => {
    const page = withStore(openForReading(file), (store) =>
      store.get("SELECT rootpage FROM sqlite_schema WHERE name = 'collections'"),
    ).rootpage;
    overwrite(file, (page - 1) * 4096, page * 4096);
  },
  "the log's header": (file) => overwrite(`${file}-wal`, 0, 32),
  "the file lost, but not its log": (file) => fs.rmSync(file),
};

/** Starts the books as a host would, and checks that all is there and that the operator is told of one restore. */
function checkRecovers(books, figures, damage, where) {
  try {
    books.flush();
    const expected = damage === "a table" || damage === null ? figures : { ...figures, replay: undefined };
    assert.deepEqual(figuresOf(books), expected, where);
    const told = books.read((store) => auditOf(store, 0).faults).filter(({ code }) => code === "books-restored");
    assert.equal(told.length, damage === null ? 0 : 1, where);
    assert.deepEqual(
      books.alerts.map(({ code }) => code),
      damage === null ? [] : ["restored"],
      where,
    );
  } finally {
    books.close();
  }
}

function failEachStepOfRestore({ folder, figures }, damage, full) {
  DAMAGE[damage](booksFile(copyFolder(folder, data)));
  const damaged = copyFolder(data, join(scratch, "damaged"));
  const states = statesDuring(() => new Books(data, SETTINGS).close());
  for (const [step, state] of states.entries()) {
    checkRecovers(new Books(state, SETTINGS), figures, damage, `killed before step ${step} of a restore`);
    tried.kills++;

    copyFolder(damaged, data);
    let books = withFullDisk(step, full, () => {
      const started = new Books(data, SETTINGS);
      started.flush();
      return started;
    });
    if (books.alerts.some(({ code }) => code === "storage")) tried.failures++;
    // Every other time, the cabinet is turned off before the disk is mended.
    const cut = step % 2 === 0 && copyFolder(data, join(scratch, "cut"));
    disk?.unfill();
    if (cut) {
      books.close();
      books = new Books(cut, SETTINGS);
    }
    checkRecovers(books, figures, damage, `the disk was full at step ${step} of a restore`);
    tried.fullDisks++;
  }

  // With nobody to make room, the books' own folder must have it.
  copyFolder(damaged, data);
  disk?.fill();
  if (fs.readdirSync(join(data, "backups")).length > 2 || fs.existsSync(join(data, "restore-space")))
    checkRecovers(new Books(data, SETTINGS), figures, damage, "the disk was full before the restore");
  disk?.unfill();
}

function failEachStepOfBackup({ folder, figures }, damage, full) {
  const backUpNow = (of = data) => withStore(openForReading(booksFile(of)), (store) => backUp(store, of, Date.now()));
  /** The books are untouched, a restore loses nothing, and the next backup alone holds everything. */
  function checkAfter(state, where) {
    const damaged = copyFolder(state, join(scratch, "damaged"));
    DAMAGE[damage](booksFile(damaged));
    const books = new Books(damaged, SETTINGS);
    // If the backup was finished, it has the replay too.
    checkRecovers(books, figures, figuresOf(books).replay ? "a table" : damage, `${where}, and then damage`);
    backUpNow(state);
    assert.deepEqual(
      fs.readdirSync(state, { recursive: true }).filter((name) => name.includes("draft")),
      [],
      where,
    );
    for (const ending of ["", "-wal", "-shm"]) fs.rmSync(booksFile(state) + ending, { force: true });
    checkRecovers(new Books(state, SETTINGS), figures, "a table", `${where}, then another, and then the books went`);
  }

  copyFolder(folder, data);
  for (const [step, state] of statesDuring(backUpNow).entries()) {
    checkAfter(state, `killed before step ${step} of a backup`);
    tried.kills++;

    copyFolder(folder, data);
    try {
      withFullDisk(step, full, backUpNow);
    } catch (error) {
      assert.match(error.code, /ENOSPC|FULL|SHMSIZE/);
      tried.failures++;
    }
    disk?.unfill();
    checkAfter(copyFolder(data, join(scratch, "full")), `the disk was full at step ${step} of a backup`);
    tried.fullDisks++;
  }
}

fs.mkdirSync(join(scratch, "empty/backups"), { recursive: true });
const cases = fc.record({
  // One hour leaves no backup, two and three leave full ones, and four leave one of changes.
  hours: fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 }),
  isReleaseOne: fc.boolean(),
  damage: fc.constantFrom(...Object.keys(DAMAGE)),
  full: fc.record({ stays: fc.boolean(), left: fc.constantFrom(0, 4096, 20_000, 70_000) }),
});
const STAYS_FULL = { stays: true, left: 0 };
const examples = [
  [{ hours: [5, 5, 10, 10], isReleaseOne: false, damage: "a table", full: STAYS_FULL }],
  [{ hours: [20, 10], isReleaseOne: false, damage: "the log's header", full: STAYS_FULL }],
  [{ hours: [5, 5, 5, 5, 10], isReleaseOne: true, damage: "a table", full: { stays: false, left: 0 } }],
];
fc.assert(
  fc.property(cases, ({ hours, isReleaseOne, damage, full }) => {
    const traded = trade(hours, isReleaseOne);
    failEachStepOfRestore(traded, damage, full);
    failEachStepOfBackup(traded, damage, full);
  }),
  { seed: 14, numRuns: Number(runs), examples, endOnFailure: true },
);
console.log(JSON.stringify(tried));
