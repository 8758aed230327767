import { afterEach, expect, test, vi } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { openLocalLink } from "../../src/platform/link/local.ts";
import { score } from "../books/entries.ts";
import { createFakeStorage } from "./fake-storage.ts";

afterEach(() => vi.useRealTimers());

const marathon = ({ signals }, event = null) =>
  signals.findLast(({ table }) => table?.key === "marathon" && table.event === event).table;
const merits = (rows) => rows.map(({ merit }) => merit);

test("a page with no host takes no money, and runs on the defaults even with no storage or rubbish in it", () => {
  const rubbish = createFakeStorage();
  rubbish.setItem("stackade:settings", '{"version":"x"}');
  rubbish.setItem("stackade:scores", "[1");
  for (const storage of [null, rubbish]) {
    const link = openLocalLink("a", storage);
    expect(link.welcome).toMatchObject({ host: "none", takesMoney: false, config: makeConfig() });
    link.send([score("s")], []);
    expect(marathon(link).allTime).toHaveLength(1);
  }
});

test("the best ten scores, their initials and the champion's replay outlast a reload", () => {
  const storage = createFakeStorage();
  const link = openLocalLink("a", storage);
  for (let merit = 1; merit <= 12; merit++) link.send([score(`s${merit}`, { merit })], []);
  link.send(
    [
      { type: "score-initials", id: "s12", initials: "ABC" },
      { type: "score-deleted", id: "s11" },
    ],
    [],
  );
  const table = marathon(openLocalLink("b", storage));
  expect(merits(table.allTime)).toEqual([12, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  expect(table).toMatchObject({ allTime: { 0: { initials: "ABC" } }, champion: score("s").replay });
});

test("today's table empties when the day turns, and an event night has its own", () => {
  vi.useFakeTimers({ now: new Date("2026-06-06T05:59") });
  const link = openLocalLink("a", createFakeStorage());
  const night = { id: "night", seed: 1, startedAt: 0, endsAt: 1 };
  link.send([score("s", { merit: 1 }), { type: "event-night", night }, score("t", { merit: 2, event: "night" })], []);
  expect([merits(marathon(link).today), merits(marathon(link, "night").today)]).toEqual([[1], [2]]);
  vi.advanceTimersByTime(60_000);
  link.heartbeat({ tick: 1, frameMs: 1, renderer: "canvas" });
  expect(marathon(link)).toMatchObject({ today: [], allTime: [{ merit: 1 }] });
});

test("settings outlast a reload, and a wrong one is refused", () => {
  const storage = createFakeStorage();
  const link = openLocalLink("a", storage);
  for (const value of [3, 9])
    link.send([], [{ type: "save-settings", changes: [{ path: ["cabinet", "stations"], value }] }]);
  expect(link.signals.at(-1).refused).toContain("cabinet.stations");
  expect(openLocalLink("b", storage).welcome.config.cabinet.stations).toBe(3);
});

test("the count of wrong PINs outlasts a reload", () => {
  const storage = createFakeStorage();
  openLocalLink("a", storage).send([{ type: "wrong-pins", count: 3, barred: true }], []);
  expect(openLocalLink("b", storage).welcome.books.wrongPins).toMatchObject({ count: 3, barred: true });
});

test("initials take one row, letters still being turned hide nobody, and a team's outlast a reload", () => {
  const storage = createFakeStorage();
  const link = openLocalLink("a", storage);
  const name = (id, initials, member?) => ({ type: "score-initials", id, initials, member });
  const draft = (id, initials, member?) => ({ type: "initials-draft", station: 0, placing: { id, member }, initials });
  const names = (from) => marathon(from).month.map(({ initials }) => initials);
  link.send([score("old", { merit: 2 }), name("old", "AAA"), score("new", { merit: 3 }), draft("new", "AAA")], []);
  expect(names(link)).toEqual(["", "AAA"]);
  link.send([name("new", "AAA"), score("team", { merit: 1 }), name("team", "BOB", 1), draft("team", "ANA", 0)], []);
  const reloaded = openLocalLink("b", storage);
  expect(names(reloaded)).toEqual(["AAA", "ANA+BOB"]);
  reloaded.send([{ type: "score-deleted", id: "new" }], []);
  expect(merits(marathon(reloaded).allTime)).toEqual([2, 1]);
});

test("a table that is no longer in use is still sent, after a reload too", () => {
  const storage = createFakeStorage();
  openLocalLink("a", storage).send([score("s", { table: "retired", merit: 4 })], []);
  const { table } = openLocalLink("b", storage).signals.findLast((signal) => signal.table?.key === "retired");
  expect(table).toMatchObject({ mode: "marathon", allTime: [{ merit: 4 }] });
});
