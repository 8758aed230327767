// The fixtures were written by commit 44292a0: its cabinet, stepping through its link into its running host.
// Never edit them. `shown.json` is what that release showed on opening them again.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openLocalLink } from "../../src/platform/link/local.ts";
import { createFakeStorage } from "../link/fake-storage.ts";
import { startHost } from "../support/host.ts";
import { resume, tablesIn } from "./observe.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const read = (name) => readFileSync(fixture(name), "utf8");
const SHOWN = JSON.parse(read("shown.json"));

/** Today's host on release 1's config and books, with the rows that a later sitting changed. */
async function hostOn(...sittings) {
  const host = await startHost({
    prepare(folder, data) {
      copyFileSync(fixture("cabinet-config.json"), join(folder, "cabinet-config.json"));
      mkdirSync(data);
      const books = new Database(join(data, "books.sqlite"));
      for (const name of ["books", ...sittings]) books.exec(read(`${name}.sql`));
      books.close();
    },
  });
  onTestFinished(() => host.stop());
  return host;
}

function storageOf(name) {
  const storage = createFakeStorage();
  for (const [key, text] of Object.entries(JSON.parse(read(name)))) storage.setItem(key, text);
  return storage;
}

test("a config means what it meant, and each score is in its table with its replay", async () => {
  const link = await (await hostOn()).link();
  expect(link.welcome.alerts).toEqual([]);
  // This config lists no modes, and so is offered those that have been added since as well.
  const modes = { ...SHOWN.config.modes, offered: expect.arrayContaining(SHOWN.config.modes.offered) };
  expect(link.welcome.config).toMatchObject({ ...SHOWN.config, modes });
  await expect.poll(() => tablesIn(link), { timeout: 60_000 }).toEqual(SHOWN.tables);
});

test.each([
  ["solo", "Marathon with expert handling, beside Master"],
  ["versus", "the second round of Versus, with a handicap"],
  ["ladder", "the second rung of the ladder"],
  ["tower", "the middle of a turn of Tower, on an event night"],
])("%s: %s comes back, and plays on to the same end", async (sitting) => {
  expect(await resume(await hostOn(sitting), null)).toEqual(SHOWN.books[sitting]);
});

test("what a page had yet to send reaches the books: a coin, a score and an open game", async () => {
  const [host, storage] = [await hostOn("unsent"), storageOf("unsent-storage.json")];
  expect(await resume(host, storage)).toEqual(SHOWN.books.unsent);
  expect(storage.length).toBe(0);
  const link = await host.link();
  const marathon = () => tablesIn(link)["marathon:161ec898"]?.rows;
  await expect.poll(marathon, { timeout: 60_000 }).toEqual(["BAA 1712 1712"]);
  // The older score has the same initials, so it is kept behind that row.
  const { table } = link.signals.findLast((signal) => signal.table?.key === "marathon:161ec898" && !signal.table.event);
  link.send([{ type: "score-deleted", id: table.allTime[0].id }], []);
  await expect.poll(marathon, { timeout: 60_000 }).toEqual(["BAA 1622 1622"]);
});

test("a page with no host keeps its settings and scores", () => {
  const link = openLocalLink("later", storageOf("browser-storage.json"));
  expect(link.welcome.config).toMatchObject({ sound: { music: 20 }, rules: { nextCount: 3 } });
  expect(tablesIn(link)).toEqual(SHOWN.browser);
});
