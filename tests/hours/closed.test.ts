import { expect, test } from "vitest";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { HOLD_TICKS, MOST_HOLD_TICKS } from "../../src/cabinet/money/price-board.ts";
import { afterPowerCut, booksFrom } from "../cabinet/books.ts";
import { askForPin, choose, enter, goTo, openMenu, shown } from "../cabinet/service.ts";
import { instancesOf, staged } from "../scene/frames.ts";
import { at, charged, DOLLAR, EVENINGS, SECOND } from "./rig.ts";

const cabinetAt = (when: string, settings = {}) => staged((boot) => at(boot({ hours: EVENINGS, ...settings }), when));
const isAsleep = (rig) => inspectCabinet(rig.cabinet).closed;

test.each([
  ["fri 9:00", EVENINGS, "OPENS AT 5 PM"],
  ["fri 23:30", { open: [{ from: "11:30", until: "23:00" }] }, "OPENS TOMORROW AT 11:30 AM"],
  ["sun 3:00", { open: [{ days: ["thu"], from: "12:00", until: "23:00" }] }, "OPENS THURSDAY AT 12 PM"],
])("at %s the sign says when it opens, in silence", (when, hours, words) => {
  const { rig, text } = cabinetAt(when, { hours, attract: { sound: "always" } });
  expect(text()).toEqual(["CLOSED", words, expect.stringMatching(/^IT IS NOW/)]);
  expect(rig.cabinet.music).toMatchObject({ music: "off", volume: 0 });
  expect(rig.cabinet.cpuSeats).toEqual([]);
});

test("a coin dropped while it is shut is booked and kept, and plays once it opens", () => {
  const { rig, text } = cabinetAt("fri 9:00");
  rig.coin().press(0, "start").step(SECOND);
  expect([rig.screen(), booksFrom(rig.entries).wallets[0].credits]).toEqual(["attract", 1]);
  expect(text()).toContain("1 CREDIT KEPT");
  expect(charged(at(rig, "fri 17:00").play())).toEqual([1]);
});

test("part of a credit is seen to be kept too", () => {
  const { rig, text } = cabinetAt("fri 9:00", { coins: DOLLAR });
  rig.coin();
  expect(text()).toContain("0 CREDITS + $0.25 KEPT");
});

test("a happy hour promises no time after closing, and whoever is putting coins in is told to hurry", () => {
  const hours = { ...EVENINGS, specials: [{ from: "23:00", until: "03:00", twoForOne: true }] };
  const { rig, text } = cabinetAt("sat 0:30", { hours });
  expect(text()).toContain("HAPPY HOUR UNTIL 1 AM");
  at(rig.coin(), "sat 1:00");
  expect(text().filter((line) => /UNTIL|CLOS/.test(line))).toEqual(["CLOSING NOW"]);
});

test("a happy hour that outlasts the night keeps its own end", () => {
  const hours = { ...EVENINGS, specials: [{ days: ["fri"], from: "23:00", until: "19:00", twoForOne: true }] };
  expect(cabinetAt("sat 0:30", { hours }).text()).toContain("HAPPY HOUR UNTIL 7 PM");
});

test("last orders are called, a paid game finishes with its sound and initials, and no other begins", () => {
  const { rig, text } = cabinetAt("sat 0:50", { coins: { playTime: "normal" } });
  expect(text()).toContain("CLOSING AT 1 AM");
  at(rig.coin(3).step(HOLD_TICKS).play(), "sat 1:00").press(1, "start");
  expect([rig.screen(0), rig.screen(1), rig.cabinet.music.volume]).toEqual(["play", "attract", 1]);
  expect(text()).toContain("CLOSED FOR NOW");
  rig.topOut().untilScreen("initials").untilScreen("result");
  expect(rig.view().offer).toBe("closed");
  rig.confirm().step();
  expect([isAsleep(rig), rig.credits(), charged(rig), rig.entriesOf("score").length]).toEqual([true, 2, [1], 1]);
});

