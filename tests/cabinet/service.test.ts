import { expect, test } from "vitest";
import { RESCUE_TICKS } from "../../src/cabinet/service/controls-pages.ts";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { IDLE_TICKS, wantsRawDevices } from "../../src/cabinet/service/service.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { pageMessageSchema } from "../../src/protocol/messages.ts";
import { createRig } from "./rig.ts";
import { goTo, openMenu, REPORT, shown } from "./service.ts";

const saved = (rig) => rig.requests.filter(({ type }) => type === "save-settings").flatMap(({ changes }) => changes);

test("the test switch opens and shuts the menu, and a paid game waits for it", () => {
  const rig = createRig().coin().play().step(20);
  const { hash } = rig.view();
  expect(openMenu(rig).step(5000).coin().screen()).toBe("service");
  expect(rig.signal({ type: "test-switch" }).view()).toMatchObject({ screen: "paused", hash });
  expect(rig.credits()).toBe(1);
});

test("a menu left open shuts by itself", () => {
  expect(openMenu(createRig()).step(IDLE_TICKS).screen()).toBe("attract");
});

test("a setting acts at once, and a held stick saves it once", () => {
  const rig = goTo(openMenu(createRig()), "PRICES", "ONE CREDIT COSTS").hold(0, "right", 60).step(30);
  const { perCredit } = rig.cabinet.config.coins;
  expect(perCredit).toBeGreaterThan(5);
  expect(saved(rig)).toEqual([{ path: ["coins", "perCredit"], value: perCredit }]);
});

test("a setting is saved even if the menu is shut at once", () => {
  const rig = goTo(openMenu(createRig()), "CONTROLS", "SWAP SIDES").press(1, "a").signal({ type: "test-switch" });
  expect(saved(rig)).toEqual([{ path: ["controls", "swapSides"], value: true }]);
});

test("a setting that the host could not save is put back, with the reason", () => {
  const rig = goTo(openMenu(createRig()), "PRICES", "FREE PLAY").press(0, "a").step(30);
  rig.signal({ type: "config", config: makeConfig(), refused: "the disk is full" });
  expect(shown(rig)).toMatchObject({ value: "OFF", message: "Not saved: the disk is full" });
});

test.each([
  ["RESETS", "CLEAR CREDITS", { type: "credits-cleared", wallet: 0, credits: 2 }],
  ["RESETS", "CLEAR HIGH SCORES", { type: "reset", what: "scores" }],
  ["RESETS", "CLEAR THE FAULT LOG", { type: "reset", what: "faults" }],
  ["RESETS", "CLEAR SWITCH WARNINGS", { type: "reset", what: "switches" }],
  ["BOOKS", "COLLECT", { type: "collection" }],
])("%s, %s does nothing until it is confirmed, and then only that", (page, label, entry) => {
  const rig = createRig().coin(2);
  rig.entries.length = 0;
  goTo(openMenu(rig), page, label).press(0, "a a");
  expect(rig.entries).toEqual([]);
  expect(rig.press(0, "a down a").entries).toEqual([entry]);
});

test("an event night is started from the first page", () => {
  const rig = goTo(openMenu(createRig()), "EVENT NIGHT").press(0, "a down a b");
  expect(rig.play().entriesOf("game-opened")[0].event).toBe(rig.entriesOf("event-night")[0].night.id);
});

test("a switch that seems dead heads the menu", () => {
  const report = { ...REPORT, deadSwitches: [{ station: 1, button: "hold", games: 50 }] };
  expect(shown(openMenu(createRig()).signal({ type: "report", report })).row).toBe("CHECK PLAYER 2 X");
});

test("the input test shows pulse widths, and only a long press of B leaves it", () => {
  const rig = goTo(openMenu(createRig()), "CONTROLS", "INPUT TEST").press(0, "a b start");
  rig.signal({ type: "coin", slot: 0, widthMs: 48 }, { type: "coin-noise", slot: 1, widthMs: 4 });
  expect(wantsRawDevices(rig.cabinet)).toBe(true);
  expect(rig.cabinet.service.pages.at(-1).pulses).toEqual([
    { slot: 1, widthMs: 4, paid: false },
    { slot: 0, widthMs: 48, paid: true },
  ]);
  expect(shown(rig.hold(0, "b", 120)).page).toBe("CONTROLS");
});

test("the wizard opens by itself only on a new installed cabinet, and leaves by itself if nobody is there", () => {
  const boot = (host, settings) => createRig(settings, { welcome: { host } });
  expect(shown(boot("kiosk")).page).toBe("BIND PLAYER 1");
  expect(
    boot("kiosk")
      .step(21 * 60)
      .screen(),
  ).toBe("attract");
  const settled = [
    boot("desktop"),
    boot("kiosk", { service: { pin: "1234" } }),
    boot("kiosk", { controls: { stations: [{ cw: "button 3" }] } }),
  ];
  expect(settled.map((rig) => rig.screen())).toEqual(["attract", "attract", "attract"]);
});

