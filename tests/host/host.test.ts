import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { backUp } from "../../kiosk/books/backup.ts";
import { booksFile } from "../../kiosk/books/open.ts";
import { MEGABYTE } from "../../kiosk/files.ts";
import { openLog } from "../../kiosk/host/log.ts";
import { sticksIn } from "../../kiosk/host/usb-stick.ts";
import { findProgram } from "../../kiosk/programs.ts";
import { applyChanges } from "../../src/config/settings.ts";
import { HOUR_MS } from "../../src/config/time-units.ts";
import { coin, opened, score } from "../books/entries.ts";
import { openBooks, temporaryFolder } from "../books/rig.ts";
import { createFakeStorage } from "../link/fake-storage.ts";
import { CLI } from "../support/host.ts";
import { commit, eventually, hostForTest, nextSignal, reportOf } from "./rig.ts";

const stackade = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", timeout: 50_000 });
const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringMatching(words) });
const setting = (path, value) => ({ type: "save-settings", changes: [{ path: path.split("."), value }] });

/** Waits for Marathon's table to hold these rows. */
async function tableOf(link, rows, event = null) {
  const allTime = rows.map((row) => expect.objectContaining(row));
  return (await nextSignal(link, { table: expect.objectContaining({ key: "marathon", event, allTime }) })).table;
}

describe("the command", () => {
  test("a second host is told that the folder or the port is taken, and the first carries on", async () => {
    const host = await hostForTest();
    const start = (data, port) =>
      stackade("start", "--no-browser", "--config", host.configFile, "--data", data, "--port", port);
    expect(start(host.data, "0")).toMatchObject(refusal(/another Stackade is already running/));
    expect(start(join(host.folder, "other"), new URL(host.url).port)).toMatchObject(
      refusal(/Port \d+ is already in use/),
    );
    expect(start(host.configFile, "0")).toMatchObject(refusal(/The data folder .* cannot be written/));
    expect(start(host.data, "70000")).toMatchObject(refusal(/--port.*0 to 65535/));
    await commit(await host.link(), coin());
    expect(stackade("audit", "--data", host.data).stdout).toContain("Credits on the cabinet: 1");
    expect(await host.kill("SIGINT")).toBe(0);
    expect(stackade("audit", "--data", host.data, "--csv").stdout).toContain("Stackade,lifetime,total,,1,25,");
  });

  test.skipIf(process.platform === "win32")("SIGTERM to npm start stops the host in good order", async () => {
    const data = temporaryFolder();
    // Without its prestart, which might build under the other tests.
    const npm = spawn("npm", ["start", "--ignore-scripts", "--", "--no-browser", "--port", "0", "--data", data]);
    npm.stdout.on("data", (text) => String(text).includes("Listening on") && npm.kill("SIGTERM"));
    await once(npm, "close");
    expect(readFileSync(join(data, "logs/host.log"), "utf8")).toContain('"Stopped"');
  });

  test.skipIf(process.platform === "win32")("a Ctrl+C that comes twice, as under npm, is no death", async () => {
    const host = await hostForTest();
    const again = setInterval(() => host.process.kill("SIGINT"), 1);
    await host.ended();
    clearInterval(again);
    await host.restart();
    expect((await reportOf(await host.link())).faults).toEqual([]);
  });

  test("audit says when there are no books, or damaged ones, and writes nothing", () => {
    const folder = temporaryFolder();
    expect(stackade("audit", "--data", folder)).toMatchObject(refusal(/There are no books at/));
    writeFileSync(booksFile(folder), "not a database ".repeat(100));
    expect(stackade("audit", "--data", folder)).toMatchObject(refusal(/not a database.*backup will take over/));
    expect(readdirSync(folder)).toEqual(["books.sqlite"]);
  });

  test("audit ends quietly if its reader leaves early", async () => {
    const audit = spawn(process.execPath, [CLI, "audit", "--csv", "--data", openBooks().folder]);
    audit.stdout.destroy();
    expect((await once(audit, "exit"))[0]).toBe(0);
  });

  test("with no browser to be had it serves and says where, until the menu's quit", async () => {
    const host = await hostForTest({
      browser: true,
      args: ["--headless"],
      env: { STACKADE_BROWSER: "no-such-browser" },
    });
    await eventually(() => expect(host.output()).toContain(`Open ${host.url} in a browser`));
    (await host.link()).send([coin()], [{ type: "quit" }]);
    expect([await host.ended(), (await host.audit()).credits]).toEqual([0, 1]);
  });

  test.skipIf(!findProgram("true"))(
    "closing the browser ends a desktop's host, and is a fault in a kiosk",
    async () => {
      // A browser that is closed the moment that it opens.
      const options = { browser: true, env: { STACKADE_BROWSER: "true" } };
      expect(await (await hostForTest({ ...options, args: ["--headless"] })).ended()).toBe(0);
      const kiosk = await hostForTest({ ...options, args: ["--headless", "--kiosk"] });
      // Not through a link, which is turned away as a second window whenever the browser happens to be running.
      await eventually(async () => expect((await kiosk.audit()).faults[1]?.code).toBe("browser-closed"));
    },
  );

  test("with no SQLite it says why, and runs on free play with scores in the browser", async () => {
    const host = await hostForTest({ env: { NODE_OPTIONS: "--no-addons" } });
    const link = await host.link({ storage: createFakeStorage() });
    expect(link.welcome).toMatchObject({ takesMoney: false, alerts: [{ code: "no-books" }] });
    expect(host.output()).toMatch(/SQLite cannot be loaded.*addons/);
    link.send([score("s")], []);
    await tableOf(link, [{ id: "s" }]);
  });
});

