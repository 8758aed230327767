import { expect, test } from "vitest";
import { hasCoin } from "../../kiosk/books/ledger.ts";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { offersWizard } from "../../src/cabinet/service/controls-pages.ts";
import { ENCODERS, model, PAD } from "../support/pads.ts";
import { afterPowerCut, createLedger } from "./books.ts";
import { createRig } from "./rig.ts";
import { goTo, openMenu } from "./service.ts";
import { wire } from "./wire.ts";

const UNKNOWN = model("Home-made Panel", "1209:0001", false, 18, [0, 0]);
const STATION = [PAD.up, PAD.down, PAD.left, PAD.right, PAD.ccw, PAD.cw, PAD.hold, PAD.start];

const shown = (rig) => inspectCabinet(rig.cabinet).service;
const inWizard = (settings = {}) => goTo(openMenu(createRig(settings)), "CONTROLS", "BIND PLAYER 1").press(0, "a");

test.each([PAD.coin, 10])("the wizard's coin on button %i is no takings, and the next coin there is", (coin) => {
  const rig = inWizard({ controls: { serviceCredit: "button 7" } });
  const { press } = wire(rig);
  press(STATION);
  press([coin], 3);
  press([7, PAD.start]);
  expect(shown(rig).message).toBe("Player 1 is bound.");
  expect([rig.credits(), rig.entriesOf("coin")]).toEqual([0, []]);
  press([coin], 3);
  expect(afterPowerCut(rig).credits()).toBe(1);
});

test("a test coin that the host read is known to the books, so it is not sent again as a real one", () => {
  const rig = inWizard();
  wire(rig).press(STATION);
  rig.signal({ type: "coin", slot: 0, widthMs: 50, id: "wired" });
  const ledger = createLedger();
  ledger.welcome("run");
  ledger.enter(rig.entries);
  expect([hasCoin(ledger.store, "wired"), ledger.welcome("next").wallets[0]?.credits ?? 0]).toEqual([true, 0]);
  ledger.store.close();
});

test("a coin dropped as a new cabinet asks for Up is a credit, and no answer", () => {
  const rig = createRig({}, { welcome: { host: "kiosk" } });
  wire(rig).press([PAD.coin], 6);
  expect([rig.cabinet.service.pages.at(-1).wizard.at, rig.credits()]).toEqual([0, 1]);
});

test("a button on the coin's input books no cash while it is being bound", () => {
  const rig = inWizard();
  wire(rig).press([...STATION.slice(0, 7), PAD.coin, PAD.coin, PAD.right, PAD.right, PAD.right]);
  expect([rig.cabinet.config.controls.stations[0].start, rig.entriesOf("coin")]).toEqual(["button 8", []]);
});

test.each([1, 4, 5, 6, 7, 9, 10])("coins dropped at step %i, which asks for none, are takings and no answer", (at) => {
  const rig = inWizard();
  const { press } = wire(rig);
  const answers = [...STATION, PAD.right, PAD.right, PAD.right];
  press(answers.slice(0, at));
  press([PAD.coin, PAD.coin, PAD.coin], 6);
  press(answers.slice(at));
  expect(shown(rig).message).toBe("Player 1 is bound.");
  expect(rig.cabinet.config.controls.stations[0]).toMatchObject({ ccw: "button 0", start: "button 9" });
  expect([rig.entriesOf("coin").length, rig.credits()]).toEqual([3, 3]);
});

test("a coin dropped while the stick is still held is takings", () => {
  const rig = inWizard();
  const { panel, pass, press } = wire(rig);
  panel.button(PAD.up, true);
  press([PAD.coin], 3);
  panel.button(PAD.up, false);
  pass(20);
  expect(rig.credits()).toBe(1);
});

test.each([
  ["runs out of time", [], 21 * 60],
  ["is cancelled", [7], 200],
])("a coin dropped at a button's step is takings if the wizard then %s", (_, held, ticks) => {
  const rig = inWizard();
  const { pass, press } = wire(rig);
  press(STATION.slice(0, 4));
  press([PAD.coin], 3);
  press(held, ticks);
  pass(ticks);
  expect([shown(rig).page, rig.credits()]).toEqual(["CONTROLS", 1]);
});

test("a button on the coin's input books no cash if it is first tapped as briefly as a coin, or used to skip", () => {
  const rig = inWizard();
  const { press } = wire(rig);
  press(STATION.slice(0, 7));
  press([PAD.coin, PAD.coin], 5);
  press([PAD.coin]);
  press([PAD.coin, PAD.coin, PAD.coin], 5);
  expect([rig.cabinet.config.controls.stations[0].start, rig.entriesOf("coin")]).toEqual(["button 8", []]);
});

test("a jammed coin switch does not open the wizard, and a held button does", () => {
  const rig = openMenu(createRig());
  const { panel, pass } = wire(rig);
  panel.button(PAD.coin, true);
  panel.key("Digit5", true);
  pass(400);
  expect(shown(rig).page).toBe("SERVICE MENU");
  panel.button(7, true);
  pass(400);
  expect(shown(rig).page).toBe("BIND PLAYER 1");
});

test("cancelling the wizard says so, and leaves the menu open", () => {
  const rig = inWizard();
  wire(rig).press([PAD.cw], 200);
  expect(shown(rig)).toMatchObject({ page: "CONTROLS", message: "Cancelled. Player 1 is unchanged." });
});

test("forgetting the bindings keeps the test switch", () => {
  const rig = openMenu(createRig({ controls: { testSwitch: "button 11", serviceCredit: "button 10" } }));
  goTo(rig, "CONTROLS", "FORGET BINDINGS", "YES, FORGET BINDINGS").press(0, "a");
  expect(rig.cabinet.config.controls).toMatchObject({ testSwitch: "button 11", serviceCredit: "auto" });
});

test("on a desktop, a pad that we do not know is offered the wizard until it is bound", () => {
  const rig = createRig();
  const { press } = wire(rig, UNKNOWN);
  expect(offersWizard(rig.cabinet, 0)).toBe(true);
  press([PAD.coin], 200);
  expect(rig.screen()).toBe("attract");
  press([7], 200);
  expect(shown(rig).page).toBe("BIND PLAYER 1");
  press([...STATION, PAD.right]);
  expect([rig.screen(), offersWizard(rig.cabinet, 0)]).toEqual(["attract", false]);
  expect(rig.requests.filter(({ type }) => type === "save-settings")).toHaveLength(1);
});

test.each([
  ["a pad that we know", {}, "desktop", ENCODERS.brook],
  ["a cabinet with a PIN", { service: { pin: "1234" } }, "desktop", UNKNOWN],
  ["an installed cabinet", { controls: { testSwitch: "button 11" } }, "kiosk", UNKNOWN],
])("the wizard is not offered for %s", (_, settings, host, pad) => {
  const rig = createRig(settings, { welcome: { host } });
  wire(rig, pad).press([7], 200);
  expect([rig.screen(), offersWizard(rig.cabinet, 0)]).toEqual(["attract", false]);
});

test("a Hold tapped just after a Hard Drop acts on the next Tetrimino, in the saved game too", () => {
  const rig = createRig({ coins: { freePlay: true } }).play();
  const [, second] = rig.view().next;
  rig.press(0, "up hold").step(60);
  expect(rig.view().falling.piece).toBe(second);
  expect(afterPowerCut(rig).view().falling.piece).toBe(second);
});
