import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { auditAsCsv } from "../../kiosk/books/audit-csv.ts";
import { auditAsText } from "../../kiosk/books/audit-text.ts";
import { folderNameOf } from "../../kiosk/books/export.ts";
import { acceptScore, bestScores, claimOf, scoreLists } from "../../kiosk/books/scores.ts";
import { ALL_BUTTONS, Button } from "../../src/engine/buttons.ts";
import { closed, coin, opened, refunded, score } from "./entries.ts";
import { openBooks } from "./rig.ts";

beforeEach(() => {
  vi.stubEnv("TZ", "America/New_York");
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-06-05T20:00") });
});
afterEach(() => vi.useRealTimers().unstubAllEnvs());

function coinsAt(books, ...times) {
  for (const time of times) {
    vi.setSystemTime(new Date(time));
    books.enter("a", coin());
  }
  return books.audit();
}

const days = ({ byDay }) => byDay.map(({ day, coins }) => `${day}: ${coins}`);

describe("days", () => {
  test("Friday night is one day, until the hour that the operator sets", () => {
    const { lifetime, today } = coinsAt(openBooks(), "2026-06-05T23:30", "2026-06-06T05:59", "2026-06-06T06:00");
    expect(days(lifetime)).toEqual(["2026-06-05: 2", "2026-06-06: 1"]);
    expect(lifetime.byWeekday.map(({ coins }) => coins)).toEqual([0, 0, 0, 0, 2, 1, 0]);
    expect(lifetime.byHour.flatMap(({ coins }, hour) => (coins ? hour : []))).toEqual([5, 6, 23]);
    expect(today.coins).toBe(1);
    const midnight = openBooks(undefined, { books: { dayStartsAt: 0 } });
    expect(days(coinsAt(midnight, "2026-06-06T00:00").lifetime)).toEqual(["2026-06-06: 1"]);
  });

  test("the day turns at the same hour on the nights that the clocks change", () => {
    const times = ["2026-03-08T05:59", "2026-03-08T06:00", "2026-11-01T05:59", "2026-11-01T06:00"];
    expect(days(coinsAt(openBooks(), ...times).lifetime)).toEqual([
      "2026-03-07: 1",
      "2026-03-08: 1",
      "2026-10-31: 1",
      "2026-11-01: 1",
    ]);
  });

  test("a clock that jumps loses nothing, and puts nothing in the wrong period", () => {
    const books = openBooks();
    coinsAt(books, "2099-01-01T12:00");
    books.enter("a", { type: "collection" });
    const { lifetime, period, credits } = coinsAt(books, "1970-01-01T12:00", "2026-06-05T12:00");
    expect([credits, lifetime.coins, period.coins, lifetime.byDay.length]).toEqual([3, 3, 2, 3]);
  });
});

test("a collection records the cash expected and starts a new period, and nothing clears the lifetime totals", () => {
  const books = openBooks();
  books.enter("a", coin(), coin({ slot: 1, value: 100, bought: 4, bonus: 1 }), opened("g"), closed("g"), {
    type: "collection",
  });
  books.enter(
    "a",
    coin(),
    { type: "service-credit", wallet: 0, credits: 1 },
    opened("h"),
    closed("h", { ticks: 1800 }),
  );
  books.enter("a", opened("i"), refunded("i"), opened("free", { charges: [], stake: [] }));
  books.enter("a", ...["scores", "faults", "switches"].map((what) => ({ type: "reset", what })));
  books.enter("a", { type: "credits-cleared", wallet: 0, credits: 6 });
  expect(books.audit()).toMatchObject({
    credits: 0,
    collections: [{ at: "2026-06-05 20:00", coins: 2, cash: 125, plays: 1 }],
    period: { coins: 1, cash: 25, plays: 3, freePlays: 1, service: 1, spent: 1, refunded: 1, cleared: 6 },
    lifetime: {
      ...{ coins: 3, cash: 150, plays: 4, bought: 6, bonus: 1, spent: 2 },
      byMode: [{ mode: "marathon", plays: 4, meanSeconds: 20 }],
      bySlot: [
        { slot: 0, coins: 2, cash: 50 },
        { slot: 1, coins: 1, cash: 100 },
      ],
    },
  });
});

