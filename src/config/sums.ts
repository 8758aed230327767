import { type Path, valueAt } from "./json-schema.ts";
import type { LenientReading } from "./lenient-json.ts";
import { type Currency, readMoney, writeMoney } from "./money.ts";
import { namePath, type Problem, quote } from "./problems.ts";
import type { Config } from "./schema.ts";
import { coinsSection, MOST_VALUE } from "./sections/coins.ts";
import type { Change } from "./settings.ts";

// The sums of money in a config file, which are read together because each depends on the currency and on the others.

/** No coin in use is worth under 5 of the smallest unit, so a smaller plain number counts coins or tokens. */
const LEAST_COIN = 5;
/** A plain number this many times smaller than a sum written as money was probably meant in whole units too. */
const MIXED_UP = 50;

/** Where a config, or what may become one, has sums of money. */
export function sumPaths(config: unknown): Path[] {
  const inEach = (path: Path, key: string): Path[] => {
    const list = valueAt(config, path);
    return Array.isArray(list) ? list.slice(0, 100).map((_, index) => [...path, index, key]) : [];
  };
  return [
    ["coins", "perCredit"],
    ...inEach(["coins", "slots"], "value"),
    ...inEach(["coins", "bonus"], "value"),
    ...inEach(["hours", "specials"], "perCredit").filter((path) => valueAt(config, path) !== undefined),
  ];
}

interface WrittenSum {
  readonly path: Path;
  readonly text: string;
  /** Set where it has no decimal point or unit, and so is in the smallest unit already. */
  readonly plain?: number;
  /** What release 0.1 took it for, if that was not plain and it was accepted all the same. */
  readonly once?: number;
}

function writtenAt(reading: LenientReading, path: Path): WrittenSum[] {
  const value = valueAt(reading.value, path);
  const source = typeof value === "number" || typeof value === "string" ? reading.sourceOf(path) : null;
  if (source === null) return [];
  const isText = source.startsWith('"');
  const text = isText ? String(JSON.parse(source)).normalize("NFKC").trim() : source;
  const number = Number(text);
  if (!isText && /e/i.test(text)) return [{ path, text: String(number), plain: number % 1 === 0 ? number : undefined }];
  if (/^[+-]?\d+$/.test(text)) return [{ path, text, plain: number }];
  const wasAccepted = isText ? /^\+?\d+\.00?$/.test(text) : Number.isInteger(number);
  // JSON's own numbers have no thousands marks, so there 1.000 is one.
  if (wasAccepted && number >= 1 && number <= MOST_VALUE) return [{ path, text, once: number }];
  return [{ path, text }];
}

/** What an operator calls a sum. */
function nameOf([, key, index]: Path): string {
  if (key === "specials") return `The price of a credit in special hour ${Number(index) + 1}`;
  return key === "perCredit"
    ? "The price of a credit"
    : `${key === "slots" ? "Coin slot" : "Bonus"} ${Number(index) + 1}`;
}

export interface Sums {
  /** Each puts a whole number of the smallest unit in place of what was written. */
  readonly changes: readonly Change[];
  readonly problems: readonly Problem[];
  /** For the operator, about a config that is valid but may not mean what was meant. */
  warningsFor(config: Config): string[];
}

