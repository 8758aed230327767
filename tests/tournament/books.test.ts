import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fullAuditOf } from "../../kiosk/books/audit.ts";
import { auditAsCsv } from "../../kiosk/books/audit-csv.ts";
import { auditAsText } from "../../kiosk/books/audit-text.ts";
import { backUp } from "../../kiosk/books/backup.ts";
import { historyOf } from "../../kiosk/books/history.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { acceptScore } from "../../kiosk/books/scores.ts";
import { snapshotOf } from "../../kiosk/books/snapshot.ts";
import { openLocalLink } from "../../src/platform/link/local.ts";
import { openBooks } from "../books/rig.ts";
import { afterPowerCut, createLedger } from "../cabinet/books.ts";
import { createRig, NOON } from "../cabinet/rig.ts";
import { choose, goTo, openMenu, shown } from "../cabinet/service.ts";
import { createFakeStorage } from "../link/fake-storage.ts";
import { drawn, NAMES, played } from "./records.ts";
import { beginMatch, enterAs, facts, opened, operate, playMatch, playOut, underWay, winMatch } from "./rig.ts";

const PAID = { tournament: { price: 2, bestOf: 1, finalBestOf: 1 } };

function ledgerOf(entries) {
  const ledger = createLedger();
  ledger.welcome("page");
  ledger.enter(entries);
  return ledger;
}

/** Throws unless the books' own sum holds, and they have the credits that the cabinet has. */
function balancedAudit(rig) {
  const audit = fullAuditOf(ledgerOf(rig.entries).store, NOON);
  const { bought, bonus, service, spent, cleared } = audit.lifetime;
  expect([bought + bonus + service - spent - cleared, audit.credits]).toEqual(Array(2).fill(rig.cabinet.till.balance));
  return audit;
}

describe("the money balances", () => {
  test("when an entry is removed, which gives back what that player paid", () => {
    const rig = enterAs(opened(PAID).coin(5), "ANN");
    goTo(openMenu(rig), "TOURNAMENT", "ENTRY FEE").press(0, "right").signal({ type: "test-switch" });
    operate(enterAs(rig, "BOB"), "PLAYERS", "REMOVE ANN");
    expect(balancedAudit(rig)).toMatchObject({ credits: 2, lifetime: { spent: 3, refunded: 2 } });
    expect(facts(rig).players).toEqual(["BOB"]);
  });

  test.each([
    ["ABANDON AND REFUND", 8, 0],
    ["ABANDON, KEEP FEES", 0, 8],
  ])("after %s", (line, credits, spent) => {
    const rig = operate(beginMatch(playMatch(underWay(4, PAID))), line);
    expect(balancedAudit(rig)).toMatchObject({
      credits,
      lifetime: { spent, plays: 2, freePlays: 0 },
      tournaments: [{ state: "abandoned", spent, champion: null }],
    });
  });

  test("when a fee goes back to a wallet that is no longer in use", () => {
    const rig = enterAs(opened({ ...PAID, coins: { credits: "per-station" } }).coin(2, 1), "BOB", 1);
    const shared = afterPowerCut(rig, { welcome: { config: createRig(PAID).cabinet.config } });
    expect(operate(shared, "ABANDON AND REFUND").cabinet.till.creditsAt(0)).toBe(2);
    balancedAudit(shared);
  });

  test("when two pages each give back the same fee", () => {
    const before = enterAs(opened(PAID).coin(2), "ANN");
    const ledger = ledgerOf(before.entries);
    const withdrawn = operate(before, "PLAYERS", "REMOVE ANN").entriesOf("tournament-withdrawn");
    ledger.welcome("newer");
    ledger.enterAs("page", withdrawn);
    expect(ledger.enterAs("newer", withdrawn).map(({ credits }) => credits)).toEqual([2, -2]);
    expect(fullAuditOf(ledger.store, NOON).credits).toBe(2);
  });
});

