import type { Config } from "../../config/schema.ts";
import { MOST_SLOTS, MOST_VALUE } from "../../config/sections/coins.ts";
import { MOST_STATIONS } from "../../controls/panel.ts";

// The sums that the price pages offer, and what follows from choosing one. All are in the currency's smallest unit.

export type Coins = Config["coins"];
export type Bonus = Coins["bonus"];

export interface Currency {
  readonly sign: string;
  readonly decimals: number;
  /** What a pulse is usually worth, and what a credit usually costs. The cursor starts on `coin` and `price`. */
  readonly coins: readonly number[];
  readonly coin: number;
  readonly prices: readonly number[];
  readonly price: number;
}

export const CURRENCIES = {
  tokens: { sign: "", decimals: 2, coins: [1], coin: 1, prices: [1, 2, 3, 4], price: 1 },
  dollars: {
    sign: "$",
    decimals: 2,
    coins: [5, 10, 25, 50, 100, 200],
    coin: 25,
    prices: [25, 50, 100, 150, 200],
    price: 50,
  },
  euros: { sign: "€", decimals: 2, coins: [10, 20, 50, 100, 200], coin: 100, prices: [50, 100, 150, 200], price: 100 },
  pounds: { sign: "£", decimals: 2, coins: [10, 20, 50, 100, 200], coin: 100, prices: [50, 100, 150, 200], price: 100 },
  yen: { sign: "¥", decimals: 0, coins: [10, 50, 100, 500], coin: 100, prices: [50, 100, 200], price: 100 },
} satisfies Record<string, Currency>;

export function currencyOf({ currency: sign, decimals }: Pick<Coins, "currency" | "decimals">): Currency {
  const known = Object.values(CURRENCIES).find((it) => it.sign === sign && (sign === "" || it.decimals === decimals));
  const unit = 10 ** decimals;
  const coins = [0.5, 1, 2, 5, 10, 20].map((units) => units * unit).filter(Number.isInteger);
  return known ?? { sign, decimals, coins, coin: unit, prices: [], price: unit };
}

export const inOrder = (sums: readonly number[]): number[] =>
  [...new Set(sums)].filter((sum) => sum <= MOST_VALUE).sort((a, b) => a - b);

/** Where a push left or right stops. */
export const ROUND_SUMS = inOrder(
  [1, 10, 100, 1000, 10_000, 100_000]
    .flatMap((scale) => [1, 1.2, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5, 6, 7, 7.5, 8, 9, 10].map((times) => times * scale))
    .filter(Number.isInteger),
);

/** The next of `sums` above or below `now`, or `now` if there is none. */
export function nextSum(sums: readonly number[], now: number, step: number): number {
  return (step > 0 ? sums.find((sum) => sum > now) : sums.findLast((sum) => sum < now)) ?? now;
}

/** Those of `sums` that whole coins pay exactly, or that go exactly into one, and the price of a few coins. */
export function pricesFor(coin: number, sums: readonly number[]): number[] {
  const exact = sums.filter((sum) => sum % coin === 0 || coin % sum === 0);
  return inOrder([...exact, ...[1, 2, 3, 4].map((count) => count * coin)]);
}

/** Every slot that a coin can arrive in. Each station's stick has one of its own, even before that station is added. */
export function slotCount({ coins, controls }: Config): number {
  return Math.min(MOST_SLOTS, Math.max(MOST_STATIONS, coins.slots.length, controls.coinSlots.length));
}

/** The slots, with any that the config leaves out worth what slot 1 is. */
export function everySlot(config: Config): Coins["slots"] {
  const { slots } = config.coins;
  return Array.from({ length: slotCount(config) }, (_, slot) => slots[slot] ?? { value: slots[0]?.value ?? 1 });
}

export const smallestCoin = (slots: Coins["slots"]): number => Math.min(...slots.map(({ value }) => value));

/** The bonuses at a new price, each still earned by the price of as many credits. */
export function bonusAtPrice({ bonus, perCredit }: Coins, price: number): Bonus {
  const scale = (value: number): number => Math.min(MOST_VALUE, Math.max(1, Math.round((value * price) / perCredit)));
  return bonus.map(({ value, credits }) => ({ value: scale(value), credits }));
}
