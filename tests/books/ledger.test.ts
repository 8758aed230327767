import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lateCredits } from "../../kiosk/books/snapshot.ts";
import { sumOf } from "../../src/protocol/wallets.ts";
import { balanceOf, closed, coin, inputs, opened, refunded } from "./entries.ts";
import { openBooks } from "./rig.ts";

const late = (books) => books.read(lateCredits).map(({ credits }) => credits);

describe("exactly once", () => {
  test("a repeat is ignored, whole or in part, and after a restart", () => {
    const books = openBooks();
    books.accept("a", 1, [coin(), coin()]);
    books.accept("a", 1, [coin(), coin()]);
    books.accept("a", 2, [coin(), coin()]);
    books.close();
    const restarted = openBooks(books.folder);
    restarted.accept("a", 3, [coin(), coin()]);
    expect(restarted.audit()).toMatchObject({ credits: 4, lifetime: { coins: 4, cash: 100 } });
  });

  test("a coin that the host read counts once, though two pages write it down", () => {
    const books = openBooks();
    books.welcome("old", false);
    books.welcome("new", false);
    books.enter("old", coin({ id: "wire-1" }));
    books.enter("new", coin({ id: "wire-1" }));
    expect(books.audit()).toMatchObject({ credits: 1, lifetime: { coins: 1 } });
    expect(late(books)).toEqual([1, -1]);
  });

  test("a commit is flushed to the disk before it is reported", () => {
    const books = openBooks();
    expect([books.pragma("journal_mode"), books.pragma("synchronous")]).toEqual(["wal", 2]);
  });
});

describe("saved games", () => {
  test("an open game comes back with its inputs, and with where it was last resumed", () => {
    const books = openBooks();
    books.enter("a", coin({ change: 10, towardsBonus: 35 }), opened("g"), inputs("g", [20, 0], [10, 1]));
    books.enter("a", inputs("g", [5, 1], [25, 8]), { type: "game-resumed", game: "g", ticks: 60 });
    books.close();
    const { savedGames, wallets } = openBooks(books.folder).welcome("b", false);
    expect(wallets[0]).toEqual({ credits: 0, change: 10, towardsBonus: 0 });
    expect(savedGames).toEqual([
      {
        opened: opened("g"),
        inputs: [
          [
            [20, 0],
            [15, 1],
            [25, 8],
          ],
        ],
        resumedAt: 60,
      },
    ]);
  });

  test.each([
    ["closed, then refunded", [closed("g"), refunded("g")], 0],
    ["refunded, then closed", [refunded("g"), closed("g")], 1],
    ["refunded twice", [refunded("g"), refunded("g")], 1],
  ])("a game %s ends only the first way", (_, endings, credits) => {
    const books = openBooks();
    books.enter("a", coin(), opened("g"), ...endings);
    expect(books.audit()).toMatchObject({ credits, lifetime: { spent: 1 - credits, refunded: credits } });
    expect(books.welcome("b", false).savedGames).toEqual([]);
  });

  test("one batch closes a rung of the ladder and opens the next, whose refund gives back the first one's credit", () => {
    const books = openBooks();
    books.enter("a", coin(), opened("first"), inputs("first", [30, 0]));
    books.enter("a", closed("first"), opened("second", { charges: [] }));
    expect(books.welcome("b", false).savedGames).toMatchObject([{ opened: { game: "second" }, inputs: [[]] }]);
    books.enter("b", refunded("second"));
    expect(books.audit()).toMatchObject({ credits: 1, lifetime: { spent: 0, freePlays: 0 } });
  });
});

