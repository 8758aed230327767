import { expect, test } from "vitest";
import { HOLD_TICKS, MOST_HOLD_TICKS, REACTION_TICKS } from "../../src/cabinet/money/price-board.ts";
import { afterPowerCut, booksFrom } from "../cabinet/books.ts";
import { staged } from "../scene/frames.ts";
import { at, charged, DOLLAR, SECOND, TEATIME } from "./rig.ts";

const HALF = { perCredit: 50 };
const CHEAP_GAMES = { prices: { marathon: 1, versus: 1 } };
const DEAR_GAMES = { ...DOLLAR, prices: { marathon: 2, versus: 2 } };

/** A cabinet in the last minute of a happy hour. */
function happy(special, coins = DOLLAR, when = "fri 18:59") {
  const settings = { coins, hours: { specials: [{ ...TEATIME, ...special }] } };
  return staged((boot) => at(boot(settings), when).step(REACTION_TICKS));
}

const end = (rig) => at(rig, "fri 19:00").step(REACTION_TICKS);

test("attract mode sells the happy hour and says when it ends, and stops on the minute", () => {
  const { rig, text } = happy({ twoForOne: true });
  expect(text()).toEqual(expect.arrayContaining(["HAPPY HOUR UNTIL 7 PM", "HAPPY HOUR", "$1.00 = 2 CREDITS"]));
  at(rig, "fri 19:00");
  expect(text().filter((line) => /HAPPY|=/.test(line))).toEqual(["$1.00 = 1 CREDIT"]);
});

test("a name with a line break in it is sold on one line", () => {
  expect(happy({ name: " TEA\nTIME\0", twoForOne: true }).text()).toContain("TEA TIME UNTIL 7 PM");
});

test("a credit begun at the old price is finished at it, and the screen says so meanwhile", () => {
  const { rig, text } = happy(HALF);
  end(rig.coin()).step(20 * SECOND);
  expect(text()).toContain("$0.50 = 1 CREDIT");
  expect(rig.coin().credits()).toBe(1);
  rig.step(HOLD_TICKS);
  expect(text()).toContain("$1.00 = 1 CREDIT");
});

test("a coin or a Start that was on its way as the price rose gets the old one", () => {
  expect(at(happy(HALF).rig, "fri 19:00").step(SECOND).coin(2).credits()).toBe(1);
  expect(end(happy(HALF).rig).coin(2).credits()).toBe(0);
  const { rig, text } = happy({ freePlay: true });
  at(rig.coin(1, 1).step(HOLD_TICKS), "fri 19:00").step(SECOND).press(0, "start");
  expect(text()).toContain("FREE PLAY");
  expect(charged(rig.confirm(0, 2).untilScreen("play"))).toEqual([0]);
});

test("part of a credit that is a whole one at the new price becomes one, in the books too", () => {
  const { rig } = happy(HALF, DOLLAR, "fri 16:59");
  at(rig.coin(3), "fri 17:00");
  expect(booksFrom(rig.entries).wallets[0]).toMatchObject({ credits: 1, change: 25 });
  expect(rig.credits()).toBe(1);
});

test("a coin every so often does not keep the happy hour going", () => {
  const rig = end(happy(HALF).rig.coin());
  const from = rig.cabinet.tick;
  rig.until(() => rig.step(HOLD_TICKS - 2 * REACTION_TICKS).coin().cabinet.till.prices.now.perCredit === 100, 20);
  expect(rig.cabinet.tick - from).toBeLessThan(MOST_HOLD_TICKS + 2 * HOLD_TICKS);
  expect([rig.cabinet.till.changeAt(0), rig.coin().cabinet.till.prices.now.perCredit]).toEqual([0, 100]);
});

