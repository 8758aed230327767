import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { backUp } from "../../kiosk/books/backup.ts";
import { listBackups } from "../../kiosk/books/backup-list.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { claimOf } from "../../kiosk/books/scores.ts";
import { lateCredits } from "../../kiosk/books/snapshot.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { closed, coin, inputs, opened, score } from "./entries.ts";
import { openBooks, temporaryFolder } from "./rig.ts";

const takeBackup = (books) => books.read((store) => backUp(store, books.folder, Date.now()));
const setAside = (folder) => readdirSync(folder).filter((name) => name.startsWith("damaged-"));

describe("a disk that takes no writes", () => {
  test.each([
    ["full", "max_page_count = 1", "max_page_count = 100000"],
    ["read-only", "query_only = ON", "query_only = OFF"],
  ])("while it is %s entries wait and the operator is told, and then they are committed", (cause, fail, mend) => {
    const books = openBooks();
    const committed = vi.fn();
    books.welcome("a", false);
    books.on("committed", committed).pragma(fail);
    books.enter("a", ...Array.from({ length: 100 }, () => coin()), opened("g"));
    expect(books.alerts).toEqual([{ code: "storage", text: expect.stringContaining(cause) }]);
    expect(committed).not.toHaveBeenCalled();
    expect(books.audit().credits).toBe(0);

    // A page that loads meanwhile starts from what is waiting too.
    expect(books.welcome("b", false)).toMatchObject({ wallets: { 0: { credits: 99 } }, savedGames: { length: 1 } });
    books.enter("b", closed("g"));
    books.pragma(mend);
    books.flush();
    expect(books.alerts).toEqual([]);
    expect(books.audit()).toMatchObject({ credits: 99, lifetime: { plays: 1 }, faults: [{ code: "storage" }] });
    expect(books.read(lateCredits)).toEqual([]);
  });

  test("books that cannot be opened for writing at boot still give their credits", () => {
    const before = openBooks();
    before.enter("a", coin());
    before.close();
    const obstacle = join(before.folder, "host.lock");
    rmSync(obstacle);
    mkdirSync(obstacle);
    const books = openBooks(before.folder);
    expect(books.welcome("b", false).wallets[0].credits).toBe(1);
    books.enter("b", coin());
    expect(books.alerts).toMatchObject([{ code: "storage" }]);
    rmdirSync(obstacle);
    books.flush();
    expect([books.alerts, books.audit().credits]).toEqual([[], 2]);
  });

  test("only so many entries wait in the host", () => {
    const books = openBooks();
    books.pragma("query_only = ON");
    books.enter("a", coin());
    const thousand = Array(1000).fill(coin());
    const taken = Array.from({ length: 60 }, (_, index) => books.accept("b", 1 + index * 1000, thousand));
    expect(taken.indexOf(false)).toBe(50);
  });
});