test("whoever is putting coins in at closing time gets a game, but cannot keep it open", () => {
  const { rig } = cabinetAt("sat 0:59");
  expect(
    charged(
      at(rig.coin(), "sat 1:00")
        .step(10 * SECOND)
        .play(),
    ),
  ).toEqual([1]);
  const fed = at(cabinetAt("sat 0:59").rig.coin(), "sat 1:00");
  for (let waited = 0; waited <= MOST_HOLD_TICKS; waited += 20 * SECOND) fed.coin().step(20 * SECOND);
  expect(isAsleep(fed)).toBe(true);
});

test("a game that a power cut interrupts comes back after closing time", () => {
  const rig = afterPowerCut(cabinetAt("fri 23:00").rig.coin().play().step(SECOND));
  expect([rig.cabinet.hours.isShut, rig.screen()]).toEqual([true, "paused"]);
  expect(rig.confirm().untilScreen("play").entriesOf("game-refunded")).toEqual([]);
});

test("the operator opens up from the first line of the menu, and that lasts through a power cut and no longer", () => {
  const { rig } = cabinetAt("fri 12:00");
  expect(shown(openMenu(rig))).toMatchObject({ row: "STAY OPEN", value: "OFF" });
  expect(shown(rig.press(0, "right right right")).value).toBe("UNTIL 13:30");
  const after = afterPowerCut(rig.press(0, "b"));
  expect([isAsleep(after), isAsleep(at(after, "fri 13:29")), isAsleep(at(after, "fri 13:30"))]).toEqual([
    false,
    false,
    true,
  ]);
  expect(isAsleep(at(after, "thu 12:00"))).toBe(true);
});

test("the panel and the PIN open the menu while it is shut", () => {
  const { rig } = cabinetAt("fri 9:00", { service: { pin: "4071" } });
  expect(shown(enter(askForPin(rig), "4071")).row).toBe("STAY OPEN");
});

test("a late night is counted from closing time, and can be called off", () => {
  const { rig } = cabinetAt("fri 23:10");
  goTo(openMenu(rig), "HOURS", "STAY OPEN").press(0, "right right");
  expect([shown(rig).value, at(rig, "sat 1:10").cabinet.hours.isShut]).toEqual(["UNTIL 02:00", false]);
  expect([shown(rig.press(0, "left left")).value, rig.cabinet.hours.isShut]).toEqual(["OFF", true]);
});

test("an event night keeps it open", () => {
  const { rig } = cabinetAt("sat 0:30");
  choose(openMenu(rig), "EVENT NIGHT").press(0, "down a b");
  expect([isAsleep(at(rig, "sat 2:00")), isAsleep(at(rig, "sat 6:00"))]).toEqual([false, true]);
});

test.each([false, true])(
  "with reduced motion %s, the sign is dim, always there, and lights no spot for long",
  (reducedMotion) => {
    const { rig, draw } = cabinetAt("fri 9:00", { display: { reducedMotion } });
    const FRAMES = 400;
    const lit = new Map();
    let brightest = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      rig.cabinet.tick += 541;
      const [ground, ...sign] = instancesOf(draw());
      expect([ground.colour, ground.width >= 1920, ground.height >= 1080, sign.length > 20]).toEqual([
        0xff000000,
        true,
        true,
        true,
      ]);
      const spots = new Set();
      for (const { x, y, width, height, colour } of sign) {
        const channel = Math.max(colour & 255, (colour >> 8) & 255, (colour >> 16) & 255);
        brightest = Math.max(brightest, (channel * (colour >>> 24)) / 255);
        for (let across = Math.ceil(x / 20); across < (x + width) / 20; across++)
          for (let down = Math.ceil(y / 20); down < (y + height) / 20; down++) spots.add(across * 1000 + down);
      }
      for (const spot of spots) lit.set(spot, (lit.get(spot) ?? 0) + 1);
    }
    expect(brightest).toBeLessThan(128);
    expect(Math.max(...lit.values()) / FRAMES).toBeLessThan(0.35);
  },
);
