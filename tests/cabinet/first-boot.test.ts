import { expect, test } from "vitest";
import { IDLE_TICKS } from "../../src/cabinet/service/service.ts";
import { model } from "../support/pads.ts";
import { actionsOf, atStep, MACHINE, succeed, tell } from "./machine.ts";
import { createRig } from "./rig.ts";
import { choose, enter, goTo, openMenu, shown } from "./service.ts";
import { wire } from "./wire.ts";

const UNKNOWN = model("Home-made Panel", "1209:0001", false, 18, [0, 0]);
const [STATION, COIN, DOOR] = [[17, 16, 15, 14, 3, 2, 1, 5], 11, [6, 7]];

function newCabinet(step = "controls", settings = {}, changes = {}) {
  const rig = createRig(settings, { notice: true, welcome: { host: "kiosk" } });
  return atStep(rig, step, changes).untilScreen("service");
}

test("a new cabinet is led from the controls to a PIN, its coins are tests until it opens, and the next one is not", () => {
  const rig = newCabinet();
  const { press, pass } = wire(rig, UNKNOWN);
  expect(shown(rig).page).toBe("WELCOME");
  // The first coin starts the wizard, and the second comes as it asks for Up.
  for (const _ of [1, 2]) {
    press([COIN], 3);
    pass(30);
  }
  press(STATION);
  press([COIN], 3);
  press(DOOR);
  expect(rig.cabinet.config.controls.stations[0]).toMatchObject({ up: "button 17", start: "button 5" });
  press([COIN], 3);
  expect(shown(rig).message).toContain("test");
  choose(choose(choose(rig, "NO, ONE PLAYER"), "NO, DO NOT TIE THEM"), "SET UP THIS CABINET");
  succeed(choose(rig, "THE AMERICAS", "BUENOS AIRES"));
  succeed(choose(goTo(rig, "MONTH").press(0, "right"), "SET THE CLOCK"));
  choose(succeed(choose(rig, "HDMI OR DISPLAYPORT 2")), "DONE");
  choose(rig, "SET THE PRICE", "DOLLARS").press(0, "a a a down a");
  enter(enter(choose(rig, "CHOOSE A PIN"), "4071"), "4071");
  expect(rig.entriesOf("coin")).toEqual([]);
  choose(rig, "OPEN FOR PLAY").step();

  expect(actionsOf(rig).filter(({ name }) => name !== "first-boot")).toEqual([
    { name: "set-zone", zone: "America/Argentina/Buenos_Aires" },
    { name: "set-clock", local: "2027-02-28 19:30" },
    { name: "set-sound", output: "PCH,7" },
  ]);
  const [saved, ended] = rig.requests
    .filter(({ type, action }) => type !== "report" && action?.name !== "status")
    .slice(-2);
  expect([saved.changes.at(-1).value, ended.action]).toEqual(["4071", { name: "first-boot", reached: null }]);
  expect(rig.cabinet.config).toMatchObject({ cabinet: { stations: 1 }, coins: { currency: "$" } });
  expect([rig.screen(), rig.credits()]).toEqual(["attract", 0]);
  press([COIN], 3);
  expect(rig.entriesOf("coin")).toHaveLength(1);
});

test("nothing but its last answer ends first boot: not Back, the test switch, time, nor a wizard left alone", () => {
  const rig = newCabinet("price");
  expect(shown(rig).page).toContain("PRICE");
  rig.signal({ type: "test-switch" }).step(IDLE_TICKS + 5);
  expect(shown(rig).page).toContain("PRICE");
  rig.press(0, "b b b b b b b");
  expect(shown(rig).page).toContain("USB SOCKETS");

  const alone = newCabinet();
  const { press, pass } = wire(alone, UNKNOWN);
  press([3]);
  pass(30);
  expect(shown(alone).page).toBe("BIND PLAYER 1");
  pass(30 * 60);
  expect(shown(alone).page).toBe("WELCOME");
});