describe("power cuts", () => {
  test("with the plug pulled every night, books, credits and settings are whole", async () => {
    const host = await hostForTest();
    for (const night of [1, 2]) {
      const link = await host.link();
      link.send([], [setting("coins.perCredit", 10 * night)]);
      await commit(link, coin(), coin(), opened(`game${night}`));
      link.close();
      await host.restart();
    }
    const { config, books, alerts } = (await host.link()).welcome;
    expect([config.coins.perCredit, books.wallets[0].credits, books.savedGames.length, alerts]).toEqual([20, 2, 2, []]);
    expect((await host.audit()).lifetime).toMatchObject({ coins: 4, plays: 2 });
  });

  test("after a crash while initials are being entered it boots, and the score is kept", async () => {
    const host = await hostForTest();
    const link = await host.link();
    await commit(link, score("s"));
    link.close();
    await host.restart();
    await tableOf(await host.link(), [{ id: "s", initials: "" }]);
  });

  test("a config that is broken at boot gives way to the last good one, and says what is wrong", async () => {
    const host = await hostForTest({ config: { cabinet: { name: "Bar" } } });
    writeFileSync(host.configFile, '{ "version": 1,\n"cabinet": { "stations": 9 } }');
    await host.restart();
    const link = await host.link();
    expect(link.welcome.config.cabinet.name).toBe("Bar");
    expect(link.welcome.alerts).toEqual([
      { code: "config", text: expect.stringContaining("line 2: cabinet.stations") },
    ]);
    link.send([], [setting("cabinet.stations", 1)]);
    await nextSignal(link, { type: "alerts", alerts: [] });
  });

  test("a backup is made unasked, and takes over from books that a power cut has wrecked", async () => {
    const host = await hostForTest();
    await commit(await host.link(), coin());
    await eventually(() => expect(readFileSync(join(host.data, "logs/host.log"), "utf8")).toContain("Backed up"));
    await host.kill("SIGTERM");
    writeFileSync(booksFile(host.data), "not a database ".repeat(100));
    await host.restart();
    expect((await host.link()).welcome).toMatchObject({
      alerts: [{ code: "restored" }],
      books: { wallets: { 0: { credits: 1 } } },
    });
  });

  test("damage deep in large books is found by the hourly backup, and mended under the running page", async () => {
    const books = openBooks();
    books.enter("a", coin());
    books.read((store) => backUp(store, books.folder, Date.now() - 2 * HOUR_MS));
    books.enter(
      "a",
      coin(),
      ...Array(20).fill({ type: "fault", code: "filler", detail: "x".repeat(MEGABYTE) }),
      coin(),
    );
    books.close();
    writeFileSync(booksFile(books.folder), readFileSync(booksFile(books.folder)).fill(0, 9 * MEGABYTE, 10 * MEGABYTE));
    const host = await hostForTest({ prepare: (_, data) => cpSync(books.folder, data, { recursive: true }) });
    const link = await host.link();
    await eventually(() => expect(host.output()).toContain("took over"));
    await commit(link, coin());
    // The coin in the backup, one on each side of the damage, and this one.
    expect((await reportOf(link)).lifetime.coins).toBe(4);
  });

  test.skipIf(!findProgram("prlimit"))(
    "while its writes fail play goes on, and coins are committed once they work",
    async () => {
      const host = await hostForTest();
      const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", String(host.process.pid), `--fsize=${bytes}:`]);
      const link = await host.link();
      limitFiles(1);
      link.send([coin(), coin()], []);
      await nextSignal(link, { alerts: [expect.objectContaining({ code: "storage" })] });
      expect(link.unconfirmed()).toBe(1);
      const reloaded = await host.link();
      expect(reloaded.welcome.books.wallets[0].credits).toBe(2);
      limitFiles("unlimited");
      await nextSignal(reloaded, { type: "alerts", alerts: [] });
      expect((await host.audit()).credits).toBe(2);
    },
  );
});

