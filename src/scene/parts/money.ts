import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { byNumber, byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";

// Prices and credits, in words.

const PRICE_TICKS = 4 * TICKS_PER_SECOND;

interface Tariff {
  /** Shown in turn. */
  readonly prices: readonly string[];
  balance(credits: number, change: number): string;
}

/** The credits that the cheapest game takes. */
const cheapestPrice = byObject(({ coins, modes }: Config) =>
  Math.min(...modes.offered.map((mode) => coins.prices[mode]!)),
);

const tariffs = byObject((phrases: Phrases) => byObject((config: Config) => makeTariff(phrases, config)));

function makeTariff({ money, format }: Phrases, config: Config): Tariff {
  const { coins } = config;
  const { perCredit } = coins;
  const offer = (value: number, bonus: number): string =>
    money.offer(format.money(value, coins), Math.floor(value / perCredit) + bonus);
  const prices = [
    offer(cheapestPrice(config) * perCredit, 0),
    ...coins.bonus.map(({ value, credits }) => offer(value, credits)),
  ];
  const balances = byNumber((change) =>
    byNumber((credits) => {
      if (change === 0) return money.balance(credits);
      if (coins.currency === "") return money.balanceAndCoins(credits, change, perCredit);
      return money.balanceAndChange(credits, format.money(change, coins));
    }),
  );
  return { prices, balance: (credits, change) => balances(change)(credits) };
}

/** The lines that players would read in turn under a config. */
export function priceLines(p: Painter, config: Config): readonly string[] {
  return tariffs(p.phrases)(config).prices;
}

/** What a game costs, and then each bonus offer. Empty on plain free play. */
export function priceWords(p: Painter, cabinet: Cabinet): string {
  if (cabinet.till.isFreePlay) return cabinet.till.eventNight.current === null ? "" : p.phrases.money.eventNight;
  const prices = priceLines(p, cabinet.config);
  return prices[Math.floor(cabinet.tick / PRICE_TICKS) % prices.length]!;
}

/** What a station has to spend: CREDIT 2, with any part of the next, or FREE PLAY. */
export function balanceWords(p: Painter, cabinet: Cabinet, station: Station): string {
  if (cabinet.till.isFreePlay) return p.phrases.money.freePlay;
  const change = cabinet.till.changeAt(station.index);
  return tariffs(p.phrases)(cabinet.config).balance(cabinet.till.creditsAt(station.index), change);
}

/** Whether Start would be taken at an idle station. */
export function canStart(cabinet: Cabinet, station: Station): boolean {
  return cabinet.till.isFreePlay || cabinet.till.creditsAt(station.index) >= cheapestPrice(cabinet.config);
}
