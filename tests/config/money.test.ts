import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { money as inColumn } from "../../kiosk/terminal.ts";
import { editKeepingSums } from "../../src/config/edit.ts";
import { readMoney, writeMoney } from "../../src/config/money.ts";
import { readConfigWithWarnings } from "../../src/config/read.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { refusalOf } from "./support.ts";

const read = (coins) => readConfigWithWarnings(`{ "version": 1,\n"coins": { ${coins} } }`);
const QUARTERS = '"currency": "$", "slots": [{ "value": 25 }]';

describe("a sum as a person writes it", () => {
  test.each([
    ["$", 2, { 25: 25, "1.00": 100, 1.5: 150, ".75": 75, $1: 100, "$ .50": 50, US$2: 200, "1 dollar": 100 }],
    ["$", 2, { "25¢": 25, "50 cents": 50, "$1,000.50": 100_050, "1.10": 110, "0.500": 50, "＄１．５": 150 }],
    ["€", 2, { "0,50": 50, "1,00 €": 100, "2\u00a0EUR": 200, "1,-": 100, "1.000,00": 100_000, "20 ct": 20 }],
    ["EUR", 2, { "1€50": 150, "2 € 05": 205 }],
    ["GBP", 2, { "50p": 50, "£1": 100, "gbp 1.20": 120 }],
    ["Fr.", 2, { "Fr. 2.–": 200, "CHF 1’000.00": 100_000, "2 Fr.": 200 }],
    ["kr", 2, { "10 kr": 1000, "10,00 kr.": 1000 }],
    ["¥", 0, { "¥100": 100, "100円": 100, "1,000": 1000, "100.00": 100 }],
    ["KD", 3, { "0.250": 250, "KD 1": 1000, "1.000": 1000 }],
  ])("in %s", (currency, decimals, sums) => {
    for (const [text, value] of Object.entries(sums))
      expect(readMoney(text, { currency, decimals }), text).toEqual({ value });
  });

  test.each([
    ["1,000", 'could be read two ways: write "1.00" or "1000.00"'],
    ["$1.500", 'write "1.50" or "1500.00"'],
    ["0.505", "more decimal places"],
    ["0.50c", "not both"],
    ["€1", "this cabinet's currency, which is $"],
    ["50p", "this cabinet's currency"],
    ["2 quarters", "sign or code"],
    ["$1c", "must be a sum of money"],
    ["1$5", "must be a sum of money"],
    ["1.2.3", "must be a sum of money"],
    ["1 50", "must be a sum of money"],
    ["-1.00", "must be a sum of money"],
    ["free", "must be a sum of money"],
    ["", "must be a sum of money"],
  ])("%j is refused with its cause", (text, cause) => {
    expect(readMoney(text, { currency: "$", decimals: 2 }).problem).toContain(cause);
  });

  test("whatever the cabinet prints reads back as the same sum", () => {
    const money = fc.record({
      currency: fc.constantFrom("$", "EUR", "zł", "Fr.", "円", "R$", "Bs.S"),
      decimals: fc.nat(3),
    });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e6 }),
        money,
        fc.constantFrom(ENGLISH.format.money, inColumn),
        (value, money, write) => {
          expect(readMoney(write(value, money), money)).toEqual({ value });
          expect(readMoney(writeMoney(value, money), money)).toEqual({ value });
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("sums in a config", () => {
  test("they are taken wherever money is set, and a plain whole number is the smallest unit", () => {
    const { config, warnings } = read(
      '"currency": "£", "PerCredit": "50p", "slots": [{ "value": 20 }, { "value": "£1" }, { "value": 0.1 }, { "value": "200" }], "bonus": [{ "value": "2,00", "credits": 1 }]',
    );
    const values = (list) => list.map(({ value }) => value);
    const { perCredit, slots, bonus } = config.coins;
    expect([perCredit, values(slots), values(bonus), warnings]).toEqual([50, [20, 100, 10, 200], [200], []]);
  });

  test.each([
    [`${QUARTERS}, "perCredit": 1.00`, 100, "written 1.00, and is read as $1.00, no longer as $0.01."],
    [`${QUARTERS}, "perCredit": "2.0"`, 200, "read as $2.00"],
    [`${QUARTERS}, "perCredit": 1.000`, 100, "read as $1.00"],
    [`${QUARTERS}, "perCredit": 20000.00`, 20_000, "read as $200.00."],
    ['"slots": [{ "value": 25 }], "perCredit": 1.00', 100, "read as 1.00, no longer as 0.01"],
    ['"slots": [{ "value": 1 }, { "value": 5 }], "perCredit": 2.0', 2, "read as 2 coins."],
    ['"currency": "$", "slots": [{ "value": 25.0 }], "perCredit": 50.0', 50, "written 50.0, and is read as $0.50."],
    ['"perCredit": 1.00', 1, "read as 1 coin."],
    ['"currency": "CLP", "decimals": 0, "perCredit": 1.000', 1, "read as CLP 1."],
  ])("%s, which release 0.1 took for a whole number, still boots and says how it is read", (coins, value, words) => {
    const { config, warnings } = read(coins);
    expect([config.coins.perCredit, warnings[0]]).toEqual([value, expect.stringContaining(words)]);
  });

  test.each([
    ['"currency": "$", "perCredit": "$1"', "Coin slot 1 is worth only $0.01, so a credit at $1.00 takes 100 coins."],
    [
      '"currency": "$", "perCredit": 100, "slots": [{ "value": 25 }, { "value": 1 }]',
      "Coin slot 2 is worth only $0.01",
    ],
    ['"currency": "€", "perCredit": "0,50", "slots": [{ "value": 2 }]', "Coin slot 1 is worth only €0.02"],
    ['"currency": "$", "perCredit": 1, "slots": [{ "value": 0.25 }]', "costs only $0.01, so a coin in slot 1 buys 25"],
    [`${QUARTERS}, "perCredit": 1`, "costs only $0.01, so a coin in slot 1 buys 25"],
    [QUARTERS, "costs only $0.01, so a coin in slot 1 buys 25"],
    ['"currency": "kr", "perCredit": 10, "slots": [{ "value": "10 kr" }]', "kr 0.10, so a coin in slot 1 buys 100"],
    ['"currency": "kr", "perCredit": "10 kr", "slots": [{ "value": 10 }]', "Coin slot 1 is worth only kr 0.10"],
    ['"currency": "¥", "perCredit": "100円", "slots": [{ "value": 100 }]', "takes 100 coins"],
    ['"perCredit": "0.50", "slots": [{ "value": 25 }]', "No currency is set"],
  ])("%s is warned of", (coins, words) => {
    expect(read(coins).warnings).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    "",
    '"currency": "$"',
    '"perCredit": 100',
    `${QUARTERS}, "perCredit": 1e2`,
    '"currency": "$", "perCredit": 25, "slots": [{ "value": 25 }, { "value": "$20" }]',
    '"currency": "$", "perCredit": "$2", "slots": [{ "value": 5 }]',
    '"currency": "€", "perCredit": 1, "slots": [{ "value": 1 }, { "value": 2 }]',
    '"currency": "$", "perCredit": "$1", "slots": [{ "value": "1c" }]',
    '"currency": "¥", "decimals": 0, "perCredit": 100.00, "slots": [{ "value": 100 }]',
  ])("%s is not", (coins) => {
    expect(read(coins).warnings).toEqual([]);
  });

  test.each([
    ['"1,000"', 'coins.perCredit could be read two ways: write "1.00" or "1000.00" (it is "1,000")'],
    ["0.00", 'coins.perCredit must be from $0.01 to $10000.00 (it is "0.00")'],
    ["0,50", "a sum with a comma or a unit goes in double quotes"],
    ["$1", "a sum with a comma or a unit goes in double quotes"],
    ["50p", "a sum with a comma or a unit goes in double quotes"],
  ])("a price of %s is refused once, with its line and cause", (price, cause) => {
    const lines = refusalOf(() => read(`${QUARTERS}, "perCredit": ${price}`)).split("\n");
    expect(lines).toEqual([expect.stringContaining(cause)]);
    expect(lines[0]).toContain("line 2: ");
  });
});

test.each([
  ["currency", "€", false],
  ["decimals", 0, false],
  ["freePlay", true, true],
])("setting %s in the menu changes the worth of no sum", (key, value, keepsText) => {
  const text = '{ "version": 1, "coins": { "currency": "$", "perCredit": "$1", "slots": [{ "value": 0.25 }] } }';
  const edited = editKeepingSums(text, [{ path: ["coins", key], value }]);
  expect(readConfigWithWarnings(edited).config.coins).toMatchObject({
    [key]: value,
    perCredit: 100,
    slots: [{ value: 25 }],
  });
  expect(edited.includes('"$1"')).toBe(keepsText);
});
