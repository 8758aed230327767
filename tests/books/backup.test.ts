import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { backUp, backUpBeforeMigration } from "../../kiosk/books/backup.ts";
import { basesOf, listBackups, surplusBackups } from "../../kiosk/books/backup-list.ts";
import { checkCompressedDatabase, compress, decompress } from "../../kiosk/books/gzip-file.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { MEGABYTE, writePieces } from "../../kiosk/files.ts";
import { DAY_MS, HOUR_MS } from "../../src/config/time-units.ts";
import { closed, coin, inputs, opened, score } from "./entries.ts";
import { openBooks, temporaryFolder } from "./rig.ts";

const takeBackup = (books) => books.read((store) => backUp(store, books.folder, Date.now()));
const kindsIn = (folder) => listBackups(folder).map(({ kind }) => kind);

/** Every row of every table, but for what a restore adds of its own. */
function contentsOf(books) {
  return books.read((store) =>
    store
      .all("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
      .map(({ name }) => [name, store.all(`SELECT * FROM ${name}`).filter(({ run }) => !run?.startsWith("restore-"))]),
  );
}

describe("a backup of changes", () => {
  /** Books with two full backups and one of changes, between which every kind of row has come and gone. */
  function traded() {
    const books = openBooks();
    books.enter("a", ...Array(500).fill(coin()), score("kept"), score("deleted"), score("named"), opened("ended"));
    takeBackup(books);
    books.enter("a", score("between"), { type: "score-deleted", id: "deleted" }, closed("ended"));
    takeBackup(books);
    books.enter("a", { type: "collection" }, { type: "score-initials", id: "named", initials: "007" });
    books.enter("a", coin(), score("last"), opened("open"), inputs("open", [5, 1]));
    takeBackup(books);
    expect(kindsIn(books.folder)).toEqual(["changes", "full", "full"]);
    const contents = contentsOf(books);
    books.close();
    rmSync(booksFile(books.folder));
    return { folder: books.folder, contents };
  }

  test.each([
    ["no", []],
    ["the newer", [1]],
    ["the older", [2]],
  ])("gives back every row, with %s full backup damaged", (_, damaged) => {
    const { folder, contents } = traded();
    for (const index of damaged) {
      const { file } = listBackups(folder)[index];
      writeFileSync(file, readFileSync(file).fill(7, 5000, 5001));
    }
    expect(contentsOf(openBooks(folder))).toEqual(contents);
  });

  test("is tiny beside a full one, which is a small part of the books' size", () => {
    const books = openBooks();
    books.welcome("a", false);
    books.enter("a", ...Array(5000).fill(coin()));
    for (let hour = 0; hour < 3; hour++) {
      books.enter("a", coin());
      takeBackup(books);
    }
    books.close();
    const [changes, full] = listBackups(books.folder).map(({ file }) => statSync(file).size);
    expect(changes).toBeLessThan(full / 20);
    expect(full).toBeLessThan(statSync(booksFile(books.folder)).size / 5);
  });

  test("is never made against a full backup that is damaged, or is of other books", () => {
    const [books, other] = [openBooks(), openBooks()];
    for (const each of [books, books, books]) {
      each.enter("a", coin());
      takeBackup(each);
    }
    writeFileSync(listBackups(books.folder)[1].file, "");
    takeBackup(books);
    expect(kindsIn(books.folder)).toEqual(["full", "changes", "full"]);
    other.enter("b", coin(), coin(), coin(), coin());
    other.read((store) => backUp(store, books.folder, Date.now()));
    expect(kindsIn(books.folder)[0]).toBe("full");
  });

  test("gives way to a full one in time", () => {
    const books = openBooks();
    for (let hour = 0; hour < 50; hour++) {
      books.enter("a", coin(), score(`s${hour}`));
      takeBackup(books);
    }
    expect(listBackups(books.folder).find(({ kind }) => kind === "full").serial).toBeGreaterThan(2);
  });
});

test("a compressed file of many pieces is ordinary gzip, and one that is cut short between pieces is refused", () => {
  const file = booksFile(temporaryFolder());
  const bytes = Buffer.alloc(5 * MEGABYTE, "some books");
  bytes.writeUInt16BE(4096, 16);
  bytes.writeUInt32BE(bytes.length / 4096, 28);
  const members = [...compress([bytes])];
  writePieces(file, members);
  expect(gunzipSync(readFileSync(file)).equals(bytes)).toBe(true);
  expect(Buffer.concat([...decompress(file)]).equals(bytes)).toBe(true);
  expect(checkCompressedDatabase(file)).toBe(bytes.length);
  writePieces(file, members.slice(0, -1));
  expect(() => checkCompressedDatabase(file)).toThrow("cut short");
});

describe("which backups are kept", () => {
  /** With a full backup every hundred hours. */
  function keptAfter(times) {
    let kept = [];
    for (const [serial, at] of times.entries()) {
      const since = Math.max(0, 100 * Math.floor(serial / 100) - 100);
      kept.unshift(serial % 100 === 0 ? { kind: "full", serial, at } : { kind: "changes", serial, at, since });
      const surplus = surplusBackups(kept);
      kept = kept.filter((backup) => !surplus.includes(backup));
    }
    return kept;
  }

  test("they thin with age: hours, then days, weeks and months, and each can still be restored", () => {
    const hours = 400 * 24 + 5;
    const kept = keptAfter(Array.from({ length: hours }, (_, hour) => hour * HOUR_MS));
    const ages = kept.map(({ at }) => (hours - 1) * HOUR_MS - at);
    expect(ages.slice(0, 12)).toEqual(Array.from({ length: 12 }, (_, hour) => hour * HOUR_MS));
    expect(ages.filter((age) => age >= DAY_MS && age < 7 * DAY_MS).length).toBeGreaterThanOrEqual(5);
    expect(ages.at(-1)).toBeGreaterThan(300 * DAY_MS);
    expect(ages.length).toBeLessThanOrEqual(35);
    expect(kept.filter((backup) => backup.kind === "changes" && basesOf(backup, kept).length === 0)).toEqual([]);
  });

  test("a clock that jumps years either way costs none of the newest", () => {
    const times = [20_000 * DAY_MS, 20_000 * DAY_MS + HOUR_MS, 40_000 * DAY_MS, 0, HOUR_MS];
    expect(keptAfter(times).map(({ at }) => at)).toEqual(times.toReversed());
  });

  test("the newest is the last made, whatever the clock said, and one made before a migration stays", () => {
    const books = openBooks();
    books.read((store) => {
      backUpBeforeMigration(store, books.folder, 9 * DAY_MS);
      for (let minute = 20; minute > 0; minute--) backUp(store, books.folder, minute * 60_000);
    });
    expect(listBackups(books.folder).map(({ serial }) => serial)).toEqual([
      21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 3, 2, 1,
    ]);
  });
});