test("a switch that no game has used for a while is reported, until it is used", () => {
  const books = openBooks(undefined, { service: { deadSwitchGames: 5 } });
  const play = (buttons) => {
    books.enter("a", coin(), opened("g"), closed("g", { pressed: [{ station: 1, buttons }] }));
    return books.audit().deadSwitches;
  };
  for (let game = 0; game < 4; game++) expect(play(ALL_BUTTONS - Button.cw)).toEqual([]);
  expect(play(ALL_BUTTONS - Button.cw)).toEqual([{ station: 1, button: "cw", games: 5 }]);
  expect(play(ALL_BUTTONS)).toEqual([]);
});

test("the fault log is newest first, and starts again when it is reset", () => {
  const books = openBooks();
  books.fault("first", "");
  books.enter("a", { type: "reset", what: "faults" }, { type: "fault", code: "second", detail: 'It\'s "odd"' });
  books.fault("third", "x".repeat(1000));
  expect(books.audit().faults).toEqual([
    { at: "2026-06-05 20:00", code: "third", detail: "x".repeat(500) },
    { at: "2026-06-05 20:00", code: "second", detail: 'It\'s "odd"' },
  ]);
});

test("minutes a credit count each person's time in paid games, and a ladder's rungs on its one credit", () => {
  const books = openBooks();
  const minutes = (count) => ({ ticks: count * 3600 });
  const two = [{ wallet: 0, credits: 2 }];
  books.enter("a", { type: "service-credit", wallet: 0, credits: 9 });
  books.enter("a", opened("free", { charges: [], stake: [] }), closed("free", minutes(30)));
  books.enter("a", opened("refunded"), refunded("refunded"), opened("running"));
  expect(books.audit().lifetime.byMode).toMatchObject([{ minutesPerCredit: null }]);
  books.enter("a", opened("first"), closed("first", minutes(2)));
  books.enter("a", opened("second", { charges: [] }), closed("second", minutes(3)), { type: "collection" });
  books.enter("a", opened("pair", { stations: [0, 1], charges: two, stake: two }), closed("pair", minutes(2)));
  const audit = books.audit();
  expect([audit.lifetime, audit.period].map(({ byMode }) => byMode[0].minutesPerCredit)).toEqual([3, 2]);
  expect(auditAsCsv(audit)).toMatch(/,lifetime,mode,marathon,.*,3,,,\r\n/);
  expect(auditAsText(audit)).toMatch(/Minutes a credit\n.*marathon.* 3\.0\n/s);
});

