import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditOf } from "../../kiosk/books/audit.ts";
import { listBackups } from "../../kiosk/books/backup-list.ts";
import { hasCoin } from "../../kiosk/books/ledger.ts";
import { booksFile, openForReading, openForWriting } from "../../kiosk/books/open.ts";
import { MIGRATIONS, versionOf } from "../../kiosk/books/schema.ts";
import { bestScores, claimOf, unprovenScores } from "../../kiosk/books/scores.ts";
import { lateCredits } from "../../kiosk/books/snapshot.ts";
import { Store, withStore } from "../../kiosk/books/store.ts";
import { judgeReplay, matchSetupSchema } from "../../src/games/index.ts";
import { coin } from "./entries.ts";
import { openBooks, temporaryFolder } from "./rig.ts";

function versionOneFolder() {
  const folder = temporaryFolder();
  const store = new Store(booksFile(folder));
  store.db.exec(readFileSync(new URL("fixtures/version-1.sql", import.meta.url), "utf8"));
  store.close();
  return folder;
}

test("the audit reads version 1 of the books", () => {
  expect(withStore(openForReading(booksFile(versionOneFolder())), (store) => auditOf(store, 0))).toMatchObject({
    ...{ name: "Front door", currency: "$", credits: 5 },
    lifetime: {
      ...{ coins: 2, cash: 225, plays: 7, bought: 9, bonus: 1, service: 2, spent: 6, refunded: 1, cleared: 1 },
      byMode: [{ mode: "marathon", plays: 7, meanSeconds: 10 }],
      byDay: [{ day: "2026-06-05", coins: 2, cash: 225, plays: 7 }],
    },
    period: { coins: 1, cash: 25, plays: 2 },
    collections: [{ coins: 1, cash: 200, plays: 5 }],
    faults: [{ code: "coin-jam" }],
    deadSwitches: [{ station: 0, button: "hold", games: 5 }],
  });
});

test("a host opens version 1 of the books whole, and carries on in them", () => {
  const books = openBooks(versionOneFolder());
  expect(books.welcome("old", true)).toBeNull();
  const { wallets, savedGames, eventNight } = books.welcome("new", true);
  expect(wallets[0]).toEqual({ credits: 5, change: 5, towardsBonus: 25 });
  expect(eventNight).toMatchObject({ id: "night", seed: 7 });
  expect(savedGames).toMatchObject([
    {
      opened: { game: "saved" },
      inputs: [
        [
          [20, 0],
          [10, 1],
        ],
      ],
      resumedAt: 30,
    },
  ]);
  expect(matchSetupSchema.parse(savedGames[0].opened.setup).mode).toBe("marathon");
  books.read((store) => {
    const { replay, seat, merit } = claimOf(store, "s1");
    expect(bestScores(store, "marathon", null)).toMatchObject([{ initials: "ABC", merit }]);
    expect(judgeReplay(replay)[seat].standing).toMatchObject({ table: "marathon", merit });
    expect(unprovenScores(store)).toEqual(["s2"]);
    expect(lateCredits(store)).toMatchObject([{ wallet: 0, credits: 1 }]);
    expect(hasCoin(store, "wire-1")).toBe(true);
  });
  books.accept("old", 28, [coin(), coin()]);
  expect([books.audit().credits, books.alerts]).toEqual([6, []]);
});

test("a migration is preceded by a backup, and the release before it then says what to do", () => {
  const folder = versionOneFolder();
  const later = [...MIGRATIONS, "ALTER TABLE wallets ADD COLUMN tickets INTEGER NOT NULL DEFAULT 0"];
  const wallet = withStore(openForWriting(folder, later), (store) => store.get("SELECT * FROM wallets"));
  expect(wallet).toMatchObject({ credits: 5, tickets: 0 });
  const [backup] = listBackups(folder);
  expect([backup.pinned, withStore(new Store(backup.file), versionOf)]).toEqual([true, 1]);
  expect(() => openBooks(folder)).toThrow(/is version \d+ of the books.*Update Stackade/);
});

test("books from before the last migration are read without being changed", () => {
  const file = booksFile(temporaryFolder());
  withStore(new Store(file), (store) => store.db.pragma("journal_mode = WAL"));
  expect(withStore(openForReading(file), (store) => auditOf(store, 0).credits)).toBe(0);
  expect(withStore(new Store(file), versionOf)).toBe(0);
});

test("a migration that fails changes nothing", () => {
  const folder = versionOneFolder();
  const migrate = () => openForWriting(folder, [...MIGRATIONS, "DELETE FROM wallets; SELECT nonsense"]);
  for (let tries = 0; tries < 3; tries++) expect(migrate).toThrow("nonsense");
  expect(listBackups(folder)).toHaveLength(1);
  expect(openBooks(folder).audit().credits).toBe(5);
});

test("a backup that release 0.1 made takes over from missing books", () => {
  const folder = versionOneFolder();
  mkdirSync(join(folder, "backups"));
  renameSync(booksFile(folder), join(folder, "backups/000007-2026-06-05T2000Z.sqlite"));
  expect(openBooks(folder).audit()).toMatchObject({ credits: 5, lifetime: { coins: 2, plays: 7 } });
});
