import type { Config } from "../config/schema.ts";
import type { Readout } from "../engine/mode.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";

const SLOTS = 61;
const MOST_STRINGS = 500;

/** Remembers the strings lately made from whole numbers, so that a figure that stands still makes no garbage. */
export function byNumber<Made = string>(make: (value: number) => Made): (value: number) => Made {
  const values = new Float64Array(SLOTS).fill(Number.NaN);
  const made = new Array<Made>(SLOTS);
  return (value) => {
    const slot = (value >>> 0) % SLOTS;
    if (values[slot] !== value) {
      values[slot] = value;
      made[slot] = make(value);
    }
    return made[slot]!;
  };
}

/** The same, for strings made from strings. */
export function byString<Made = string>(make: (value: string) => Made): (value: string) => Made {
  const strings = new Map<string, Made>();
  return (value) => {
    if (!strings.has(value)) {
      if (strings.size === MOST_STRINGS) strings.clear();
      strings.set(value, make(value));
    }
    return strings.get(value)!;
  };
}

export const capitals = byString((words) => words.toUpperCase());

/** 1,234,567 */
export const formatNumber = byNumber((value) => String(value).replace(/\B(?=(\d{3})+$)/g, ","));

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Ticks as 1:23.45 */
export const formatTime = byNumber((ticks) => {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}.${twoDigits(hundredths)}`;
});

/** 1ST, 2ND, 11TH */
export const formatRank = byNumber((rank) => {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!teen && ["TH", "ST", "ND", "RD"][rank % 10]) || "TH"}`;
});

/** The whole seconds that a timer shows. */
export function secondsLeft(ticks: number): number {
  return Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));
}

/** A readout's value, or a dash while it has none. */
export function formatFigure(format: Readout["format"], value: number): string {
  if (value < 0) return "-";
  if (format === "number") return formatNumber(value);
  return format === "time" ? formatTime(value) : (format[value] ?? "-");
}

/** A sum in the currency's smallest unit: $1.50, EUR 1.50, or 3 COINS where there is no currency. */
export function formatMoney(value: number, { currency, decimals }: Config["coins"]): string {
  if (currency === "") return `${formatNumber(value)} ${value === 1 ? "COIN" : "COINS"}`;
  const unit = 10 ** decimals;
  const fraction = decimals === 0 ? "" : `.${String(value % unit).padStart(decimals, "0")}`;
  return `${currency}${/\p{L}$/u.test(currency) ? " " : ""}${formatNumber(Math.floor(value / unit))}${fraction}`;
}