describe("pages", () => {
  test("a coin dropped while the host is down survives a reload, and counts once", async () => {
    const host = await hostForTest();
    const storage = createFakeStorage();
    const link = await host.link({ storage });
    await host.kill();
    await nextSignal(link, { type: "link", up: false });
    link.send([coin()], []);
    await host.restart();
    const reloaded = await host.link({ storage });
    expect(reloaded.welcome.books.wallets[0].credits).toBe(1);
    await nextSignal(link, { type: "superseded" });
    await commit(link);
    expect([(await reportOf(reloaded)).credits, storage.length]).toEqual([1, 0]);
  });

  test("an older page's late coin reaches the newest, and again under the same id after a dropped link", async () => {
    const host = await hostForTest();
    const old = await host.link();
    let socket: WebSocket;
    const connect = () => {
      socket = new WebSocket(`${host.url}/link`, { origin: host.url });
      return socket;
    };
    const newest = await host.link({ connect });
    await nextSignal(old, { type: "superseded" });
    await commit(old, coin({ bought: 2 }));
    const late = await nextSignal(newest, { type: "late-credits", wallet: 0, credits: 2 });
    socket.terminate();
    await nextSignal(newest, { type: "link", up: true });
    await nextSignal(newest, late);
  });
});

test("the answer to a saved setting is to the letter what the page already has, so it disturbs nobody", async () => {
  const link = await (await hostForTest()).link();
  const request = setting("coins.freePlay", true);
  link.send([], [request]);
  const { config } = await nextSignal(link, { type: "config" });
  expect(JSON.stringify(config)).toBe(JSON.stringify(applyChanges(link.welcome.config, request.changes)));
});

test("a score enters its table only if its replay bears it out, and can be named, deleted and reset", async () => {
  const link = await (await hostForTest()).link();
  const { replay, merit, value } = score("");
  const helped = { ...replay, start: { ...replay.start, matrix: ["X........."] } };
  const lies = [{ merit: merit + 1 }, { value: value + 1 }, { table: "sprint" }, { seat: 1 }, { replay: helped }];
  await commit(link, ...lies.map((lie, index) => score(`lie${index}`, lie)), score("first"), score("second"));
  expect(await tableOf(link, [{ id: "first" }, { id: "second" }])).toMatchObject({
    champion: replay,
    today: { length: 2 },
  });
  expect((await reportOf(link)).faults.map(({ code }) => code)).toEqual(lies.map(() => "score-refused"));

  link.send(
    [
      { type: "score-initials", id: "second", initials: "ABC" },
      { type: "score-deleted", id: "first" },
    ],
    [],
  );
  await tableOf(link, [{ id: "second", initials: "ABC" }]);
  const night = { id: "night", seed: 1, startedAt: 0, endsAt: 1 };
  link.send([{ type: "event-night", night }, score("party", { event: "night" })], []);
  await tableOf(link, [{ id: "party" }], "night");
  link.send([{ type: "reset", what: "scores" }], []);
  expect((await tableOf(link, [])).champion).toBeNull();
});

describe("export", () => {
  test("it writes the audit and the books into a new folder each time, or says why it cannot", async () => {
    const stick = join(temporaryFolder(), "stick");
    const host = await hostForTest({ args: ["--export-to", stick], config: { cabinet: { name: "../Café: 1" } } });
    const link = await host.link();
    const exportNow = (...entries) => {
      link.send(entries, [{ type: "export" }]);
      return nextSignal(link, { type: "exported" });
    };
    expect(await exportNow()).toMatchObject({ outcome: "failed" });
    mkdirSync(stick);
    expect([(await exportNow(coin())).outcome, (await exportNow(coin())).outcome]).toEqual(["saved", "saved"]);
    const folders = readdirSync(stick).sort();
    expect(folders).toEqual(Array(2).fill(expect.stringMatching(/^Café-1-\d{4}-\d\d-\d\d-\d{4}/)));
    const last = join(stick, folders[1]);
    expect(readdirSync(last).sort()).toEqual([
      "audit-european.csv",
      "audit.csv",
      "audit.json",
      "audit.txt",
      "books.sqlite",
    ]);
    expect(JSON.parse(stackade("audit", "--data", last, "--json").stdout).credits).toBe(2);
  });

  test("a stick is told from the system's own disks", () => {
    const mounts = [
      "/dev/sda2 / ext4 rw,relatime 0 0",
      "/dev/sda1 /boot/firmware vfat rw,relatime 0 0",
      "tmpfs /run/media/cache tmpfs rw 0 0",
      "/dev/sr0 /media/cdrom iso9660 ro 0 0",
      "/dev/sdb1 /mnt/films ext4 rw 0 0",
      "/dev/sdc1 /mnt/usb vfat rw 0 0",
      "/dev/sdd1 /run/media/bar/MY\\040STICK exfat rw,nosuid 0 0",
    ];
    expect(sticksIn(mounts.join("\n"))).toEqual(["/run/media/bar/MY STICK", "/mnt/usb"]);
  });
});

test("the log is lines of JSON, and stays within its bound however much is written", () => {
  const folder = temporaryFolder();
  const log = openLog(folder, 1000);
  for (let line = 1; line <= 200; line++) log.warn({ line }, "Something happened");
  const files = readdirSync(join(folder, "logs")).map((name) => join(folder, "logs", name));
  expect(files.map((file) => statSync(file).size <= 1000)).toEqual([true, true]);
  const last = readFileSync(join(folder, "logs/host.log"), "utf8").trim().split("\n").at(-1);
  expect(JSON.parse(last)).toMatchObject({ level: "warn", line: 200, msg: "Something happened" });
});
