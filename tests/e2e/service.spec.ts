import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startHost } from "../support/host.ts";
import { PAD } from "../support/pads.ts";
import { entriesOf, playGame } from "../venue/games.ts";
import { MOSQUITTO, startBroker } from "../venue/mosquitto.ts";
import { test } from "./cabinet.ts";

/** Runs the page's clock, while the host takes its own time, until `read` gives what is expected of it. */
function watch(cabinet, read) {
  return expect.poll(() => cabinet.run(200).then(cabinet.inspect).then(read), { intervals: [20] });
}

/** Works the stick to each label in turn and presses A on it, going up for one that starts with ^. */
async function choose(cabinet, ...labels) {
  for (const label of labels) {
    for (let pushes = 0; (await cabinet.inspect()).service.row !== label.replace("^", ""); pushes++) {
      if (pushes > 30) throw new Error(`no line is called ${label}`);
      await cabinet.press(0, label.startsWith("^") ? "up" : "down");
    }
    await cabinet.press(0, "ccw");
  }
}

test("after an operator's round by stick, the screen, the audit and the config file agree", async ({ open }) => {
  const config = { coins: { currency: "$", perCredit: 25, slots: [{ value: 25 }] } };
  const cabinet = await open({ config, args: ["--export-to", "."] });
  const { host } = cabinet;
  const earlier = await host.link();
  earlier.send(entriesOf(playGame(1, "ANN")), []);
  await expect.poll(() => earlier.signals.some(({ table }) => table?.allTime[0]?.initials === "ANN")).toBe(true);
  await cabinet.load();
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin coin");
  await cabinet.page.keyboard.press("F2");
  await cabinet.untilScreen("service");

  await choose(cabinet, "BOOKS");
  await watch(cabinet, ({ text }) => text).toContain("$0.75");
  await choose(cabinet, "^COLLECT", "YES, COLLECT");
  await cabinet.press(0, "coin");
  await watch(cabinet, ({ service }) => service.value).toEqual({ money: 25 });
  await choose(cabinet, "EXPORT TO USB");
  await watch(cabinet, ({ service }) => service.message).toContain("Saved in");
  await cabinet.press(0, "cw");
  await choose(
    cabinet,
    "EVENT NIGHT",
    "YES, START THE EVENT NIGHT",
    "^HIGH SCORES",
    "MARATHON",
    "DELETE ANN",
    "YES, DELETE ANN",
  );
  await watch(cabinet, ({ service }) => service.row).toBe("NOTHING HERE");
  await cabinet.press(0, "cw cw");
  await choose(cabinet, "RESETS", "CLEAR CREDITS", "YES, CLEAR CREDITS", "CLEAR THE FAULT LOG");
  await cabinet.press(0, "down ccw cw");
  await choose(cabinet, "PRICES", "ONE CREDIT COSTS");
  await cabinet.press(0, "cw right cw");
  await choose(cabinet, "SCREEN", "ROTATION", "90°");
  await cabinet.press(0, "cw");
  await choose(cabinet, "CABINET", "STATIONS");
  await cabinet.press(0, "right cw");
  const { credits, stations } = await cabinet.inspect();
  expect([credits, stations.length]).toEqual([0, 3]);
  await choose(cabinet, "QUIT", "YES, QUIT");
  expect(await host.ended()).toBe(0);

  expect(JSON.parse(readFileSync(host.configFile, "utf8"))).toMatchObject({
    cabinet: { stations: 3 },
    coins: { perCredit: 50 },
    display: { rotation: 90 },
  });
  const takings = { period: { cash: 25 }, lifetime: { cash: 100 }, collections: [{ cash: 75 }] };
  expect(await host.audit()).toMatchObject({ ...takings, credits: 0, faults: [] });
  const exported = readdirSync(host.folder).find((name) => name.startsWith("Stackade-"));
  expect(JSON.parse(readFileSync(join(host.folder, exported, "audit.json"), "utf8"))).toMatchObject(takings);
  await host.restart();
  expect((await host.link()).welcome.books.eventNight).not.toBeNull();
});

test("a new operator sets prices, a message and a PIN, and no reload or power cut lifts the bar on guessing it", async ({
  open,
}) => {
  const cabinet = await open({ config: { attract: { order: ["slides"] } } });
  const { host, page } = cabinet;
  const type = async (text) => {
    await cabinet.run(50);
    await page.keyboard.type(text);
    await cabinet.run(50);
    await page.keyboard.press("Enter");
    await cabinet.run(100);
  };
  const askForPin = async () => {
    const buttons = [PAD.ccw, PAD.cw, PAD.hold];
    for (const button of buttons) await cabinet.pads[0].press(button);
    await cabinet.run(3200);
    for (const button of buttons) await cabinet.pads[0].release(button);
    await cabinet.run(100);
    return cabinet.inspect();
  };
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "ccw");
  await page.keyboard.press("F2");
  await cabinet.untilScreen("service");
  await choose(cabinet, "PRICES", "SET UP PRICES", "DOLLARS", "$0.25", "$0.50", "NO BONUS", "YES, USE THESE PRICES");
  await cabinet.press(0, "cw");
  await choose(cabinet, "ATTRACT", "MESSAGES", "ADD A MESSAGE");
  await type("Happy hour 5 to 9");
  await cabinet.press(0, "cw cw");
  await choose(cabinet, "CABINET", "PIN");
  await type("5690");
  await type("5690");
  await cabinet.press(0, "cw cw coin coin");
  await watch(cabinet, ({ text }) => text).toEqual(
    expect.arrayContaining(["Happy hour 5 to 9", "$0.50 = 1 CREDIT", "CREDIT 1"]),
  );

  expect((await askForPin()).service.page).toBe("PIN");
  for (let tries = 0; tries < 3; tries++) await type("1111");
  await expect.poll(async () => (await host.audit()).faults[0]?.code).toBe("wrong-pin");
  expect((await host.audit()).lifetime).toMatchObject({ coins: 2, cash: 50, service: 0 });
  for (const cut of [() => {}, () => host.restart()]) {
    await cut();
    await cabinet.load();
    await cabinet.untilScreen("attract");
    await cabinet.press(0, "ccw");
    const { service, text } = await askForPin();
    expect([service, text]).toEqual([null, expect.arrayContaining(["WRONG PIN: TRY AGAIN IN 5 MINUTES"])]);
  }
});

test("a score made on another cabinet shows in attract mode, with that cabinet's name", async ({ open }) => {
  test.skip(!MOSQUITTO, "Mosquitto is not installed");
  const broker = await startBroker();
  const venue = { broker: broker.url };
  const other = await startHost({ config: { venue, cabinet: { name: "Back bar" } } });
  try {
    (await other.link()).send(entriesOf(playGame(1, "ANN")), []);
    const cabinet = await open({ config: { venue, attract: { order: ["title", "scores"], seconds: { title: 2 } } } });
    await watch(cabinet, ({ text }) => text.join(" ")).toMatch(/BEST IN THE VENUE.*ANN.*Back bar/i);
  } finally {
    await other.stop();
    await broker.stop();
  }
});
