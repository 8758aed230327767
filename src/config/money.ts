import type { Config } from "./schema.ts";

// Sums of money as a person writes them. For a screen, see `phrases.format.money`.

export type Currency = Pick<Config["coins"], "currency" | "decimals">;

/** `value` is in the currency's smallest unit. `problem` goes on from the setting's name: "must be …". */
export type MoneyReading = { readonly value: number } | { readonly problem: string };

/** The names of whole units that mean one currency. A sum may also have any other sign or code, or the cabinet's own. */
const SAME_CURRENCY = [
  /^([a-z]{0,2}\$|usd|cad|aud|nzd|dollars?|bucks?)$/,
  /^(€|eur|euros?)$/,
  /^(£|gbp|pounds?|quid)$/,
  /^(¥|円|元|jpy|cny|yen|yuan)$/,
];
const OTHER_UNIT = /^([a-z]{0,2}\p{Sc}|kr|kč|zł|ft|s?fr|r|rs|rm|rp|lei|лв|р|руб|грн|원|francs?|pesos?)$/u;
/** Names of the smallest unit, and the whole units that each cannot be a part of. */
const SMALL_UNITS = [
  { name: /^(c|¢|cts?|cents?|centimes?|c[eé]ntimos?|centavos?)$/, not: ["£", "¥"] },
  { name: /^(p|pence|penny)$/, not: ["$", "€", "¥"] },
];
/** Words and signs, such as US$, kr. or Bs.S */
const UNIT = String.raw`([^\d\s.,+-]+(?:[.\s][^\d\s.,+-]+)*)(?:(?<=\p{L})\.)?`;
/** With any marks among them, and the dash of "2,–". */
const DIGITS = String.raw`(\d[\d\s.,'’]*|[.,]\d+)(?:(?<=[.,])[-–—]{1,2})?`;
const SUM = new RegExp(String.raw`^\+?(?:${UNIT})?\s*${DIGITS}\s*(?:${UNIT})?$`, "u");
/** As in France, where 1€50 is one and a half. */
const SIGN_AS_POINT = /^(\d+)\s*(\p{Sc})\s*(\d\d)$/u;

function fold(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

function familyOf(unit: string): number {
  return SAME_CURRENCY.findIndex((names) => names.test(unit));
}

/** Whether a unit is a whole one or the smallest, or else why it is neither. `written` has its letter case. */
function readUnit(written: string, { currency, decimals }: Currency): "whole" | "smallest" | { problem: string } {
  const [unit, own] = [fold(written), fold(currency)];
  const isCode = (text: string): boolean => /^[A-Z]{3}$/.test(text);
  const otherCurrency = { problem: `must be in this cabinet's currency, which is ${currency}` };
  if (unit === own) return "whole";
  const small = SMALL_UNITS.find(({ name }) => name.test(unit));
  if (small) {
    if (small.not.some((sign) => familyOf(sign) === familyOf(own))) return otherCurrency;
    return decimals === 2 ? "smallest" : { problem: `cannot be in hundredths while coins.decimals is ${decimals}` };
  }
  if (familyOf(unit) < 0 && !OTHER_UNIT.test(unit) && !isCode(written))
    return { problem: 'must have a currency\'s sign or code for its unit, as in "$1.50", "2 EUR" or "50p"' };
  // The peso is also written $, so a sign is wrong only beside a currency that is known to have another.
  return familyOf(own) >= 0 && familyOf(unit) !== familyOf(own) ? otherCurrency : "whole";
}

/** Splits digits into whole units and decimals, or gives null if the marks between them make no sense. */
function splitDigits(digits: string): [whole: string, fraction: string | null] | null {
  const [, ungrouped, decimals] = /^(\d*)(?:[.,](\d*))?$/.exec(digits) ?? [];
  if (ungrouped !== undefined) return [ungrouped, decimals ?? null];
  const [, grouped, , fraction] = /^([1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(digits) ?? [];
  return grouped === undefined ? null : [grouped.replace(/\D/g, ""), fraction ?? null];
}

/** A sum as it is best written in a config, such as $1.50, EUR 1.50 or 1.50. `readMoney` reads it back. */
export function writeMoney(value: number, { currency, decimals }: Currency): string {
  return currency + (/[\p{L}.]$/u.test(currency) ? " " : "") + (value / 10 ** decimals).toFixed(decimals);
}

/**
 * Reads "1.00", "0,50", "$1", "2 EUR", "50p" and the like. A plain whole number, such as "25", is already in the
 * smallest unit. Where a sum could be read two ways, the problem says how to write each.
 */
export function readMoney(text: string, money: Currency): MoneyReading {
  const { decimals } = money;
  const notASum = { problem: `must be a sum of money, such as "${writeMoney(150, money)}"` };
  if (text.length > 40) return notASum;
  const [, before, written, after] = SUM.exec(text.normalize("NFKC").trim().replace(SIGN_AS_POINT, "$1.$3$2")) ?? [];
  if (written === undefined) return notASum;
  const digits = written.trim();
  const units = [before, after].flatMap((unit) => (unit ? [readUnit(unit, money)] : []));
  for (const unit of units) if (typeof unit !== "string") return unit;
  let parts = splitDigits(digits);
  if (parts === null || new Set(units).size > 1) return notASum;
  // One mark before three digits makes a thousand in one country, and one in the next.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && decimals < 3) {
    const thousands = digits.replace(/\D/, "");
    if (decimals > 0) {
      const [small, large] = [Number(thousands) / 1000, Number(thousands)].map((sum) => sum.toFixed(decimals));
      return { problem: `could be read two ways: write "${small}" or "${large}"` };
    }
    parts = [thousands, null];
  }
  const [whole, fraction] = parts;
  const places = units[0] === "smallest" || (units.length === 0 && fraction === null) ? 0 : decimals;
  const padded = (fraction ?? "").padEnd(places, "0");
  if (/[1-9]/.test(padded.slice(places))) {
    if (units[0] === "smallest")
      return { problem: 'must be in whole units or the smallest, not both: "0.50" or "50c"' };
    return { problem: `has more decimal places than coins.decimals, which is ${decimals}` };
  }
  return { value: Number(whole + padded.slice(0, places)) };
}