test("a panel that was bound with no coin is told so, and can be bound again", () => {
  const rig = newCabinet();
  const { press, pass } = wire(rig, UNKNOWN);
  const bindWithNoCoin = () => {
    press(STATION);
    pass(30 * 60);
  };
  press([3]);
  pass(30);
  bindWithNoCoin();
  expect(shown(rig)).toMatchObject({ page: expect.stringContaining("NO COIN"), row: "BIND PLAYER 1 AGAIN" });
  choose(rig, "BIND PLAYER 1 AGAIN");
  pass(30);
  bindWithNoCoin();
  expect(shown(choose(rig, "GO ON WITHOUT IT")).page).toContain("PLAYERS");
});

test("Back at the first question offers the controls again", () => {
  const rig = newCabinet("sockets").press(0, "b");
  expect(shown(choose(rig, "YES, BIND THE CONTROLS AGAIN")).page).toBe("WELCOME");
});

test("a test switch that had been bound as the coin is no takings as it is bound again", () => {
  const controls = { coinSlots: ["pad 1 button 7"], testSwitch: "pad 1 button 0" };
  const rig = choose(openMenu(createRig({ controls })), "CONTROLS", "BIND PLAYER 1");
  const { press, pass } = wire(rig, UNKNOWN);
  pass(30);
  press(STATION);
  press([COIN], 3);
  press(DOOR);
  pass(30);
  expect(rig.cabinet.config.controls.testSwitch).toContain("button 7");
  expect([rig.entriesOf("coin"), rig.credits()]).toEqual([[], 0]);
});

test("told not to tie the encoders, it forgets their sockets and asks for the controls again", () => {
  const controls = { pads: [{ wired: "/dev/input/by-path/a-joystick" }], stations: [{ up: "button 3" }] };
  const rig = newCabinet("sockets", { controls }, { firstBoot: { step: "sockets", tieEncoders: true } });
  expect(shown(rig).row).toBe("YES, TIE THEM");
  choose(rig, "NO, DO NOT TIE THEM");
  expect(actionsOf(rig).at(-1).reached).toEqual({ step: "controls", tieEncoders: false });
  expect([shown(rig).page, rig.cabinet.config.controls]).toMatchObject(["WELCOME", { pads: [], stations: [] }]);
});

test("a stick's settings are used only after they are checked and the operator says yes", () => {
  const rig = choose(openMenu(tell(createRig())), "MACHINE", "COPY SETTINGS FROM USB");
  tell(rig, {}, { name: "failed", action: "check-stick", detail: "files/a.png: it is not a PNG or a JPEG." });
  expect(shown(rig).message).toContain("Nothing was changed");
  tell(rig.press(0, "a"), {}, { name: "checked", from: "Front", pictures: 2, changesPin: true });
  expect(actionsOf(rig).map(({ name }) => name)).toEqual(["check-stick", "check-stick"]);
  succeed(rig.press(0, "down a"));
  expect([actionsOf(rig).at(-1).name, shown(rig).message]).toEqual([
    "copy-from-stick",
    expect.stringContaining("in use"),
  ]);
});

test("a new sound output restarts the picture once, and only when nobody is at the cabinet", () => {
  const rig = createRig({ coins: { freePlay: true } }).play();
  tell(rig, { system: { ...MACHINE.system, needsRestart: true } }).step(100);
  expect(actionsOf(rig)).toEqual([]);
  rig.topOut().untilScreen("attract").step(100);
  expect(actionsOf(rig)).toEqual([{ name: "restart-picture", fromBest: false }]);
});

test("the menu says which step draws the picture, and can try the best", () => {
  const rig = goTo(openMenu(tell(createRig())), "MACHINE", "PICTURE: STEP 2 OF 5");
  choose(rig, "TRY THE BEST PICTURE", "YES, TRY THE BEST PICTURE");
  expect(actionsOf(rig)).toEqual([{ name: "restart-picture", fromBest: true }]);
});
