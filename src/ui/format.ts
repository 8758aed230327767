import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Readout } from "../engine/state.ts";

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

/** The same, for what is made from an object, such as a list of hints from a language's phrases. */
export function byObject<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

export const capitals = byString((words) => words.toUpperCase());

// English formats. Screens reach them through `phrases.format`, where another language has its own.

/** 1,234,567 */
export const formatNumber = byNumber((value) => String(value).replace(/\B(?=(\d{3})+$)/g, ","));

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Ticks as 1:23.45 */
export const formatTime = byNumber((ticks) => {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}.${twoDigits(hundredths)}`;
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

export interface Currency {
  /** A sign or code, or "" where the cabinet counts coins alone. */
  readonly currency: string;
  readonly decimals: number;
}

/**
 * A sum in the currency's smallest unit. On a screen: $1,000.50, EUR 1.50, or 3 COINS where there is no currency.
 * In a column of a report, which has its own heading: $ 1000.50, EUR 1.50, or 3.
 */
export function formatMoney(
  value: number,
  { currency, decimals }: Currency,
  style: "screen" | "column" = "screen",
): string {
  const amount = currency === "" ? String(value) : (value / 10 ** decimals).toFixed(decimals);
  if (style === "column") return currency === "" ? amount : `${currency} ${amount}`;
  const grouped = amount.replace(/\d+/, (whole) => formatNumber(Number(whole)));
  if (currency === "") return `${grouped} ${value === 1 ? "COIN" : "COINS"}`;
  return `${currency}${/\p{L}$/u.test(currency) ? " " : ""}${grouped}`;
}
