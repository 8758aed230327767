import { eventNightNow } from "../../cabinet/event-night.ts";
import { availableCredits, isFreePlay, walletOf } from "../../cabinet/money/till.ts";
import type { Cabinet, Station } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { byNumber, formatMoney } from "../../ui/format.ts";

// Prices and credits, in words.

const PRICE_TICKS = 4 * TICKS_PER_SECOND;
const FREE = "FREE PLAY";

export const creditsWords = byNumber((credits) => `${credits} ${credits === 1 ? "CREDIT" : "CREDITS"}`);

interface Tariff {
  /** The credits that the cheapest game takes. */
  readonly cheapest: number;
  /** Shown in turn. */
  readonly prices: readonly string[];
  balance(credits: number, change: number): string;
}

const tariffs = new WeakMap<Config, Tariff>();

function tariffOf(config: Config): Tariff {
  if (!tariffs.has(config)) tariffs.set(config, makeTariff(config));
  return tariffs.get(config)!;
}

function makeTariff({ coins, modes }: Config): Tariff {
  const { perCredit } = coins;
  const cheapest = Math.min(...modes.offered.map((mode) => coins.prices[mode]));
  const offer = (value: number, bonus: number): string =>
    `${formatMoney(value, coins)} = ${creditsWords(Math.floor(value / perCredit) + bonus)}`;
  const prices = [offer(cheapest * perCredit, 0), ...coins.bonus.map(({ value, credits }) => offer(value, credits))];
  const balances = byNumber((change) => {
    const part = coins.currency === "" ? `${change}/${perCredit}` : formatMoney(change, coins);
    return byNumber((credits) => (change === 0 ? `CREDIT ${credits}` : `CREDIT ${credits} + ${part}`));
  });
  return { cheapest, prices, balance: (credits, change) => balances(change)(credits) };
}

/** What a game costs, and then each bonus offer. Empty on plain free play. */
export function priceWords(cabinet: Cabinet): string {
  if (isFreePlay(cabinet)) return eventNightNow(cabinet) === null ? "" : "EVENT NIGHT";
  const { prices } = tariffOf(cabinet.config);
  return prices[Math.floor(cabinet.tick / PRICE_TICKS) % prices.length]!;
}

/** What a station has to spend: CREDIT 2, with any part of the next, or FREE PLAY. */
export function balanceWords(cabinet: Cabinet, station: Station): string {
  if (isFreePlay(cabinet)) return FREE;
  const { change } = cabinet.wallets[walletOf(cabinet, station)]!;
  return tariffOf(cabinet.config).balance(availableCredits(cabinet, station), change);
}

/** Whether Start would be taken at an idle station. */
export function canStart(cabinet: Cabinet, station: Station): boolean {
  return isFreePlay(cabinet) || availableCredits(cabinet, station) >= tariffOf(cabinet.config).cheapest;
}
