import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { afterPowerCut, booksFrom } from "./books.ts";
import { createRig } from "./rig.ts";

const creditsAt = (rig, station) => rig.cabinet.till.creditsAt(station);

test("several coins at once give the exact total, with no cap", () => {
  expect(createRig().coin(250).credits()).toBe(250);
});

test("a coin counts on every screen", () => {
  const rig = createRig({}, { notice: true });
  const seen = [];
  const drop = () => seen.push(rig.coin().screen());
  drop();
  rig.untilScreen("attract");
  drop();
  rig.press(0, "start");
  drop();
  rig.press(0, "start start");
  drop();
  rig.untilScreen("play");
  drop();
  rig.press(0, "start");
  drop();
  rig.press(0, "start").untilScreen("play").topOut();
  drop();
  rig.confirm();
  drop();
  expect(seen).toEqual(["notice", "attract", "select", "countdown", "play", "paused", "result", "initials"]);
  expect(rig.credits()).toBe(seen.length - 1);
});

test("each slot has its value, and change is kept through a power cut", () => {
  const rig = createRig({ coins: { perCredit: 50, slots: [{ value: 20 }, { value: 100 }] } });
  expect(rig.coin(2).credits()).toBe(0);
  expect(rig.coin(1, 1).credits()).toBe(2);
  expect(afterPowerCut(rig).coin().credits()).toBe(3);
});

test("bonus tiers pay the same however the sum goes in, and begin again past the top", () => {
  const bonus = [
    { value: 4, credits: 1 },
    { value: 8, credits: 3 },
  ];
  const coins = { slots: [{ value: 1 }, { value: 12 }], bonus };
  expect([3, 4, 7, 8, 12].map((count) => createRig({ coins }).coin(count).credits())).toEqual([3, 5, 8, 11, 16]);
  expect(createRig({ coins }).coin(1, 1).credits()).toBe(16);
});

test("starting a game ends the count towards a bonus", () => {
  const rig = createRig({ coins: { bonus: [{ value: 3, credits: 1 }] } });
  expect(rig.coin(2).play().coin().credits()).toBe(2);
});

test("per-station credits go by slot, and cannot be spent from the other side", () => {
  const rig = createRig({ coins: { credits: "per-station" } }).coin(1, 1);
  expect([creditsAt(rig, 0), creditsAt(rig, 1)]).toEqual([0, 1]);
  expect(rig.press(0, "start").screen(0)).toBe("attract");
  expect(rig.press(1, "start").screen(1)).toBe("select");
});

test("credits are not stranded when the operator goes back to one pool", () => {
  const rig = createRig({ coins: { credits: "per-station" } }).coin(2, 1);
  rig.signal({ type: "config", config: makeConfig() });
  expect(creditsAt(rig, 0)).toBe(2);
  expect(booksFrom(rig.entries).wallets).toEqual(rig.cabinet.till.wallets);
});

test("a credit being spent at select cannot be taken by the other station", () => {
  const rig = createRig().coin().press(0, "start").press(1, "start");
  expect([rig.screen(0), rig.screen(1)]).toEqual(["select", "attract"]);
});

test("two Starts on one tick spend one credit once", () => {
  const rig = createRig().coin();
  rig.held.fill(128);
  rig.step();
  expect([rig.screen(0), rig.screen(1), rig.credits()]).toEqual(["select", "attract", 0]);
});

test("backing out of select costs nothing", () => {
  const rig = createRig().coin().press(0, "start start b b");
  expect([rig.screen(), rig.credits()]).toEqual(["attract", 1]);
});

test("a dearer mode is refused until its price is in", () => {
  const rig = createRig({ coins: { prices: { sprint: 2 } } })
    .coin()
    .pick(0, "sprint");
  expect(rig.view().page).toBe("mode");
  rig.coin().press(0, "start start").untilScreen("play");
  expect(rig.entriesOf("game-opened")[0].charges).toEqual([{ wallet: 0, credits: 2 }]);
});

test("free play charges nothing and keeps any coins as credits", () => {
  const rig = createRig({ coins: { freePlay: true } });
  expect(rig.coin().play().credits()).toBe(1);
});

test("a cabinet with no books is on free play and writes no money down", () => {
  const rig = createRig({}, { welcome: { takesMoney: false } });
  rig.coin().signal({ type: "service-credit" }).play();
  expect(rig.credits()).toBe(0);
  expect(rig.entries.map(({ type }) => type)).toEqual(["game-opened"]);
});

test("money that carries an id is counted once", () => {
  const coin = { type: "coin", slot: 0, widthMs: 50, id: "wired.1" };
  const late = { type: "late-credits", id: "late.1", wallet: 0, credits: 2 };
  expect(createRig().signal(coin, coin, late).signal(late, coin).credits()).toBe(3);
});

test("a service credit is not a coin", () => {
  const rig = createRig().signal({ type: "service-credit" });
  expect(rig.entries).toEqual([{ type: "service-credit", wallet: 0, credits: 1 }]);
});

test("noise and a jam are logged and pay nothing, and noise cannot flood the log", () => {
  const noise = { type: "coin-noise", slot: 0, widthMs: 2 };
  const rig = createRig().signal(noise, noise, { type: "coin-jam", slot: 1, jammed: true });
  expect(rig.entries.map(({ code }) => code)).toEqual(["coin-noise", "coin-jam"]);
  expect([...rig.cabinet.health.jammedSlots]).toEqual([1]);
  expect(rig.signal({ type: "coin-jam", slot: 1, jammed: false }).cabinet.health.jammedSlots.size).toBe(0);
  expect(rig.credits()).toBe(0);
});

test("a page that has been superseded takes no more coins", () => {
  expect(createRig().signal({ type: "superseded" }).coin().entries).toEqual([]);
});
