import {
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
import { backUp, listBackups, surplus } from "../../kiosk/books/backups.ts";
import { HOUR } from "../../kiosk/books/calendar.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { lateCredits } from "../../kiosk/books/snapshot.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { closed, coin, opened, score } from "./entries.ts";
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
    expect(books.audit()).toMatchObject({ credits: 2, faults: [{ code: "books-restored" }] });
    expect(books.alerts).toEqual([
      { code: "restored", text: expect.stringMatching(/damaged.*backup of .* took over/) },
    ]);
    expect(readFileSync(booksFile(join(folder, setAside(folder)[0]))).equals(spoiled)).toBe(true);
    books.enter("b", { type: "reset", what: "faults" });
    expect(books.alerts).toEqual([]);
  });

  test("events since the backup are recovered where they can still be read", () => {
    const before = openBooks(tradedFolder());
    before.enter("b", opened("g"), closed("g"), score("s"), coin());
    const page = before.read(
      (store) => store.get("SELECT rootpage FROM sqlite_schema WHERE name = 'tallies'").rootpage,
    );
    before.close();
    spoil(booksFile(before.folder), (page - 1) * 4096, page * 4096);
    const books = openBooks(before.folder);
    books.accept("b", 4, [coin()]);
    expect(books.audit()).toMatchObject({ credits: 3, lifetime: { coins: 4, plays: 1 } });
    expect(books.alerts[0].text).toContain("recovered from the damaged file: 4");
  });

  test("a damaged backup is passed over for the one before, and kept", () => {
    const folder = tradedFolder();
    const [newest] = listBackups(folder);
    spoil(newest.file, 4096);
    truncateSync(booksFile(folder), 0);
    const books = openBooks(folder);
    expect([books.alerts, books.audit().credits]).toMatchObject([[{ code: "restored" }], 1]);
    expect(existsSync(`${newest.file}.damaged`)).toBe(true);
  });

  test("whichever stretch of the file is wrecked, the cabinet boots with books that take coins", () => {
    const folder = tradedFolder();
    const whole = readFileSync(booksFile(folder));
    const random = createRandom(6);
    for (let tries = 0; tries < 30; tries++) {
      const start = 512 * nextBelow(random, whole.length / 512);
      const end = Math.min(whole.length, start + (512 << nextBelow(random, 6)));
      writeFileSync(booksFile(folder), Buffer.from(whole).fill([0, 0x5a, 0xff][tries % 3], start, end));
      const books = openBooks(folder);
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

describe("backups", () => {
  const DAY = 24 * HOUR;

  function keptAfter(times) {
    const kept = [];
    for (const at of times) {
      kept.unshift({ at, pinned: false });
      for (const backup of surplus(kept)) kept.splice(kept.indexOf(backup), 1);
    }
    return kept;
  }

  test("they thin with age: hours, then days, weeks and months", () => {
    const hours = 400 * 24;
    const ages = keptAfter(Array.from({ length: hours }, (_, hour) => hour * HOUR)).map(
      ({ at }) => (hours - 1) * HOUR - at,
    );
    expect(ages.slice(0, 12)).toEqual(Array.from({ length: 12 }, (_, hour) => hour * HOUR));
    expect(ages.filter((age) => age >= DAY && age < 7 * DAY).length).toBeGreaterThanOrEqual(6);
    expect(ages.at(-1)).toBeGreaterThan(300 * DAY);
    expect(ages.length).toBeLessThanOrEqual(35);
  });

  test("a clock that jumps years either way costs none of the newest", () => {
    const times = [20_000 * DAY, 20_000 * DAY + HOUR, 40_000 * DAY, 0, HOUR];
    expect(keptAfter(times).map(({ at }) => at)).toEqual(times.toReversed());
  });

  test("the newest is the last made, whatever the clock said, and one made before a migration is never thinned", () => {
    const books = openBooks();
    books.read((store) => {
      backUp(store, books.folder, 9 * DAY, 1);
      for (let minute = 14; minute > 0; minute--) backUp(store, books.folder, minute * 60_000);
    });
    expect(listBackups(books.folder).map(({ serial }) => serial)).toEqual([
      15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1,
    ]);
  });
});