describe("a power cut", () => {
  test("after any tick that wrote anything loses no credit and no result, and the tournament can be finished", () => {
    const cuts = [];
    let written = 0;
    const onTick = ({ entries, tournaments, till }) => {
      written += entries.length;
      if (entries.length > 0) cuts.push({ written, record: tournaments.record, credits: till.balance });
    };
    const whole = playMatch(underWay(4, PAID, { onTick }));
    playOut(operate(whole, "UNDO A RESULT", ...[facts(whole).results[0]].map((r) => `${r.winner} BEAT ${r.loser}`)));
    expect(cuts.length).toBeGreaterThan(25);
    for (const { written, record, credits } of cuts) {
      const rig = afterPowerCut({ cabinet: whole.cabinet, entries: whole.entries.slice(0, written) }).step();
      expect(rig.cabinet.tournaments.record).toEqual({ ...record, day: "2026-06-05" });
      expect(rig.credits()).toBe(credits);
      if (record.state !== "play") continue;
      if (facts(rig).screen === "match") winMatch(rig.press(0, "start").press(1, "start").untilScreen("play"));
      expect(balancedAudit(playOut(rig)).tournaments).toMatchObject([{ spent: 8, places: { length: 4 } }]);
      expect(snapshotOf(ledgerOf(rig.entries).store).savedGames).toEqual([]);
    }
  });

  test("between paying and entering leaves the credits on the cabinet", () => {
    const rig = opened(PAID).coin(2).press(0, "start").settle().press(0, "down a down");
    expect([rig.credits(), afterPowerCut(rig).credits()]).toEqual([0, 2]);
  });

  test("in a match brings it back as it stood, and it waits for both players", () => {
    const before = beginMatch(underWay(4, PAID)).press(0, "up up").press(1, "left up").step(60);
    const rig = afterPowerCut(before)
      .press(0, "start")
      .step(10 * 3600);
    expect([rig.screen(), facts(rig).screen]).toEqual(["paused", "match"]);
    expect([0, 1].map((at) => rig.view(at).matrix)).toEqual([0, 1].map((at) => before.view(at).matrix));
  });

  test("does not bring a seed round again under --seed", () => {
    const seeded = { welcome: { seed: 7 } };
    let rig = underWay(4, PAID, seeded);
    for (let match = 0; match < 3; match++) rig = playMatch(afterPowerCut(rig, seeded));
    expect(new Set(rig.entriesOf("game-opened").map(({ setup }) => setup.seed)).size).toBe(3);
  });
});

test("books that lost the whole tournament to a restore are told it again, and still balance", () => {
  const rig = playMatch(underWay(4, PAID));
  const ledger = ledgerOf(rig.entriesOf("coin"));
  rig.entries.length = 0;
  playOut(rig.signal({ type: "books-replaced", books: snapshotOf(ledger.store) }));
  ledger.enter(rig.entries);
  expect(fullAuditOf(ledger.store, NOON)).toMatchObject({
    credits: 0,
    tournaments: [{ champion: facts(rig).champion }],
  });
});

test("books on a disk that lose their file get their tournaments back from the backups", () => {
  const { entries } = playMatch(underWay(4, PAID));
  const books = openBooks();
  const takeBackup = () => books.read((store) => backUp(store, books.folder, Date.now()));
  books.enter("a", { type: "tournament-set", tournament: { ...played(drawn(6)), state: "finished" } });
  for (const part of [entries.slice(0, 3), entries.slice(3, 6), entries.slice(6)]) {
    books.enter("a", ...part);
    takeBackup();
  }
  const { tournaments, lifetime } = books.audit();
  expect(tournaments).toMatchObject([{ spent: 8, results: { length: 1 } }, { champion: expect.any(String) }]);
  books.close();
  rmSync(booksFile(books.folder));
  expect(openBooks(books.folder).audit()).toMatchObject({ tournaments, lifetime });
});