describe("score tables", () => {
  function withScores(books, merits, more = {}) {
    const scores = Object.entries(merits).map(([id, merit]) => score(id, { merit, ...more }));
    books.enter("a", ...scores);
    books.write((store) => scores.forEach(({ id }) => void acceptScore(store, id)));
    return books;
  }
  const ids = (books, ...query) => books.read((store) => bestScores(store, ...query)).map(({ id }) => id);
  function lists(books, day, show = ({ id }) => id) {
    const all = books.read((store) => scoreLists(store, "marathon", null, day));
    return Object.fromEntries(Object.entries(all).map(([span, rows]) => [span, rows.map(show)]));
  }
  const name = (id, initials, member?) => ({ type: "score-initials", id, initials, member });

  test("this month's list starts again on the first, and each list has the best row of a set of initials", () => {
    const books = withScores(openBooks(), { june: 9 });
    vi.setSystemTime(new Date("2026-07-01T20:00"));
    withScores(books, { july: 7, other: 6 });
    vi.setSystemTime(new Date("2026-07-02T20:00"));
    withScores(books, { now: 5, worse: 4, blank: 3, blankToo: 2 });
    books.enter("a", ...["june", "july", "now", "worse"].map((id) => name(id, "ANN")), name("other", "BOB"));
    expect(lists(books, "2026-07-02")).toEqual({
      allTime: ["june", "other", "blank", "blankToo"],
      month: ["july", "other", "blank", "blankToo"],
      today: ["now", "blank", "blankToo"],
    });
    books.enter("a", { type: "score-deleted", id: "june" });
    expect(lists(books, "2026-07-02").allTime[0]).toBe("july");
  });

  test("a team has one row, whoever names it first and whichever side they stand, and it is in the CSV", () => {
    const books = withScores(openBooks(), { best: 9, swapped: 8, half: 7, alone: 6 });
    books.enter(
      "a",
      name("best", "BOB", 1),
      name("best", "ANN", 0),
      name("swapped", "BOB", 0),
      name("swapped", "ANN", 1),
    );
    books.enter("a", name("half", "BOB", 1), name("alone", "ANN"));
    expect(lists(books, "2026-06-05", ({ initials }) => initials).today).toEqual(["ANN+BOB", "---+BOB", "ANN"]);
    expect(auditAsCsv(books.audit())).toMatch(/,score,marathon,.*,2026-06-05,,1,ANN\+BOB,\d+\r\n.*,2,'---\+BOB,/);
  });

  test("a row that shows is kept, however many better and newer scores one player has", () => {
    const books = withScores(openBooks(), { rival: 1 });
    books.enter("a", ...Array.from({ length: 1100 }, (_, index) => score(`s${index}`, { merit: 9, replay: {} })));
    books.write((store) => {
      store.run("UPDATE scores SET proven = 1, initials = iif(id = 'rival', 'BOB', 'ANN')");
      acceptScore(store, "s1099");
    });
    expect(ids(books, "marathon", null)).toEqual(["s0", "rival"]);
  });

  test("they are best first, the earlier of equals above, and apart by day, rules and event night", () => {
    const books = withScores(openBooks(), { friday: 5, equal: 5 });
    vi.setSystemTime(new Date("2026-06-06T20:00"));
    withScores(books, { low: 1, high: 9 });
    withScores(books, { party: 20 }, { event: "night" });
    withScores(books, { easy: 30 }, { table: "marathon:1234" });
    books.enter("a", score("unproven", { merit: 99 }));
    expect(ids(books, "marathon", null)).toEqual(["high", "friday", "equal", "low"]);
    expect(lists(books, "2026-06-06").today).toEqual(["high", "low"]);
    expect(ids(books, "marathon", "night")).toEqual(["party"]);
  });

  test("a table keeps its best hundred and its newest thousand", () => {
    const books = openBooks();
    books.enter("a", ...Array.from({ length: 1200 }, (_, index) => score(`s${index}`, { merit: -index, replay: {} })));
    books.write((store) => {
      store.run("UPDATE scores SET proven = 1");
      acceptScore(store, "s1199");
    });
    const kept = (id) => books.read((store) => claimOf(store, id)) !== null;
    expect(["s99", "s100", "s199", "s200"].map(kept)).toEqual([true, false, false, true]);
  });
});

describe("printed", () => {
  function auditNamed(name) {
    const books = openBooks(undefined, { cabinet: { name }, coins: { currency: "$" } });
    books.enter("a", coin(), opened("g"), { type: "collection" }, refunded("g"));
    books.fault("odd", 'one,"two"\n=3\u001b[2J');
    return books.audit();
  }

  test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"])("in CSV the name %j stays text", (name) => {
    expect(auditAsCsv(auditNamed(name)).split("\r\n")[1].replace(/^"/, "")).toMatch(/^'/);
  });

  test("in CSV figures stay numbers, and text stays in its cell", () => {
    const csv = auditAsCsv(auditNamed("Bar;=1"));
    expect(csv).toContain('"Bar;=1",lifetime,total,,1,0.25,$,1,0,,,1,0,0,0,1,0,,,,,\r\n');
    expect(csv).toContain('"Bar;=1",period,total,,0,0,$,0,0,,,0,0,0,-1,1,0,,,,,\r\n');
    expect(csv).toContain(',"odd: one,""two""\n=3\u001b[2J",,,,\r\n');
  });

  test("European CSV has semicolons, decimal commas and a mark that says it is UTF-8", () => {
    const csv = auditAsCsv(auditNamed("Küche,=1"), "european");
    expect(csv).toMatch(/^\ufeffcabinet;span;heading;/);
    expect(csv).toContain('"Küche,=1";lifetime;total;;1;0,25;$;1;0;;;1;0;0;0;1;0;;;;;\r\n');
  });

  test.each([
    ["मुख्य द्वार", "मुख्य-द्वार"],
    ["ประตูหน้า", "ประตูหน้า"],
    ["Cafe\u0301 / 2", "Café-2"],
    ["می\u200cخانه", "می\u200cخانه"],
    ["🎮\ufe0f ..", ""],
    ["𠮷".repeat(60), "𠮷".repeat(30)],
    [`${"कि".repeat(19)}अकि`, `${"कि".repeat(19)}अ`],
  ])("an export of %j is named in whole letters, and fits any disk", (name, folder) => {
    expect(folderNameOf(name)).toBe(folder);
  });

  test("the table shows money in its currency, and passes no control codes to the terminal", () => {
    const table = auditAsText(auditNamed("Front door"));
    expect(table).toMatch(/^Cash +\$ 0\.25 +\$ 0\.00 +\$ 0\.25$/m);
    expect(table).toContain('odd: one,"two" =3 [2J');
  });
});
