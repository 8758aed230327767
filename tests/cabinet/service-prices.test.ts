import { expect, test } from "vitest";
import { askForPrices } from "../../src/cabinet/service/price-setup.ts";
import { createRig } from "./rig.ts";
import { choose, countPresses, enter, goTo, openMenu, pressKeys, shown } from "./service.ts";

const QUARTERS = { currency: "$", perCredit: 50, slots: [{ value: 25 }, { value: 25 }] };
const coinsOf = (rig) => rig.cabinet.config.coins;
const valuesOf = (rig) => coinsOf(rig).slots.map(({ value }) => value);
const setUp = (settings = {}) => choose(openMenu(createRig(settings)), "PRICES", "SET UP PRICES");

test("50 cents a game on quarters takes at most 20 presses from the top of the menu, and every slot pays it", () => {
  const rig = openMenu(createRig({ cabinet: { stations: 4 } }));
  const presses = countPresses(rig);
  choose(rig, "PRICES", "SET UP PRICES", "DOLLARS", "$0.25", "$0.50", "NO BONUS", "YES, USE THESE PRICES");
  expect(presses.count).toBeLessThanOrEqual(20);
  expect([coinsOf(rig), shown(rig).page]).toMatchObject([{ currency: "$", decimals: 2, perCredit: 50 }, "PRICES"]);
  expect([0, 1, 2, 3].map((slot) => rig.coin(2, slot).credits())).toEqual([1, 2, 3, 4]);
});

test("yen have no decimals, and a bonus is offered in terms of the price", () => {
  const rig = choose(setUp(), "YEN", "¥100", "¥100", "5 CREDITS FOR ¥400", "YES, USE THESE PRICES");
  expect([coinsOf(rig).decimals, rig.coin(4).credits()]).toEqual([0, 5]);
});

test("slots can differ, keep their other settings, and one that the config binds gets a value", () => {
  const coinSlots = [0, 1, 2, 3, 4].map((slot) => `button ${20 + slot}`);
  const rig = setUp({ coins: { slots: [{ minGapMs: 30 }] }, controls: { coinSlots } });
  choose(rig, "DOLLARS", "THE SLOTS DIFFER", "COIN SLOT 2", "$1.00");
  choose(rig, "NEXT", "$0.75", "NO BONUS", "YES, USE THESE PRICES");
  expect([valuesOf(rig), coinsOf(rig).slots[0].minGapMs]).toEqual([[25, 100, 25, 25, 25], 30]);
});

test("a currency, a coin and a price that are not on the lists can be typed", () => {
  const rig = enter(choose(setUp(), "ANOTHER CURRENCY"), "KD");
  enter(choose(rig, "KD 1.000", "ANOTHER SUM"), "35");
  enter(choose(rig, "ANOTHER SUM"), "105");
  choose(rig, "NO BONUS", "YES, USE THESE PRICES");
  expect(coinsOf(rig)).toMatchObject({ currency: "KD", decimals: 3, perCredit: 105 });
  expect(rig.coin(3).credits()).toBe(1);
});

test.each([
  [{}],
  [{ ...QUARTERS, slots: [25, 100, 25, 25].map((value) => ({ value })), bonus: [{ value: 330, credits: 2 }] }],
  [{ currency: "CHF", perCredit: 130, slots: [65, 65, 65, 65].map((value) => ({ value })) }],
])("Select, however often, leaves %j as it is", (coins) => {
  const rig = setUp({ coins });
  const before = coinsOf(rig);
  expect(coinsOf(rig.press(0, "a a a a a a a a a a a a"))).toEqual(before);
});

test("new prices end free play, and say so first", () => {
  const rig = choose(setUp({ coins: { freePlay: true } }), "POUNDS", "£1.00", "£1.00", "NO BONUS");
  expect(rig.cabinet.service.pages.at(-1).intro).toMatch(/Free play.*not converted/s);
  expect(coinsOf(rig.press(0, "down a")).freePlay).toBe(false);
});

test.each([
  ["finished", (rig) => choose(rig, "EUROS", "€1.00", "€1.00", "NO BONUS", "YES, USE THESE PRICES"), true],
  ["backed out of", (rig) => choose(rig, "EUROS", "€1.00").press(0, "b b b"), false],
])("as a step, it reports once that it was %s, with its pages gone", (_, work, set) => {
  const rig = openMenu(createRig());
  const reports = [];
  askForPrices(rig.cabinet, rig.cabinet.service, (saved) => reports.push([saved, shown(rig).page]));
  work(rig);
  expect(reports).toEqual([[set, "SERVICE MENU"]]);
});

test("a held stick stops at 25 and 50 on its way up", () => {
  const seen = new Set();
  const rig = createRig({ coins: { currency: "$" } }, { onTick: ({ config }) => seen.add(config.coins.perCredit) });
  goTo(openMenu(rig), "PRICES", "ONE CREDIT COSTS").hold(0, "right", 400);
  expect([...seen]).toEqual(expect.arrayContaining([25, 50, 75, 100, 200]));
});

test("a push moves the price by a coin, and the bonus follows it", () => {
  const rig = openMenu(createRig({ coins: { ...QUARTERS, bonus: [{ value: 200, credits: 1 }] } }));
  goTo(rig, "PRICES", "ONE CREDIT COSTS").press(0, "right");
  expect(coinsOf(rig)).toMatchObject({ perCredit: 75, bonus: [{ value: 300, credits: 1 }] });
  expect(coinsOf(rig.press(0, "left")).bonus).toEqual([{ value: 200, credits: 1 }]);
});

test("Select on a price opens a keypad, which refuses nothing at all as a price", () => {
  const rig = choose(openMenu(createRig({ coins: QUARTERS })), "PRICES", "ONE CREDIT COSTS");
  expect(shown(enter(rig, "0")).message).toContain("$0.01");
  expect(coinsOf(enter(pressKeys(rig, ["DEL"]), "35")).perCredit).toBe(35);
});

test("giving one slot a value leaves no other worth a cent by default", () => {
  const rig = openMenu(createRig({ coins: { ...QUARTERS, slots: [{ value: 25 }] } }));
  enter(choose(rig, "PRICES", "COIN SLOT 3", "ONE PULSE IS WORTH"), "100");
  expect(valuesOf(rig)).toEqual([25, 25, 100, 25]);
});