test("a restore finds in damaged books the part of a tournament that no backup has", () => {
  const { entries } = playMatch(playMatch(underWay(4, PAID)));
  const books = openBooks();
  books.enter("a", ...entries.slice(0, 4));
  books.read((store) => backUp(store, books.folder, Date.now()));
  books.enter("a", ...entries.slice(4));
  const { tournaments } = books.audit();
  books.replaceDamaged();
  expect(books.audit()).toMatchObject({ tournaments, credits: 0, faults: [{ code: "books-restored" }] });
});

test("books that come back late bring their tournament and its match", () => {
  const before = beginMatch(underWay(4, PAID)).step(60);
  const rig = createRig(PAID, { run: "later" });
  rig.signal({ type: "books-returned", books: snapshotOf(ledgerOf(before.entries).store) }).step();
  expect([facts(rig).screen, rig.screen()]).toEqual(["match", "paused"]);
});

describe("afterwards", () => {
  const set = (tournament) => ({ type: "tournament-set", tournament });
  const PAST = [
    set({ ...played(drawn(6, "double", "a")), state: "finished" }),
    set({ ...drawn(0, "single", "empty"), state: "abandoned" }),
    set({ ...played(drawn(4, "single", "b")), state: "finished" }),
  ];

  test("the audit lists tournaments in each of its forms", () => {
    const audit = fullAuditOf(ledgerOf(PAST).store, NOON);
    expect(audit.tournaments).toMatchObject([{ players: NAMES.slice(0, 4), champion: "ANN" }, { format: "double" }]);
    expect(auditAsText(audit)).toMatch(/Champion\n2026-06-05 +4 +0 +ANN\n/);
    expect(auditAsCsv(audit)).toMatch(/tournament place,2026-06-05,.*,2,CAT,/);
  });

  test("the panel looks up a tournament", () => {
    const rig = choose(openMenu(createRig()), "TOURNAMENT", "PAST TOURNAMENTS");
    expect(rig.requests).toContainEqual({ type: "history" });
    expect(shown(rig.signal({ type: "history", history: historyOf(ledgerOf(PAST).store) })).value).toBe("ANN");
    expect(shown(goTo(rig, "2026-06-05", "CAT")).value).toBe("2ND");
    expect(shown(choose(rig, "RESULTS"))).toMatchObject({ row: "ANN BEAT CAT", value: "2-1" });
  });

  const night = createRig();
  night.cabinet.till.eventNight.start();
  night.entries.push(...night.cabinet.entries);
  night.play().topOut().untilScreen("attract").cabinet.till.eventNight.end();
  night.entries.push(...night.cabinet.entries);
  const [score] = night.entriesOf("score");

  test("the panel looks up an event night's tables", () => {
    const { store } = ledgerOf(night.entries);
    acceptScore(store, score.id);
    const rig = choose(openMenu(createRig()), "HIGH SCORES", "EVENT NIGHTS");
    choose(rig.signal({ type: "history", history: historyOf(store) }), "2026-06-05", "MARATHON");
    expect(shown(rig)).toMatchObject({ row: "1ST  AAA", value: { figure: score.value } });
  });

  test("a page with no host keeps both in its storage, and takes no fee", () => {
    const storage = createFakeStorage();
    const first = openLocalLink("one", storage);
    const rig = opened(PAID, { welcome: { ...first.welcome, config: createRig(PAID).cabinet.config } });
    for (const initials of NAMES.slice(0, 4)) enterAs(rig, initials);
    first.send([...night.entries, ...PAST, ...playMatch(operate(rig, "MAKE THE DRAW")).entries], []);

    const second = openLocalLink("two", storage);
    expect(facts(createRig({}, { welcome: second.welcome }).step()).results).toEqual(facts(rig).results);
    second.send([{ ...score, id: "later", event: null }], [{ type: "history" }]);
    expect(second.signals.at(-1).history).toMatchObject({
      tournaments: [{ state: "play", price: 0 }, { id: "b" }, { id: "a" }],
      nights: [{ tables: [{ mode: "marathon", rows: [{ value: score.value }] }] }],
    });
  });
});
