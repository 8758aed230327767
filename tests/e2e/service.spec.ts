import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startHost } from "../support/host.ts";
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
  await choose(cabinet, "EVENT NIGHT", "^HIGH SCORES", "MARATHON", "DELETE ANN", "YES, DELETE ANN");
  await watch(cabinet, ({ service }) => service.row).toBe("NOTHING HERE");
  await cabinet.press(0, "cw cw");
  await choose(cabinet, "RESETS", "CLEAR CREDITS", "YES, CLEAR CREDITS", "CLEAR THE FAULT LOG");
  await cabinet.press(0, "down ccw cw");
  await choose(cabinet, "PRICES", "ONE CREDIT COSTS");
  await cabinet.press(0, "cw");
  await choose(cabinet, "SCREEN", "ROTATION");
  await cabinet.press(0, "cw");
  await choose(cabinet, "CABINET", "STATIONS");
  await cabinet.press(0, "cw");
  const { credits, stations } = await cabinet.inspect();
  expect([credits, stations.length]).toEqual([0, 3]);
  await choose(cabinet, "QUIT", "YES, QUIT");
  expect(await host.ended()).toBe(0);

  expect(JSON.parse(readFileSync(host.configFile, "utf8"))).toMatchObject({
    cabinet: { stations: 3 },
    coins: { perCredit: 26 },
    display: { rotation: 90 },
  });
  const takings = { period: { cash: 25 }, lifetime: { cash: 100 }, collections: [{ cash: 75 }] };
  expect(await host.audit()).toMatchObject({ ...takings, credits: 0, faults: [] });
  const exported = readdirSync(host.folder).find((name) => name.startsWith("Stackade-"));
  expect(JSON.parse(readFileSync(join(host.folder, exported, "audit.json"), "utf8"))).toMatchObject(takings);
  await host.restart();
  expect((await host.link()).welcome.books.eventNight).not.toBeNull();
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