test("with nothing on the panel bound aright, holding any button opens the wizard, but a latched switch does not", () => {
  const rig = openMenu(createRig());
  const holding = (...buttons) => {
    rig.signal({ type: "raw-devices", devices: [{ id: "Encoder", index: 0, buttons, axes: [] }] });
    return shown(rig.step(RESCUE_TICKS)).page;
  };
  expect([holding(true, false), holding(true, true)]).toEqual(["SERVICE MENU", "BIND PLAYER 1"]);
});

test("every line of every page can be pushed and pressed, and whatever it saves is a valid request", () => {
  const rig = openMenu(createRig({ attract: { messages: ["Hi"] }, coins: { bonus: [{ value: 5, credits: 1 }] } }));
  const menu = rig.cabinet.service;
  let lines = 0;
  const visit = (page) => {
    for (let row = 0; row < itemsOf(rig.cabinet, menu, page).length && row < 50; row++, lines++) {
      if (/BACK|SET UP/.test(itemsOf(rig.cabinet, menu, page)[row].label)) continue;
      const pages = [...menu.pages];
      page.row = row;
      for (const tap of ["right", "left"]) {
        rig.press(0, tap);
        menu.pages.splice(0, Infinity, ...pages);
      }
      const { adjust } = itemsOf(rig.cabinet, menu, page)[row];
      rig.press(0, "a");
      const opened = menu.pages[pages.length];
      if (!adjust && opened?.kind === "list" && !opened.title.endsWith("?")) visit(opened);
      menu.pages.splice(0, Infinity, ...pages);
    }
  };
  visit(menu.pages[0]);
  rig.step(30);
  expect(lines).toBeGreaterThan(200);
  expect(rig.entriesOf("fault")).toEqual([]);
  expect(saved(rig).length).toBeGreaterThan(80);
  for (const request of rig.requests) pageMessageSchema.parse(request);
});

test("a setting is saved before Quit, however quick the hand", () => {
  const rig = goTo(openMenu(createRig()), "PRICES", "FREE PLAY").press(0, "a b");
  goTo(rig, "QUIT", "YES, QUIT").press(0, "a");
  expect(rig.requests.map(({ type }) => type).filter((type) => type !== "report")).toEqual(["save-settings", "quit"]);
});

test("a coin that drops as a collection is being confirmed is in the figure shown", () => {
  const rig = goTo(openMenu(createRig()), "BOOKS", "COLLECT", "YES, COLLECT");
  rig.requests.length = 0;
  expect(rig.coin().step(10).requests).toEqual([{ type: "report" }]);
  rig.signal({ type: "report", report: { ...REPORT, period: { ...REPORT.period, cash: 75 } } });
  expect(shown(rig).value).toEqual({ money: 75 });
});

test.each([
  [["BOOKS", "EXPORT TO USB"], "out of reach"],
  [["QUIT", "YES, QUIT"], "out of reach"],
  [["BOOKS", "COLLECT", "YES, COLLECT"], "Not recorded yet"],
])("with the host away, %j does not pretend to have worked", (trail, words) => {
  const rig = openMenu(createRig()).signal({ type: "link", up: false });
  expect(shown(goTo(rig, ...trail).press(0, "a")).message).toContain(words);
});

test.each([
  ["the host is away", { type: "link", up: false }, { type: "link", up: true }],
  ["the disk is full", { type: "alerts", alerts: [{ code: "storage", text: "" }] }, { type: "alerts", alerts: [] }],
])("while %s, Books and Collect show no old figure, nor afterwards until there is a new one", (_, fail, mend) => {
  const rig = goTo(openMenu(createRig()), "BOOKS", "COLLECT");
  const { cabinet } = rig;
  const values = () =>
    itemsOf(cabinet, cabinet.service, cabinet.service.pages.at(-1)).flatMap(({ value }) => value ?? []);
  expect(values()).toContainEqual({ money: REPORT.period.cash });
  rig.signal(fail).signal({ type: "report", report: REPORT });
  expect([shown(rig).row, values()]).toEqual(["COLLECT", Array(5).fill("NOT KNOWN")]);
  rig.press(0, "a").signal(mend);
  expect(values()).toEqual(["NOT KNOWN"]);
  rig.signal({ type: "report", report: REPORT });
  expect(values()).toEqual([{ money: REPORT.period.cash }]);
});

test("the words of a problem are not covered as the menu opens", () => {
  const rig = createRig({}, { welcome: { alerts: [{ code: "config", text: "line 2 is wrong" }] } });
  expect(shown(openMenu(rig))).toMatchObject({ row: "PROBLEM: SETTINGS FILE", message: null });
});