describe("damage", () => {
  /** Three coins, with a backup after each of the first two. */
  function tradedFolder() {
    const books = openBooks();
    for (const backup of [true, true, false]) {
      books.enter("a", coin());
      if (backup) takeBackup(books);
    }
    books.close();
    return books.folder;
  }

  function spoil(file, start, end) {
    const bytes = readFileSync(file).fill(0x5a, start, end);
    writeFileSync(file, bytes);
    return bytes;
  }

  test("a damaged file is set aside untouched, the newest backup takes over, and the operator is told", () => {
    const folder = tradedFolder();
    const spoiled = spoil(booksFile(folder), 0, 100);
    const books = openBooks(folder);
    expect(books.audit()).toMatchObject({ credits: 3, faults: [{ code: "books-restored" }] });
    expect(books.alerts).toEqual([
      { code: "restored", text: expect.stringMatching(/damaged.*backup of .* took over/) },
    ]);
    expect(readFileSync(booksFile(join(folder, setAside(folder)[0]))).equals(spoiled)).toBe(true);
    books.close();
    const nextDay = openBooks(folder);
    expect(nextDay.alerts).toEqual(books.alerts);
    nextDay.enter("b", { type: "reset", what: "faults" });
    expect(nextDay.alerts).toEqual([]);
  });

  test("events since the backup are recovered where they can still be read", () => {
    const before = openBooks(tradedFolder());
    before.enter("b", opened("g"), closed("g"), score("s"), coin(), opened("h"), inputs("h", [9, 1]));
    const { savedGames } = before.welcome("b", true);
    const page = before.read(
      (store) => store.get("SELECT rootpage FROM sqlite_schema WHERE name = 'tallies'").rootpage,
    );
    before.close();
    spoil(booksFile(before.folder), (page - 1) * 4096, page * 4096);
    const books = openBooks(before.folder);
    books.accept("b", 4, [coin(), opened("h"), inputs("h", [9, 1])]);
    expect(books.audit()).toMatchObject({ credits: 2, lifetime: { coins: 4, plays: 2 } });
    expect(books.alerts[0].text).toMatch(/recovered from the damaged file: 6\.$/);
    expect(books.read((store) => claimOf(store, "s")).replay).toEqual(score("s").replay);
    expect(books.welcome("c", false).savedGames).toEqual(savedGames);
  });

  test("a damaged backup is passed over for the one before, and kept", () => {
    const folder = tradedFolder();
    const [newest] = listBackups(folder);
    spoil(newest.file, 300, 310);
    truncateSync(booksFile(folder), 0);
    const books = openBooks(folder);
    expect([books.alerts, books.audit().credits]).toMatchObject([[{ code: "restored" }], 1]);
    expect(books.alerts[0].text).toContain("Events lost: 2.");
    expect(existsSync(`${newest.file}.damaged`)).toBe(true);
  });

  test("whichever stretch of the file is wrecked, the cabinet boots with books that take coins", () => {
    const folder = tradedFolder();
    const whole = readFileSync(booksFile(folder));
    const random = createRandom(6);
    for (let tries = 0; tries < 30; tries++) {
      const start = 512 * nextBelow(random, whole.length / 512);
      const end = Math.min(whole.length, start + (512 << nextBelow(random, 6)));
      const copy = temporaryFolder();
      cpSync(folder, copy, { recursive: true });
      writeFileSync(booksFile(copy), Buffer.from(whole).fill([0, 0x5a, 0xff][tries % 3], start, end));
      const books = openBooks(copy);
      const before = books.welcome("b", false).wallets[0].credits;
      books.enter("b", coin());
      expect(
        books.alerts.filter(({ code }) => code === "storage"),
        `${start} to ${end}`,
      ).toEqual([]);
      expect([2, 3], `${start} to ${end}`).toContain(before);
      expect(books.audit().credits).toBe(before + 1);
      books.close();
    }
  });

  describe("a log that has lost events", () => {
    /** The folder as a power cut leaves it: 5 coins in the file, 25 more in the log, and a backup after some of them. */
    function cutFolder(backedUp) {
      const books = openBooks();
      for (let coins = 1; coins <= 30; coins++) {
        books.enter("a", coin());
        if (coins === 5) books.pragma("wal_checkpoint(TRUNCATE)");
        if (coins === backedUp) takeBackup(books);
      }
      const folder = temporaryFolder();
      cpSync(books.folder, folder, { recursive: true });
      return folder;
    }
    const zero = (start, end) => (log) => writeFileSync(log, readFileSync(log).fill(0, start, end));

    test.each([
      ["zeroed", 20, zero(0), 20, "Events lost: 10."],
      ["deleted", 20, rmSync, 20, "Events lost: 10."],
      ["emptied, since the last backup", 3, truncateSync, 5, "Events lost: 25."],
      ["zeroed, with no backup", 0, zero(0), 5, "Events lost: 25."],
      ["zeroed only in its header", 20, zero(0, 32), 30, "damaged file: 10."],
      ["zeroed in the middle", 3, zero(50_000, 60_000), 30, "damaged file: 27."],
    ])("%s", (_, backedUp, harm, coins, notice) => {
      const folder = cutFolder(backedUp);
      harm(`${booksFile(folder)}-wal`);
      const books = openBooks(folder);
      expect([books.audit().lifetime.coins, books.alerts[0]?.text]).toEqual([coins, expect.stringContaining(notice)]);
      books.close();
      expect([openBooks(folder).audit().faults.length, setAside(folder).length]).toEqual([1, 1]);
    });

    test("the backup alone shows it, in a folder that keeps no other record", () => {
      const folder = cutFolder(20);
      zero(0)(`${booksFile(folder)}-wal`);
      rmSync(join(folder, "last-event"));
      expect(openBooks(folder).audit().lifetime.coins).toBe(20);
    });

    test("a power cut alone is no damage", () => {
      const books = openBooks(cutFolder(20));
      expect([books.audit().lifetime.coins, books.alerts]).toEqual([30, []]);
    });
  });

  test("older books that were put back by hand and traded in are merged with the newest backup", () => {
    const older = openBooks();
    older.enter("a", coin());
    const newer = temporaryFolder();
    cpSync(older.folder, newer, { recursive: true });
    older.enter("old release", coin({ value: 100 }));
    older.close();
    const books = openBooks(newer);
    books.enter("new release", coin(), coin(), coin());
    takeBackup(books);
    books.close();
    cpSync(booksFile(older.folder), booksFile(newer));
    expect(openBooks(newer).audit().lifetime).toMatchObject({ coins: 5, cash: 200 });
  });

  test("sound books open though their backups cannot be listed", () => {
    const before = openBooks();
    before.enter("page", coin(), coin());
    before.close();
    writeFileSync(join(before.folder, "backups"), "");
    const books = openBooks(before.folder);
    expect([books.alerts, books.audit().credits]).toEqual([[], 2]);
    expect(() => takeBackup(books)).toThrow(/backups/);
  });

  test("missing books come back from a backup", () => {
    const folder = tradedFolder();
    rmSync(booksFile(folder));
    expect(openBooks(folder).audit().credits).toBe(2);
  });

  test("with no backup new books begin, and a second damaged file does not overwrite the first", () => {
    const folder = temporaryFolder();
    for (const times of [1, 2]) {
      writeFileSync(booksFile(folder), "not a database ".repeat(100));
      const books = openBooks(folder);
      expect(books.alerts[0].text).toContain("There was no backup");
      books.close();
      expect(setAside(folder)).toHaveLength(times);
    }
  });

  test("books replaced under a running page do not take its coins for late ones", () => {
    const books = openBooks();
    books.welcome("yesterday", false);
    takeBackup(books);
    books.welcome("today", false);
    books.enter("today", coin());
    books.accept("today", 2, [coin()]);
    books.replaceDamaged();
    expect([books.audit().credits, books.read(lateCredits)]).toEqual([2, []]);
  });
});
