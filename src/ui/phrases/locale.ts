import type { Readout } from "../../engine/state.ts";
import { byNumber, type Currency, formatTime } from "../format.ts";
import type { Language } from "./languages.ts";

const NO_BREAK = "\u00a0";

interface Customs {
  rank(place: number): string;
  /** A sum that is already written out, with its currency's sign or code. */
  money(amount: string, currency: string): string;
  date(year: string, month: string, day: string): string;
}

function englishRank(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["TH", "ST", "ND", "RD"][place % 10]) || "TH"}`;
}

const signFirst: Customs["money"] = (amount, sign) => `${sign}${/\p{L}$/u.test(sign) ? " " : ""}${amount}`;
const signLast: Customs["money"] = (amount, sign) => `${amount}${NO_BREAK}${sign}`;
const dayFirst: Customs["date"] = (year, month, day) => `${day}/${month}/${year}`;

/** What `Intl` cannot say: it has no ordinals, and a cabinet's currency is any sign that its operator gives. */
const CUSTOMS: Readonly<Record<Language, Customs>> = {
  // English is read on both sides of the Atlantic, and only this order means the same on each.
  en: { rank: englishRank, money: signFirst, date: (year, month, day) => `${year}-${month}-${day}` },
  fr: { rank: (place) => `${place}${place === 1 ? "er" : "e"}`, money: signLast, date: dayFirst },
  es: { rank: (place) => `${place}.º`, money: signLast, date: dayFirst },
  de: { rank: (place) => `${place}.`, money: signLast, date: (year, month, day) => `${day}.${month}.${year}` },
  ja: {
    rank: (place) => `${place}位`,
    money: (amount, sign) => (/^[¥￥円]$/.test(sign) ? `${amount}円` : signFirst(amount, sign)),
    date: (year, month, day) => `${year}/${month}/${day}`,
  },
};

/** How a language writes figures. */
export interface Locale {
  /** 1,234,567 */
  number(value: number): string;
  /** 1234.50 */
  decimal(value: number, places: number): string;
  /** A readout's value, or a dash while it has none. */
  figure(format: Readout["format"], value: number): string;
  /** 1ST, 2ND, 11TH */
  rank(place: number): string;
  /** A sum in the smallest unit of a currency that has a sign: $1,000.50 or EUR 1.50. */
  sum(value: number, currency: Currency): string;
  /** A date that is given as 2026-12-25, with any time that follows it. */
  date(stamp: string): string;
  /** Whether a count takes the singular. */
  isOne(count: number): boolean;
}

export function createLocale(language: Language): Locale {
  const { rank, money, date } = CUSTOMS[language];
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const point = numbers.format(0.5)[1]!;
  // French groups its digits with a narrow space, which is too thin to see from the panel.
  const number = byNumber((value) => numbers.format(value || 0).replaceAll("\u202f", NO_BREAK));
  const time = byNumber((ticks) => formatTime(ticks).replace(".", point));
  const decimal = (value: number, places: number): string => value.toFixed(places).replace(".", point);
  return {
    number,
    decimal,
    figure(format, value) {
      if (value < 0) return "-";
      if (format === "number") return number(value);
      return format === "time" ? time(value) : (format[value] ?? "-");
    },
    rank: byNumber(rank),
    sum(value, { currency, decimals }) {
      const amount = decimal(value / 10 ** decimals, decimals).replace(/\d+/, (whole) => number(Number(whole)));
      return money(amount, currency);
    },
    date: (stamp) => stamp.replace(/^(\d{4})-(\d\d)-(\d\d)/, (_, year, month, day) => date(year, month, day)),
    isOne: (count) => plurals.select(count) === "one",
  };
}
