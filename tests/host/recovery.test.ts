import { cpSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { backUp } from "../../kiosk/books/backup.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { coin } from "../books/entries.ts";
import { openBooks } from "../books/rig.ts";
import { createRig } from "../cabinet/rig.ts";
import { commit, hostForTest, nextSignal } from "./rig.ts";

const BEAT = { tick: 0, frameMs: 1, renderer: "canvas", frames: 1 };

/** A host with 20 credits in damaged books, which it cannot restore until `mend` is called. */
async function hostThatCannotRestore() {
  const books = openBooks();
  books.enter("a", ...Array(20).fill(coin()));
  books.read((store) => backUp(store, books.folder, Date.now()));
  books.close();
  writeFileSync(booksFile(books.folder), readFileSync(booksFile(books.folder)).fill(0, 0, 100));
  rmSync(join(books.folder, "backups.lock"));
  mkdirSync(join(books.folder, "backups.lock"));
  const host = await hostForTest({ prepare: (_, data) => cpSync(books.folder, data, { recursive: true }) });
  return { host, mend: () => rmdirSync(join(host.data, "backups.lock")) };
}

const creditsIn = async (link) => (await nextSignal(link, { type: "books-returned" })).books.wallets[0].credits;

test("a page that started without the books is given them when they return, even by another host", async () => {
  const { host, mend } = await hostThatCannotRestore();
  const link = await host.link();
  expect(link.welcome).toMatchObject({ alerts: [{ code: "storage" }], books: { incomplete: true } });
  expect(await (await fetch(`${host.url}/metrics`)).text()).not.toContain("stackade_coins_total");
  link.send([coin()], []);
  await host.kill();
  mend();
  await host.restart();
  expect(await creditsIn(link)).toBe(21);
  expect(await (await fetch(`${host.url}/metrics`)).text()).toContain("stackade_coins_total 21");
});

test("a coin that drops while the books are on their way is not overwritten by them", async () => {
  const { host, mend } = await hostThatCannotRestore();
  let dropped = false;
  const connect = () =>
    new WebSocket(`${host.url}/link`, { origin: host.url }).on("message", (text) => {
      if (dropped || !String(text).includes("books-returned")) return;
      dropped = true;
      link.send([coin()], []);
    });
  const link = await host.link({ connect });
  mend();
  expect(await creditsIn(link)).toBe(21);
});

test.skipIf(process.platform === "win32")(
  "a host that hangs is noticed, and has the coins once it goes on",
  async () => {
    const host = await hostForTest();
    const link = await host.link();
    const linkSignals = () => link.signals.filter(({ type }) => type === "link");
    for (let beat = 0; beat < 6; beat++) {
      link.heartbeat(BEAT);
      await commit(link, coin());
    }
    expect(linkSignals()).toEqual([]);
    host.process.kill("SIGSTOP");
    try {
      link.send([coin()], []);
      for (let beat = 0; beat < 6; beat++) link.heartbeat(BEAT);
      expect(linkSignals()).toEqual([{ type: "link", up: false, hung: true }]);
    } finally {
      host.process.kill("SIGCONT");
    }
    await nextSignal(link, { type: "link", up: true });
    await commit(link);
    expect((await host.audit()).credits).toBe(7);
  },
);

test.each([
  ["coins", (rig) => rig.coin(2), { credits: 5, lifetime: { service: 2 } }],
  ["a game paid for", (rig) => rig.play("marathon", 1), { credits: 2, lifetime: { cleared: 1 } }],
  ["the end of a game", (rig) => rig.topOut(), { credits: 3 }],
])("books that lose %s under a running page are made to agree with it", async (_, lost, audit) => {
  const host = await hostForTest();
  const link = await host.link();
  const onTick = (cabinet) => link.send(cabinet.entries, cabinet.requests);
  const rig = createRig({}, { welcome: link.welcome, run: link.run, onTick }).coin(4).play();
  await commit(link);
  // A clean stop folds the log into the file, so that only what follows is lost with the next log.
  await host.kill("SIGTERM");
  await host.restart();
  lost(rig);
  await commit(link);
  await host.kill();
  for (const name of ["books.sqlite-wal", "backups"]) rmSync(join(host.data, name), { recursive: true, force: true });
  await host.restart();
  rig.signal(await nextSignal(link, { type: "books-replaced" }));
  await commit(link);
  expect([rig.credits(), await host.audit()]).toMatchObject([audit.credits, audit]);
  expect((await host.link()).welcome.books.savedGames).toHaveLength(rig.screen(0) === "play" ? 1 : 0);
});