test.each([
  ["on the list", (rig) => end(rig.press(0, "start")).confirm(0, 2)],
  ["in the countdown", (rig) => end(rig.press(0, "start start start"))],
])("a rise %s does not reach that game, and the next names its price", (_, cross) => {
  const { rig, text } = happy(CHEAP_GAMES, DEAR_GAMES);
  cross(rig.coin(3, 1).step(HOLD_TICKS)).untilScreen("play");
  rig.step(10).hold(0, "start", 130).untilScreen("result").settle();
  expect(text()).toContain("PLAY AGAIN: 2 CREDITS");
  expect(charged(rig.confirm().untilScreen("play"))).toEqual([1, 2]);
});

test("a fall in the countdown does reach it", () => {
  const { rig } = happy(CHEAP_GAMES, DEAR_GAMES, "fri 16:59");
  at(rig.coin(2, 1).press(0, "start start start"), "fri 17:00").untilScreen("play");
  expect([charged(rig), rig.credits()]).toEqual([[1], 1]);
});

test("a friend who joins after the rise pays the new price, and each is shown their own", () => {
  const { rig, text } = happy(CHEAP_GAMES, DEAR_GAMES);
  end(rig.coin(3, 1).step(HOLD_TICKS).press(0, "start")).press(1, "start").moveTo(0, "versus");
  expect(text().join()).toContain("P1,1 CREDIT,P2,2 CREDITS");
  expect(charged(rig.confirm(0, 2).confirm(1).untilScreen("play"))).toEqual([3]);
});

test("a continue costs what its count began at", () => {
  const { rig, text } = happy(CHEAP_GAMES, { ...DEAR_GAMES, playTime: "short" });
  rig.coin(3, 1).step(HOLD_TICKS).play();
  rig.cabinet.sessions.running[0].clock.left = 1;
  end(rig.until(() => rig.view().offer === "continue"));
  expect(text().join()).toMatch(/CONTINUE\?.*1 CREDIT/);
  expect(charged(rig.confirm())).toEqual([1, 1]);
});

test("a challenge that is answered after the rise costs what it was made at", () => {
  const { rig } = happy(CHEAP_GAMES, DEAR_GAMES);
  rig.coin(3, 1).step(HOLD_TICKS).play().press(1, "start");
  end(rig).press(0, "start").confirm(0).confirm(0).confirm(1);
  expect(charged(rig.until(() => rig.screen(1) === "play", 2000))).toEqual([1, 1]);
});

test("dawdling at select or at the result does not keep a free hour going", () => {
  const { rig } = happy({ freePlay: true });
  end(rig.press(0, "start"));
  rig.until(() => rig.press(0, "hold").step(SECOND).screen() !== "select", 150);
  expect(charged(rig.untilScreen("play"))).toEqual([0]);
  expect(rig.step(10).hold(0, "start", 130).untilScreen("result").view().offer).toBe("coin");
});

test("a game cut off by the power gives back what it took, whatever a game costs by then", () => {
  const { rig } = happy(CHEAP_GAMES, DEAR_GAMES);
  const after = end(afterPowerCut(rig.coin(1, 1).play().step(SECOND))).untilScreen("attract");
  expect([after.credits(), after.entriesOf("game-refunded").length]).toEqual([1, 1]);
});

test("an event night is free through any hours, which are not sold meanwhile", () => {
  const { rig, text } = happy(HALF);
  rig.cabinet.till.eventNight.start();
  rig.step();
  expect(text().filter((line) => /HAPPY|=|FREE/.test(line))).toEqual(["FREE PLAY"]);
  expect(charged(end(rig).play())).toEqual([0]);
});

test("of two on one credit, whoever was shown FREE is not made the payer by a fall in the countdown", () => {
  const coins = { ...DEAR_GAMES, slots: [{ value: 100 }, { value: 100 }], twoPlayersOneCredit: true };
  const { rig, text } = happy(CHEAP_GAMES, { ...coins, credits: "per-station" }, "fri 16:59");
  rig.coin(1, 0).coin(2, 1).gather("versus");
  expect(text().join()).toMatch(/P1,FREE,.*P2,2 CREDITS/);
  at(rig.press(0, "start").press(1, "start"), "fri 17:00").untilScreen("play");
  expect(rig.entriesOf("game-opened")[0].charges).toEqual([{ wallet: 1, credits: 1 }]);
});