export function readSums(reading: LenientReading): Sums {
  const [currency, decimals] = (["currency", "decimals"] as const).map(
    (key) => coinsSection.unwrap().shape[key].safeParse(valueAt(reading.value, ["coins", key])).data,
  );
  const money: Currency = { currency: String(currency ?? ""), decimals: Number(decimals ?? 2) };
  const sums = sumPaths(reading.value).flatMap((path) => writtenAt(reading, path));
  // With no currency, 2.0 beside slots of 1 and 4 is two coins, as it always was. Beside a slot of 25 it is money.
  const plains = sums.flatMap(({ plain }) => plain ?? []);
  const hasRealMoney = sums.some(({ plain, once }) => (plain ?? once) === undefined);
  const isMoney = money.currency !== "" || hasRealMoney || (plains.length > 0 && Math.min(...plains) >= LEAST_COIN);
  // People write 25.00, but programs write 25.0 for 25. So those are money only if one is too small to be cents.
  const isFloat = ({ text, once }: WrittenSum): boolean => once !== undefined && text.endsWith(".0");
  const areFloatsMoney = sums.some((sum) => isFloat(sum) && sum.once! < LEAST_COIN);
  const shown = (value: number): string =>
    isMoney ? writeMoney(value, money) : `${value} ${value === 1 ? "coin" : "coins"}`;
  const [changes, problems, warnings]: [Change[], Problem[], string[]] = [[], [], []];

  for (const sum of sums) {
    const { path, text, plain, once } = sum;
    if (plain !== undefined) continue;
    if (once !== undefined) {
      const scaled = once * 10 ** money.decimals;
      const value = isMoney && (areFloatsMoney || !isFloat(sum)) && scaled <= MOST_VALUE ? scaled : once;
      changes.push({ path, value });
      const was = value === once ? "" : `, no longer as ${shown(once)}`;
      if (money.decimals > 0 || /\.\d{3}$/.test(text))
        warnings.push(`${nameOf(path)} is written ${text}, and is read as ${shown(value)}${was}.`);
      continue;
    }
    const read = readMoney(text, money);
    const range = `must be from ${shown(1)} to ${shown(MOST_VALUE)}`;
    const problem = "problem" in read ? read.problem : read.value < 1 || read.value > MOST_VALUE ? range : null;
    if (problem !== null)
      problems.push({ line: reading.lineOf(path), text: `${namePath(path)} ${problem} (it is ${quote(text)})` });
    // Any valid value keeps the schema from naming the same mistake again.
    changes.push({ path, value: "value" in read && problem === null ? read.value : 1 });
  }

  function warningsFor({ coins, hours }: Config): string[] {
    const isWrittenAsMoney = (key: string, index?: number): boolean =>
      changes.some(({ path }) => path[1] === key && path[2] === index) && isMoney;
    const isPriceInUnits =
      isWrittenAsMoney("perCredit") || (money.currency !== "" && coins.perCredit >= 10 ** money.decimals);
    const slots = coins.slots.length > 0 ? coins.slots : [{ value: 1 }];
    const found = slots.flatMap(({ value }, index) => {
      if (money.decimals === 0 || isWrittenAsMoney("slots", index)) return [];
      const isTooSmall = value < LEAST_COIN && isPriceInUnits && coins.perCredit >= 10 * value;
      if (!isTooSmall && !(isWrittenAsMoney("perCredit") && coins.perCredit >= MIXED_UP * value)) return [];
      const coinsNeeded = Math.ceil(coins.perCredit / value);
      return `Coin slot ${index + 1} is worth only ${shown(value)}, so a credit at ${shown(coins.perCredit)} takes ${coinsNeeded} coins. Set the slot's value.`;
    });
    const least = Math.min(...slots.map(({ value }) => value));
    const tooDear = slots.findIndex(({ value }, index) => {
      if (coins.perCredit >= LEAST_COIN) return isWrittenAsMoney("slots", index) && least >= MIXED_UP * coins.perCredit;
      return isWrittenAsMoney("slots", index) || (money.currency !== "" && value >= 10 * coins.perCredit);
    });
    if (tooDear >= 0 && money.decimals > 0 && !isWrittenAsMoney("perCredit")) {
      const credits = Math.floor(slots[tooDear]!.value / coins.perCredit);
      found.push(
        `A credit costs only ${shown(coins.perCredit)}, so a coin in slot ${tooDear + 1} buys ${credits}. Set the price.`,
      );
    }
    for (const [index, { perCredit = coins.perCredit }] of hours.specials.entries()) {
      if (coins.perCredit >= MIXED_UP * perCredit && !isWrittenAsMoney("specials", index))
        found.push(`A credit costs only ${shown(perCredit)} in special hour ${index + 1}. Set its price.`);
    }
    if (money.currency === "" && isMoney && changes.length > 0)
      found.push("No currency is set, so prices are shown as numbers of coins. Set the currency.");
    return [...warnings, ...found];
  }

  return { changes, problems, warningsFor };
}