describe("the newest page wins", () => {
  function twoPages(...before) {
    const books = openBooks();
    books.welcome("old", false);
    books.enter("old", ...before);
    books.welcome("new", false);
    return books;
  }

  test("an older page is not welcomed again, even by a restarted host", () => {
    const books = twoPages(coin());
    expect(books.welcome("old", true)).toBeNull();
    books.close();
    const restarted = openBooks(books.folder);
    expect(restarted.welcome("old", true)).toBeNull();
    expect(restarted.welcome("new", true).wallets[0].credits).toBe(1);
  });

  test("its late entries are committed, and owed to the newest page until another takes over", () => {
    const books = twoPages(coin());
    books.enter("old", coin({ bought: 2, bonus: 1 }), opened("g"));
    books.enter("new", coin());
    books.welcome("new", true);
    expect(late(books)).toEqual([3, -1]);
    expect(books.welcome("newer", false)).toMatchObject({ wallets: { 0: { credits: 4 } }, savedGames: { length: 1 } });
    expect(late(books)).toEqual([]);
  });

  test("its late inputs are not spliced into the game that the newest page has resumed", () => {
    const books = twoPages(coin(), opened("g"), inputs("g", [30, 1]));
    books.enter("old", inputs("g", [30, 2]));
    books.enter("new", inputs("g", [30, 4]));
    expect(books.welcome("newer", false).savedGames[0].inputs).toEqual([
      [
        [30, 1],
        [30, 4],
      ],
    ]);
  });

  test("a refund of a game that the older page turns out to have finished is taken back", () => {
    const books = twoPages(coin(), opened("g"));
    books.enter("old", closed("g"));
    books.enter("new", refunded("g"));
    expect([books.audit().credits, late(books)]).toEqual([0, [-1]]);
  });

  test("a credit that both pages spend is made up as a service credit, and the operator is told", () => {
    const books = twoPages(coin());
    books.enter("old", opened("g"));
    books.enter("new", opened("h"));
    expect(books.audit()).toMatchObject({
      credits: 0,
      lifetime: { service: 1, spent: 2 },
      faults: [{ code: "overdrawn" }],
    });
  });
});

test("whatever two pages write, credits in less credits out is the balance, and no wallet is overdrawn", () => {
  const [wallet, credits, game] = [fc.nat(3), fc.nat(3), fc.constantFrom("g", "h", "i")];
  const charges = fc.array(fc.record({ wallet, credits }), { maxLength: 3 });
  const entry = fc.oneof(
    fc.record({ wallet, bought: credits, bonus: credits, id: fc.constantFrom(undefined, "x", "y") }).map(coin),
    fc.record({ type: fc.constantFrom("service-credit", "credits-cleared"), wallet, credits }),
    fc.record({ type: fc.constant("credits-moved"), from: wallet, to: wallet, credits }),
    fc.tuple(game, charges).map(([id, paid]) => opened(id, { charges: paid, stake: paid })),
    fc.record({ type: fc.constant("game-refunded"), game, charges }),
    game.map(closed),
    fc.constant({ type: "collection" }),
  );
  const books = openBooks();
  books.pragma("synchronous = OFF");
  books.welcome("new", false);
  const holds = (run, entries) => {
    books.enter(run, ...entries);
    const { wallets } = books.welcome("new", true);
    const { lifetime, period, collections } = books.audit();
    expect(books.alerts).toEqual([]);
    expect(sumOf(wallets)).toBe(balanceOf(lifetime));
    expect(wallets.filter(({ credits }) => credits < 0)).toEqual([]);
    expect(collections.reduce((sum, { cash }) => sum + cash, period.cash)).toBe(lifetime.cash);
  };
  fc.assert(fc.property(fc.constantFrom("old", "new"), fc.array(entry, { minLength: 1 }), holds), {
    seed: 6,
    numRuns: 150,
  });
});

test("a fault that is found at every start is logged once until the log is reset, and a jam each time", () => {
  const books = openBooks();
  const faults = ["renderer-fallback", "coin-jam"].map((code) => ({ type: "fault", code, detail: "As before." }));
  const codes = () => books.audit().faults.map(({ code }) => code);
  const announced = [];
  books.on("committed", (entries) => announced.unshift(...entries.map(({ code }) => code).reverse()));
  for (const run of ["a", "b"]) books.enter(run, ...faults);
  expect(announced).toEqual(codes());
  expect(codes()).toEqual(["coin-jam", "coin-jam", "renderer-fallback"]);
  books.enter("c", { type: "reset", what: "faults" }, faults[0]);
  expect(codes()).toEqual(["renderer-fallback"]);
});
